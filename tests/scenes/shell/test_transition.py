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
from tests.support import session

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
        self.seconds = 0
        self.more_art = []

    def update(self, dt):
        self.seconds += dt

    def lay_out(self, page):
        for art in [held_back(self.gate, (200, 200)), *self.more_art]:
            page.image(art, page.stage.center)
        widgets.button(page, page.stage.scale_by(0.2).move(0, 200), Command("Go", self.press))

    def press(self):
        self.presses += 1


def pixels(player):
    return pygame.image.tobytes(player.app.canvas.picture(), "RGB")


def is_plain(player):
    picture = player.app.canvas.picture()
    return pixels(player) == bytes(picture.get_at((0, 0))[:3]) * picture.width * picture.height


def run_frames(player, seconds):
    """Unlike `player.wait`, this does not cut short the wait for a new screen."""
    for _frame in range(round(seconds / 0.1)):
        player.app.frame(0.1)


def run_until_shown(player):
    player.app.frame(0)
    player.until(lambda: not player.app.presenter.transition.is_waiting, step=0)
    player.app.frame(0)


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
    run_frames(player, 3)
    assert pixels(player) == slow.before
    slow.gate.set()
    player.until(lambda: pixels(player) != slow.before, step=0)
    picture = player.app.canvas.picture()
    assert picture.get_at(picture.get_rect().center) == pygame.Color(MAGENTA)


def test_a_screen_that_is_still_loading_takes_input(player, slow):
    player.tap("return")
    assert (slow.presses, pixels(player) == slow.before) == (1, True)


def test_art_that_never_comes_is_not_waited_for_for_ever(player, slow):
    run_frames(player, LONGEST_WAIT_SECONDS + 0.3)
    assert pixels(player) != slow.before


def test_no_time_passes_for_a_screen_until_it_is_shown(player, slow):
    run_frames(player, 0.5)
    assert (slow.timeline.now, slow.seconds) == (0, 0)
    slow.gate.set()
    run_until_shown(player)
    run_frames(player, 0.5)
    assert (slow.timeline.now, slow.seconds) == pytest.approx((0.5, 0.5))


def test_uncovering_the_window_shows_no_part_of_a_screen_that_is_loading(player, slow):
    run_frames(player, 0.1)
    player.post(pygame.WINDOWEXPOSED)
    assert is_plain(player)


def test_the_launch_shows_a_plain_colour_and_then_the_whole_title(player):
    assert is_plain(player)
    run_until_shown(player)
    assert player.scene.is_loaded
    assert not player.app.canvas.lacks_art
    run_frames(player, 0.1)
    assert not is_plain(player)


@pytest.mark.parametrize("code", ["match1-level28-A", "match1-8x8-A", "slide1-level14-A"])
def test_a_board_has_all_the_art_of_its_opening_fall_when_it_is_shown(player, code):
    player.open(session(code))
    run_until_shown(player)
    assert player.scene.timeline.now == 0
    while player.view.busy:
        player.app.frame(0.05)
        assert not (player.view.busy and player.app.canvas.lacks_art)


def test_one_slow_picture_holds_up_no_other_of_its_screen(player, slow, monkeypatch):
    small = held_back(opened := threading.Event(), (10, 10))
    large = held_back(opened, (900, 900))
    opened.set()
    monkeypatch.setattr(slow, "more_art", [small, large])
    holds = player.app.canvas.textures.holds
    player.until(lambda: holds(small) and holds(large), step=0)
    assert not holds(held_back(slow.gate, (200, 200)))


def test_the_old_screen_fades_away_and_its_picture_is_freed(player, slow):
    player.data.change(reduced_motion=False)
    slow.gate.set()
    run_until_shown(player)
    player.wait(FADE_SECONDS / 2)
    middle = player.app.canvas.area.center
    assert player.app.canvas.picture().get_at(middle) != pygame.Color(MAGENTA)
    old_screen = player.app.presenter.transition._old_screen
    player.wait(FADE_SECONDS)
    assert player.app.canvas.picture().get_at(middle) == pygame.Color(MAGENTA)
    assert not player.app.canvas.textures.holds(old_screen)
