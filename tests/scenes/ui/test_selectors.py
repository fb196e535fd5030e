"""Sliders, switches and segments, by mouse and by keys."""

import pytest
from pygame import FRect as Box

from scenes.shell.screen import Screen
from scenes.ui import selectors

SLIDER = Box(100, 100, 430, 40)


class Knobs(Screen):
    volume, is_on, fruit = 5, False, "fig"

    def lay_out(self, page):
        selectors.slider(page, SLIDER, self.volume, range(11), self.setter("volume"))
        flip = self.setter("is_on")
        selectors.switch(page, SLIDER.move(0, 60), "Lamp", self.is_on, lambda: flip(not self.is_on))
        fruits = {"fig": "Fig", "plum": "Plum"}
        selectors.segments(page, SLIDER.move(0, 120), fruits, self.fruit, self.setter("fruit"))

    def setter(self, name):
        return lambda value: setattr(self, name, value)


@pytest.fixture
def knobs(player):
    player.nav.push(Knobs(player.nav))
    player.words()
    return player.scene


def on_slider(knobs, share, below=0):
    return knobs.page.to_pixels((115 + 400 * share, SLIDER.centery + below))


def test_a_click_on_a_slider_moves_its_knob_there(player, knobs):
    player.click(on_slider(knobs, 0.2))
    assert knobs.volume == 2


def test_a_slider_follows_a_drag_that_strays_off_it_and_stops_when_let_go(player, knobs):
    player.drag(on_slider(knobs, 0.5), on_slider(knobs, 1.4, below=60))
    assert (knobs.volume, knobs.is_on) == (10, False)
    player.point(on_slider(knobs, 0))
    assert knobs.volume == 10


def test_the_arrows_step_a_slider_to_its_end_and_then_work_the_parts_below(player, knobs):
    player.tap(*"L" * 7, "R")
    player.tap("D", "return", "D", "R", "return")
    assert (knobs.volume, knobs.is_on, knobs.fruit) == (1, True, "plum")


def test_a_switch_is_flipped_by_its_label(player, knobs):
    player.press("Lamp")
    assert knobs.is_on
