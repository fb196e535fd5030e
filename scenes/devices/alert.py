"""The system's own message box, for a fault that there is no window or terminal to tell of."""

import ctypes
import sys
import textwrap
from contextlib import suppress

ERROR_ICON = 0x10


def alert(message: str) -> None:
    """Show an error in the system's message box, and wait for the player to close it."""
    if sys.platform == "win32":  # without pygame, which may be what is at fault
        ctypes.windll.user32.MessageBoxW(None, message, "Gridfall", ERROR_ICON)
        return
    with suppress(Exception):  # with no display, or no pygame, nobody can be told
        import pygame

        lines = (textwrap.fill(line, 80, break_long_words=False) for line in message.splitlines())
        pygame.display.message_box("Gridfall", "\n".join(lines), "error")
