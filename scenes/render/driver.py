"""Choosing SDL's renderer: the GPU where there is one, and otherwise its `software` driver."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import video

EMULATORS = (b"llvmpipe", b"softpipe", b"swrast")
"""The names of Mesa's OpenGL renderers that draw on the CPU."""
GL_RENDERER = 0x1F01
SDLS_CHOICE = -1
"""The driver index that lets SDL choose."""


def start(window: pygame.Window) -> tuple[video.Renderer, bool]:
    """Make the window's renderer. Returns it, and whether a GPU accelerates it.

    The variable SDL_RENDER_DRIVER may ask for a driver by name.
    """
    names = [driver.name for driver in video.get_drivers()]
    asked = os.environ.get("SDL_RENDER_DRIVER", "").lower()
    if asked != "software" and (asked in names or has_gpu()):
        os.environ.update(SDL_RENDER_BATCHING="1", SDL_RENDER_SCALE_QUALITY="linear")
        for index in _drivers_to_try(names, asked):
            with suppress(RuntimeError):
                renderer = video.Renderer(window, index, accelerated=1, vsync=True)
                if asked in names or not _is_emulated():
                    return renderer, True
                del renderer  # a window has only one
    if pygame.display.get_driver() == "x11":
        # Without this, SDL would present through software OpenGL, at eight times the cost.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # Unbatched, each call's cost is met as it is made, and so effects can thin out in time.
    os.environ.update(SDL_RENDER_BATCHING="0", SDL_RENDER_SCALE_QUALITY="nearest")
    return video.Renderer(window, names.index("software")), False


def _drivers_to_try(names: list[str], asked: str) -> list[int]:
    """The indexes in `names` of the accelerated drivers to try, the best first."""
    if asked in names:
        return [names.index(asked)]
    if "direct3d11" in names:  # SDL would choose Direct3D 9, which resets at every resize
        return [names.index("direct3d11"), SDLS_CHOICE]
    return [SDLS_CHOICE]


def has_gpu() -> bool:
    """Whether the machine seems to have a GPU, judged without starting one.

    Trying OpenGL and falling back would cost 60 ms, and 70 MB for good.
    """
    if sys.platform == "win32":
        from scenes.render import dxgi

        return dxgi.first_adapter() not in (None, dxgi.SOFTWARE_ADAPTER)
    if sys.platform != "linux":
        return True
    devices = [*Path("/dev/dri").glob("renderD*"), Path("/dev/nvidiactl")]
    return any(os.access(device, os.R_OK | os.W_OK) for device in devices)


def _is_emulated() -> bool:
    """Whether the OpenGL context that was just made draws on the CPU.

    A GPU's device is no proof: over a remote display, or in a virtual machine, Mesa may not use it.
    """
    with suppress(OSError):
        get_string = ctypes.CDLL("libGL.so.1").glGetString
        get_string.restype = ctypes.c_char_p
        return any(name in (get_string(GL_RENDERER) or b"") for name in EMULATORS)
    return False
