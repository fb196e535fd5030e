"""Choosing SDL's renderer."""

import sys
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import video

from scenes.render import driver, dxgi


@pytest.mark.skipif(sys.platform == "win32", reason="Direct3D aborts on the dummy video driver")
def test_a_gpu_that_fails_to_start_falls_back_without_a_word(monkeypatch, capfd):
    monkeypatch.delenv("SDL_RENDER_DRIVER")
    monkeypatch.setattr(driver, "has_gpu", lambda: True)
    pygame.display.init()
    window = pygame.Window("test", (64, 64))
    renderer, accelerated = driver.start(window)  # the dummy video driver has no OpenGL
    assert (renderer.get_viewport().size, accelerated, capfd.readouterr().err) == (
        (64, 64),
        False,
        "",
    )
    del renderer
    window.destroy()


@pytest.mark.parametrize(
    ("failing", "started"), [((), "direct3d11"), (("direct3d11",), "SDL's choice")]
)
def test_direct3d_11_is_tried_first(monkeypatch, failing, started):
    names = ["direct3d", "direct3d11", "opengl", "software"]

    def renderer(window, index, **options):
        name = "SDL's choice" if index == -1 else names[index]
        if name in failing:
            raise video.error("no such device")
        return name

    monkeypatch.setattr(driver.os, "environ", {})
    monkeypatch.setattr(driver, "has_gpu", lambda: True)
    monkeypatch.setattr(driver, "_is_emulated", lambda: False)
    drivers = [SimpleNamespace(name=name) for name in names]
    stand_in = SimpleNamespace(get_drivers=lambda: drivers, Renderer=renderer)
    monkeypatch.setattr(driver, "video", stand_in)
    assert driver.start(None) == (started, True)


@pytest.mark.parametrize(
    ("adapter", "has_gpu"), [((0x1414, 0x8C), False), ((0x8086, 0x46A6), True), (None, False)]
)
def test_windows_software_adapter_is_not_a_gpu(monkeypatch, adapter, has_gpu):
    monkeypatch.setattr(driver, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(dxgi, "first_adapter", lambda: adapter)
    assert driver.has_gpu() == has_gpu
