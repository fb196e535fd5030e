"""Everything that the player sees and hears. What pygame reads on import is set here."""

import os

from game.core.errors import BadInput

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "gridfall")
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "gridfall")
# The click that brings the window to the front is a move too.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")


def require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        fix = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        raise BadInput(f"pygame is installed over pygame-ce; to mend it, run: {fix}")
