"""The window's place, other keyboards, and drives."""

import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from scenes.devices import sdl
from scenes.devices.audio import Audio
from scenes.devices.placement import BORDER, TITLE_BAR, fitted
from scenes.devices.sdl import Monitor
from scenes.shell.browser import Browser
from tests.support.player import Player

LAPTOP = Monitor(Rect(0, 0, 1280, 720), Rect(0, 0, 1280, 720))
BESIDE = Monitor(Rect(-1920, -200, 1920, 1080), Rect(-1850, -170, 1850, 1050))
places, sides = st.integers(-3000, 3000), st.integers(1, 4000)


@given(places, places, sides, sides)
def test_the_window_and_its_frame_are_on_a_monitor_and_clear_of_a_taskbar(x, y, width, height):
    place = fitted(Rect(x, y, width, height), [LAPTOP, BESIDE])
    framed = place.inflate(2 * BORDER, 2 * BORDER).union(place.move(0, -TITLE_BAR))
    (monitor,) = (each for each in (LAPTOP, BESIDE) if each.usable.contains(framed))
    assert framed.bottom <= monitor.whole.bottom - 48
    assert fitted(place, [LAPTOP, BESIDE]) == place


def test_a_place_is_kept_only_while_its_monitor_is_there():
    place = Rect(-1500, 0, 800, 600)
    assert fitted(place, [LAPTOP, BESIDE]) == place
    assert fitted(place, [LAPTOP]).centerx == LAPTOP.whole.centerx


def test_fullscreen_is_remembered_and_so_is_the_place_to_go_back_to():
    first = Player()
    first.app.window.native.position = 60, 70
    first.resize(700, 500)
    first.tap("f11")
    first.close()
    window = (second := Player()).app.window
    assert window.native.size == pygame.display.get_desktop_sizes()[0]
    second.tap("f11")
    assert (window.native.position, window.native.size) == ((60, 70), (700, 500))
    second.close()


def test_the_screen_may_blank(player):
    assert pygame.display.get_allow_screensaver()


def test_an_input_method_that_takes_a_games_keys_is_sent_away(player, monkeypatch):
    monkeypatch.setattr(sdl, "report_characters", (asked := []).append)
    player.start("maze1-9x9-A")
    player.post(pygame.TEXTEDITING, text="わ")
    assert asked == [False]


def test_windows_with_no_sound_output_is_not_asked_for_a_mixer(monkeypatch):
    windll = SimpleNamespace(winmm=SimpleNamespace(waveOutGetNumDevs=lambda: 0))
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "windll", windll, raising=False)
        windows.setattr(pygame.mixer, "init", lambda *_, **__: pytest.fail("it was asked"))
        windows.delenv("SDL_AUDIODRIVER")
        (audio := Audio()).start()
    assert not audio.available


@pytest.mark.skipif(sys.platform != "win32", reason="needs drives")
def test_above_a_drive_are_all_the_drives(player):
    player.nav.push(browser := Browser(player.nav, player.data))
    for _ in range(len(browser.folder.parts)):
        player.press("Up")
    player.press(drive := Path.home().drive)
    assert browser.folder == Path(f"{drive}/")
