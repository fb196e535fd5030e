import pygame
import pytest
from pygame._sdl2 import video

from scenes.render import driver, surfaces, textures
from scenes.render.art import art, slow_art
from scenes.render.canvas import TOP_LEFT, WINDOWS_OF_TEXTURE


@art
def square(colour, side):
    image = surfaces.clear((side, side))
    image.fill(colour)
    return image


@slow_art
def sheet(colour, size):
    return pygame.transform.scale(square(colour, 1).surface(), size)


@pytest.fixture
def canvas(player):
    player.painted()
    player.app.canvas.fill(player.app.canvas.area, "#000040")
    return player.app.canvas


@pytest.mark.parametrize(
    ("style", "at", "colour"),
    [
        ({}, (125, 100), (0, 0, 64)),
        ({"scale": 2}, (125, 100), (200, 100, 0)),
        ({"turn": 45}, (124, 100), (200, 100, 0)),
        ({"turn": 45}, (118, 118), (0, 0, 64)),
        ({"opacity": 0.5}, (100, 100), (100, 50, 32)),
        ({"tint": "#80ffff"}, (100, 100), (100, 100, 0)),
        ({"light": True}, (100, 100), (200, 100, 64)),
    ],
)
def test_a_sprite_is_scaled_turned_faded_tinted_and_drawn_as_light(canvas, style, at, colour):
    canvas.draw(square("#c86400", 40), (100, 100), **style)
    assert canvas.picture().get_at(at)[:3] == pytest.approx(colour, abs=3)


def test_textures_stay_within_their_budget(canvas):
    for side in range(500, 560):
        canvas.draw(square("red", side), (0, 0))
        canvas.present()
    width, height = canvas.size
    assert canvas.textures.pixels <= WINDOWS_OF_TEXTURE * max(width * height, 800_000)


def test_art_larger_than_the_device_takes_is_still_drawn_whole(canvas, monkeypatch):
    class Small:
        def from_surface(renderer, surface):
            if max(surface.size) > 1024:
                raise video.error("Texture dimensions are limited to 1024x1024")
            return video.Texture.from_surface(renderer, surface)

    monkeypatch.setattr(textures, "Texture", Small)
    canvas.draw(square("red", 3000), (-2900, -2900), anchor=TOP_LEFT)
    window = canvas.picture()
    assert (window.get_at((98, 98)).r > 250, window.get_at((102, 102)).r) == (True, 0)


def test_slow_art_of_another_size_stands_in_until_it_is_ready(canvas):
    while not canvas.has(sheet("red", (10, 10))):
        canvas.present()
        canvas.update(1)
    canvas.present()
    canvas.draw(sheet("red", (10, 10)), (0, 0))
    canvas.draw(sheet("red", (80, 80)), (100, 100))
    assert not canvas.has(sheet("red", (80, 80)))
    assert canvas.picture().get_at((135, 135)).r == 255


def test_effects_thin_out_when_frames_run_long(canvas, monkeypatch):
    def afforded():
        canvas.begin()
        return sum(canvas.affords(10_000) for _ in range(1000))

    canvas.richness = 1
    rich = afforded()
    monkeypatch.setattr("scenes.render.canvas.SLOW_FRAME_SECONDS", -1)
    for _ in range(20):
        canvas.present()
    assert 0 < afforded() < rich / 2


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
