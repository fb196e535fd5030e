"""The little of SDL that pygame does not wrap."""

import ctypes
import sys
from typing import NamedTuple

import pygame

# SDL's window flags.
MINIMISED = 0x40
MAXIMISED = 0x80
VIDEO = 0x20
"""The flag of SDL's video subsystem."""

# The library must be the copy of SDL that pygame has started, and a download holds two.
if sys.platform == "win32":
    _loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _loaded.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL2", handle=_loaded("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.display.__file__)  # a module leads to all that it was linked with
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


class Monitor(NamedTuple):
    """A monitor's place on the desktop, in points, as a window's is.

    pygame tells only the sizes of monitors, and on Windows those are in pixels.
    """

    whole: pygame.Rect
    usable: pygame.Rect
    """The part without the taskbar, where the system tells of it."""


def start_video() -> None:
    """Do the slow part of `pygame.display.init`, but let other threads run meanwhile.

    If it fails, pygame's own call will say why.
    """
    if not pygame.display.get_init():
        _sdl.SDL_InitSubSystem(VIDEO)


def monitors() -> list[Monitor]:
    found = []
    whole = (ctypes.c_int * 4)()
    usable = (ctypes.c_int * 4)()
    for index in range(pygame.display.get_num_displays()):
        _sdl.SDL_GetDisplayBounds(index, whole)
        _sdl.SDL_GetDisplayUsableBounds(index, usable)
        found.append(Monitor(pygame.Rect(whole[:]), pygame.Rect(usable[:])))
    return found


def is_maximised(window: pygame.Window) -> bool:
    return _has_flag(window, MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return _has_flag(window, MINIMISED)


def _has_flag(window: pygame.Window, flag: int) -> bool:
    handle = ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
    return bool(_sdl.SDL_GetWindowFlags(handle) & flag)


def report_characters(wanted: bool) -> None:
    """Choose whether key events say what they typed, without inviting an input method."""
    _sdl.SDL_EventState(pygame.TEXTINPUT, wanted)
