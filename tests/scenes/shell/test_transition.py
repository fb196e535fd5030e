"""A screen arrives whole: the last one stays in view until all of its art is made."""

import threading

import pygame
import pytest

from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.shell.screen import Screen
from scenes.shell.transition import FADE_SECONDS, LONGEST_WAIT_SECONDS
from scenes.ui import widgets
from scenes.ui.widgets import Command

MAGENTA = "#ff00ff"


@slow_art
def held_back(gate, size):
    gate.wait(20)
    image = surfaces.new_opaque(size)
    image.fill(MAGENTA)
    return image


class Slow(Screen):
    def __init__(self, nav):
        super().__init__(nav)
        self.gate = threading.Event()
        self.presses = 0

    def lay_out(self, page):
        page.image(held_back(self.gate, (200, 200)), page.stage.center)
        widgets.button(page, page.stage.scale_by(0.2).move(0, 200), Command("Go", self.press))

    def press(self):
        self.presses += 1


def pixels(player):
    return pygame.image.tobytes(player.app.canvas.picture(), "RGB")


@pytest.fixture
def slow(player):
    player.data.change(reduced_motion=True)
    player.wait(0.5, 0.1)
    player.painted()
    screen = Slow(player.nav)
    screen.before = pixels(player)
    player.nav.push(screen)
    yield screen
    screen.gate.set()


def test_no_part_of_a_screen_shows_before_all_of_it_does(player, slow):
    player.wait(0.3)
    assert pixels(player) == slow.before
    slow.gate.set()
    player.until(lambda: pixels(player) != slow.before, step=1e-5)
    picture = player.app.canvas.picture()
    assert picture.get_at(picture.get_rect().center) == pygame.Color(MAGENTA)


def test_a_screen_that_is_still_loading_takes_input(player, slow):
    player.tap("return")
    assert (slow.presses, pixels(player) == slow.before) == (1, True)


def test_art_that_is_very_slow_is_not_waited_for(player, slow):
    player.wait(LONGEST_WAIT_SECONDS + 0.1)
    assert pixels(player) != slow.before


def test_the_old_screen_fades_away_and_its_picture_is_freed(player, slow):
    player.data.change(reduced_motion=False)
    slow.gate.set()
    player.until(lambda: pixels(player) != slow.before, step=1e-4)
    player.wait(FADE_SECONDS / 2)
    middle = player.app.canvas.area.center
    assert player.app.canvas.picture().get_at(middle) != pygame.Color(MAGENTA)
    old_screen = player.app.presenter.transition._old_screen
    player.wait(FADE_SECONDS)
    assert player.app.canvas.picture().get_at(middle) == pygame.Color(MAGENTA)
    assert not player.app.canvas.textures.holds(old_screen)
