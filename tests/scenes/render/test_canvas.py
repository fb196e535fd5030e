"""Drawing through the canvas, its cache of textures, and a device that is lost."""

import random
from contextlib import contextmanager
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import video

from scenes.render import surfaces, textures
from scenes.render.art import art, slow_art
from scenes.render.canvas import TEXTURE_BUDGET, TOP_LEFT
from tests.support.desktop import eventually


@art
def square(colour, side):
    image = surfaces.new_transparent((side, side))
    image.fill(colour)
    return image


@slow_art
def sheet(colour, size):
    return pygame.transform.scale(square(colour, 1).surface(), size)


@pytest.fixture
def canvas(player):
    player.painted()
    return player.app.canvas


@contextmanager
def frame(canvas):
    with canvas.frame():
        canvas.fill(canvas.area, "#000040")
        yield
    canvas.present()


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
    with frame(canvas):
        canvas.draw(square("#c86400", 40), (100, 100), **style)
    assert canvas.picture().get_at(at)[:3] == pytest.approx(colour, abs=3)


def test_textures_stay_within_their_budget(canvas):
    for side in range(500, 560):
        with frame(canvas):
            canvas.draw(square("red", side), (0, 0))
    width, height = canvas.size
    assert canvas.textures.pixels <= TEXTURE_BUDGET * max(width * height, 800_000)


def test_art_larger_than_the_device_takes_is_still_drawn_whole(canvas, monkeypatch):
    class Small:
        def from_surface(renderer, surface):
            if max(surface.size) > 1024:
                raise video.error("Texture dimensions are limited to 1024x1024")
            return video.Texture.from_surface(renderer, surface)

    monkeypatch.setattr(textures, "Texture", Small)
    with frame(canvas):
        canvas.draw(square("red", 3000), (-2900, -2900), anchor=TOP_LEFT)
    window = canvas.picture()
    assert (window.get_at((98, 98)).r > 250, window.get_at((102, 102)).r) == (True, 0)


def test_slow_art_of_another_size_stands_in_until_it_is_ready(canvas):
    while not canvas.has(sheet("red", (10, 10))):
        canvas.present()
        canvas.update(1)
    canvas.present()
    with frame(canvas):
        canvas.draw(sheet("red", (10, 10)), (0, 0))
        canvas.draw(sheet("red", (80, 80)), (100, 100))
    assert not canvas.has(sheet("red", (80, 80)))
    assert canvas.picture().get_at((135, 135)).r == 255


def test_effects_thin_out_when_frames_run_long(canvas, monkeypatch):
    def afforded():
        with frame(canvas):
            return sum(canvas.spend_effect_budget(10_000) for _ in range(1000))

    canvas.effect_quality = 1
    rich = afforded()
    monkeypatch.setattr("scenes.render.canvas.SLOW_FRAME_SECONDS", -1)
    for _ in range(20):
        afforded()
    assert 0 < afforded() < rich / 2


def test_painting_only_what_changed_gives_the_same_picture_as_painting_all(canvas):
    chance = random.Random(1)

    def place():
        return chance.uniform(-20, 400), chance.uniform(-20, 300)

    def anything():
        colour, clip = f"#{chance.getrandbits(24):06x}", pygame.Rect(place(), (260, 200))
        at, to, side = place(), place(), chance.randint(4, 90)
        style = chance.choice([{}, {"turn": 30}, {"opacity": 0.5}, {"scale": 2}, {"light": True}])
        return chance.choice(
            [
                lambda: canvas.draw(square(colour, side), at, **style),
                lambda: canvas.draw_within(clip, square(colour, side), at),
                lambda: canvas.fill(pygame.Rect(at, (side, side)), colour, 0.5),
                lambda: canvas.line([at, to], colour, 5),
            ]
        )

    def picture():
        with frame(canvas):
            for draw in things:
                draw()
        return pygame.image.tobytes(canvas.picture().subsurface(0, 0, 520, 420), "RGB")

    things = [anything() for _ in range(14)]
    for _ in range(120):
        moved = things.pop(chance.randrange(len(things)))
        things.insert(chance.randrange(14), chance.choice([moved, anything(), things[0]]))
        partly = picture()
        canvas.repaint_all()
        is_same = partly == picture()
        assert is_same


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def still_board(player):
    """The picture of a maze in which nothing moves."""
    player.data.change(reduced_motion=True)
    player.start("maze1-9x9-A")
    player.painted()
    player.wait(10, 0.5)  # the walls fall in once their art is there
    return pixels(player.painted())


def test_the_board_stays_when_direct3d_resets_its_targets(player, still_board):
    player.post(pygame.RENDER_TARGETS_RESET)
    is_unchanged = pixels(player.app.canvas.picture()) == still_board
    assert is_unchanged


def test_frames_are_skipped_until_the_device_makes_textures_again(player, still_board, monkeypatch):
    def fail(renderer, surface):
        raise video.error("CreateTexture(): DEVICELOST")

    with monkeypatch.context() as locked:
        locked.setattr(textures, "Texture", SimpleNamespace(from_surface=fail))
        player.post(pygame.RENDER_DEVICE_RESET)
        assert not player.app.frame(0.1)
    assert player.app.frame(0.1)
    is_unchanged = pixels(player.painted()) == still_board
    assert is_unchanged


def test_slow_art_waits_for_the_device_and_keeps_its_size(canvas, monkeypatch):
    attempts = []

    def fail(renderer, surface):
        attempts.append(surface.size)
        raise video.error("CreateTexture(): DEVICELOST")

    large = sheet("red", (2000, 50))
    canvas.has(large)
    canvas.present()
    with monkeypatch.context() as locked:
        locked.setattr(textures, "Texture", SimpleNamespace(from_surface=fail))
        eventually(lambda: (canvas.update(0.1), attempts)[1])
    canvas.update(0.1)
    assert canvas.textures.get(large).texture.width == 2000
