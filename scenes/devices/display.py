"""Starting the display that the window opens on."""

import ctypes
import os
import sys

import pygame

from game.core.errors import BadInput
from scenes.devices import sdl
from scenes.devices.quiet import quiet_stderr


def start() -> None:
    """Start the display, if need be. Raises BadInput if there is none that a player could see."""
    advice = "show, solve and export work without one"
    is_on_wayland = sys.platform == "linux" and os.environ.get("WAYLAND_DISPLAY")
    if is_on_wayland and "SDL_VIDEODRIVER" not in os.environ:
        os.environ["SDL_VIDEODRIVER"] = _linux_drivers()
    try:
        with quiet_stderr():
            sdl.start_video()
            pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"no display to open a window on ({error}); {advice}") from None
    # With no display SDL quietly falls back on a driver that shows nothing.
    invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    if invisible and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput(f"no display to open a window on; {advice}")


def _linux_drivers() -> str:
    """The video drivers to try in a Wayland session, as a value for SDL_VIDEODRIVER.

    Left to itself SDL would choose Xwayland, which is pixelated on a scaled screen.
    """
    if not (_is_installed("libwayland-egl.so.1") and _is_installed("libEGL.so.1")):
        return "x11"  # SDL would start on Wayland all the same, and crash at the first picture
    if not _is_installed("libdecor-0.so.0"):
        return "x11,wayland"  # GNOME and Weston would give a Wayland window no title bar
    return "wayland,x11"


def _is_installed(library: str) -> bool:
    """Whether a shared library of this name can be loaded."""
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
