"""The window's size and state, input methods and video drivers."""

import os
from types import SimpleNamespace

import pygame
import pytest

from scenes.devices import display, sdl
from tests.support.menus import tour
from tests.support.player import Player


def test_fullscreen_is_remembered_and_so_is_the_place_to_go_back_to():
    first = Player()
    first.app.window.native.position = 60, 70
    first.resize(700, 500)
    first.tap("f11")
    first.close()
    native = (second := Player()).app.window.native
    assert native.size == pygame.display.get_desktop_sizes()[0]
    second.tap("f11")
    assert (native.position, native.size) == ((60, 70), (700, 500))
    second.close()


def test_the_screen_may_blank(player):
    assert pygame.display.get_allow_screensaver()


def test_an_input_method_that_takes_a_games_keys_is_sent_away(player, monkeypatch):
    monkeypatch.setattr(sdl, "report_characters", (asked := []).append)
    player.start("maze1-9x9-A")
    player.post(pygame.TEXTEDITING, text="わ")
    assert asked == [False]


def test_an_input_method_may_show_its_candidates():
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


def test_a_minimised_window_is_not_painted_until_it_is_restored(player, monkeypatch):
    player.wait(10, 1)
    player.painted()
    with monkeypatch.context() as minimised:
        minimised.setattr(sdl, "is_minimised", lambda native: True)
        minimised.setattr(player.app.presenter, "paint", lambda: pytest.fail("it was painted"))
        player.post(pygame.WINDOWMINIMIZED)
        player.post(pygame.WINDOWEXPOSED)
    assert player.app.frame(0)
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    assert player.app.frame(0)


def test_minimising_forgets_neither_the_size_nor_that_it_was_maximised(player, monkeypatch):
    player.resize(700, 500)
    monkeypatch.setattr(sdl, "is_maximised", lambda native: True)
    player.resize(1000, 700)
    monkeypatch.setattr(sdl, "is_maximised", lambda native: False)
    monkeypatch.setattr(sdl, "is_minimised", lambda native: True)
    player.post(pygame.WINDOWMINIMIZED)
    settings = player.data.settings
    assert (settings.maximised, settings.window_width, settings.window_height) == (True, 700, 500)


@pytest.mark.parametrize(
    ("size", "text_size"), [((1, 1), 100), ((1, 1), 200), ((1900, 60), 100), ((30, 1100), 200)]
)
def test_every_screen_draws_in_a_window_of_any_size(player, size, text_size):
    player.data.change(text_size=text_size)
    player.app.window.native.minimum_size = 1, 1  # as under a tiling window manager
    player.resize(*size)
    for _screen in tour(player):
        assert player.painted().size == size


def test_clicks_land_in_a_window_that_shows_only_a_part_of_the_page(player):
    player.app.window.native.minimum_size = 1, 1
    player.resize(200, 900)
    assert player.app.canvas.to_pixels((150, 400)) == (150, 400)


@pytest.mark.parametrize(
    ("missing", "drivers"),
    [("", "wayland,x11"), ("libdecor-0.so.0", "x11,wayland"), ("libEGL.so.1", "x11")],
)
def test_wayland_comes_first_only_if_it_can_draw_a_title_bar(monkeypatch, missing, drivers):
    def load(library):
        if library == missing:
            raise OSError(library)

    monkeypatch.setattr(display, "ctypes", SimpleNamespace(CDLL=load))
    assert display._linux_drivers() == drivers
