"""The little of SDL that pygame does not wrap."""

import ctypes
import sys
from typing import NamedTuple

import pygame

MINIMISED, MAXIMISED = 0x40, 0x80

# It must be the copy that pygame has started, and a download holds two.
if sys.platform == "win32":
    _loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _loaded.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL2", handle=_loaded("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.display.__file__)  # it leads to all that it was linked with
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


class Monitor(NamedTuple):
    """In points, as windows are. pygame gives only sizes, which on Windows are pixels."""

    whole: pygame.Rect
    usable: pygame.Rect
    """Without the taskbar, where the system tells of it."""


def monitors() -> list[Monitor]:
    found, whole, usable = [], (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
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
    """Keys then say what they typed, though no input method has been invited."""
    _sdl.SDL_EventState(pygame.TEXTINPUT, wanted)
