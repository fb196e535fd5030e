"""The window's place and size, keyboards, gamepads, sound devices, stalls and drives."""

import ctypes
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from scenes.devices import audio, events, gamepad, inputs, pacing, sdl, window
from scenes.devices.audio import Audio
from scenes.devices.placement import BORDER, TITLE_BAR, fitted
from scenes.devices.sdl import Monitor
from scenes.screens.menus.keys import KeysScreen
from scenes.shell.browser import BrowserScreen
from scenes.shell.screen import Screen
from tests.scenes.test_sight_and_hands import tour
from tests.support.player import Player, key_details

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


def test_windows_with_no_sound_output_is_not_asked_for_a_mixer(monkeypatch):
    windll = SimpleNamespace(winmm=SimpleNamespace(waveOutGetNumDevs=lambda: 0))
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "windll", windll, raising=False)
        windows.setattr(pygame.mixer, "init", lambda *_, **__: pytest.fail("it was asked"))
        windows.delenv("SDL_AUDIODRIVER")
        (speakers := Audio()).start()
    assert not speakers.available


@pytest.mark.skipif(sys.platform != "win32", reason="needs drives")
def test_above_a_drive_are_all_the_drives(player):
    player.nav.push(browser := BrowserScreen(player.nav, player.data))
    for _ in range(len(browser.folder.parts)):
        player.press("Up")
    player.press(drive := Path.home().drive)
    assert browser.folder == Path(f"{drive}/")


class Recorder(Screen):
    """An empty screen that lists the events and updates that it is sent."""

    def __init__(self, nav):
        super().__init__(nav)
        self.received = []

    def lay_out(self, page):
        pass

    def handle(self, event):
        self.received.append(event)

    def update(self, dt):
        self.received.append("update")
        return False

    def of_type(self, kind):
        return [event for event in self.received if isinstance(event, kind)]


@pytest.fixture
def recorder(player):
    player.nav.push(recorder := Recorder(player.nav))
    return recorder


def push(player, button):
    for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
        player.post(kind, instance_id=0, button=button)


def test_an_input_method_may_show_its_candidates():
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT])
@pytest.mark.parametrize("takes_keys", [False, True])
def test_alt_enter_toggles_fullscreen_and_does_nothing_else(player, recorder, takes_keys, alt):
    recorder.takes_keys = takes_keys
    player.tap("return", mod=alt)
    assert player.data.settings.fullscreen
    player.tap("return", mod=alt)
    assert not player.data.settings.fullscreen
    assert recorder.of_type(events.Press | events.Key) == []


def test_the_top_screen_is_told_when_a_gamepad_is_unplugged(player, recorder):
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    expected = [events.StopSteering("U"), events.GamepadLost()]
    assert recorder.of_type(events.StopSteering | events.GamepadLost) == expected


def test_the_screen_stays_awake_while_a_gamepad_is_in_use(player, recorder):
    trembling = {"instance_id": 0, "axis": pygame.CONTROLLER_AXIS_LEFTX, "value": 900}
    player.post(pygame.CONTROLLERAXISMOTION, **trembling)
    assert pygame.display.get_allow_screensaver()
    for _ in range(2):
        push(player, pygame.CONTROLLER_BUTTON_A)
        player.app.frame(gamepad.IN_USE_SECONDS - 1)
        assert not pygame.display.get_allow_screensaver()
    player.app.frame(2)
    assert pygame.display.get_allow_screensaver()


def test_a_trackpads_stream_of_wheel_events_is_thinned(player, recorder, monkeypatch):
    clock = SimpleNamespace(perf_counter=lambda: now)
    monkeypatch.setattr(inputs, "time", clock)
    for tick in range(128):  # for one second, and every other event is sideways
        now = tick / 128
        player.post(pygame.MOUSEWHEEL, y=tick % 2)
    assert recorder.of_type(events.Scroll) == [events.Scroll(1)] * 10
    player.post(pygame.MOUSEWHEEL, y=-1)
    assert recorder.of_type(events.Scroll)[-1] == events.Scroll(-1)


@pytest.mark.parametrize("with_a_key", [False, True])
def test_a_stall_is_told_before_any_input_or_update(player, recorder, monkeypatch, with_a_key):
    """Windows holds the loop inside the call that asks for events."""
    gaps, poll = [0.5, 30, 0.5], pygame.event.poll
    clock = SimpleNamespace(now=0.0, gap=0.0)

    def wait(*_args):
        recorder.received.append("frame")
        clock.gap = gaps.pop(0)
        player.app.running = bool(gaps)
        if with_a_key:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key_details("space")))
        return 0.01

    def poll_slowly():
        clock.now += clock.gap
        clock.gap = 0
        return poll()

    monkeypatch.setattr(player.app, "_start_devices", lambda: None)
    monkeypatch.setattr(pacing.Pacer, "wait", wait)
    monkeypatch.setattr(pacing.time, "time", lambda: clock.now)
    monkeypatch.setattr(pygame.event, "poll", poll_slowly)
    player.app.loop()
    assert recorder.of_type(events.Stalled) == [events.Stalled(30)]
    assert recorder.received[recorder.received.index(events.Stalled(30)) - 1] == "frame"


def test_frames_that_are_called_by_hand_never_stall(player, recorder, monkeypatch):
    hours = iter(range(0, 10**9, 3600))
    monkeypatch.setattr(pacing.time, "time", lambda: next(hours))
    player.tap("space")
    assert recorder.of_type(events.Stalled) == []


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

    monkeypatch.setattr(window, "ctypes", SimpleNamespace(CDLL=load))
    assert window._linux_drivers() == drivers


@pytest.fixture
def with_sound(player):
    player.app.audio.start()
    player.wait(0.1)
    yield player
    pygame.mixer.quit()


def test_the_sound_device_is_closed_in_a_long_silence_and_opened_for_music(with_sound):
    with_sound.app.frame(2 * audio.SILENCE_SECONDS)
    assert pygame.mixer.music.get_busy()
    with_sound.tap("m")
    with_sound.app.frame(audio.SILENCE_SECONDS - 1)
    assert pygame.mixer.get_init()
    with_sound.app.frame(2)
    with_sound.press("Help")
    assert not pygame.mixer.get_init()
    with_sound.tap("m")
    assert pygame.mixer.music.get_busy()


def test_an_effect_opens_the_closed_sound_device(with_sound, monkeypatch):
    played = []
    sound = SimpleNamespace(set_volume=lambda volume: None, play=lambda: played.append(True))
    monkeypatch.setattr(pygame, "Sound", lambda path: sound)
    with_sound.data.change(music=0)
    with_sound.wait(2 * audio.SILENCE_SECONDS, 10)
    assert not pygame.mixer.get_init()
    with_sound.press("Help")
    assert pygame.mixer.get_init()
    assert played == [True]


@pytest.mark.parametrize("moment", ["another screen", "focus"])
def test_a_sound_device_that_goes_and_comes_back_plays_again(with_sound, monkeypatch, moment):
    attempts = []

    def fail(*args, **options):
        attempts.append(args)
        raise pygame.error("no such device")

    with monkeypatch.context() as unplugged:
        unplugged.setattr(pygame.mixer, "init", fail)
        with_sound.post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
        with_sound.press("Help")
        with_sound.wait(3 * audio.RETRY_SECONDS, 5)  # more attempts would make play stutter
    assert (len(attempts), pygame.mixer.get_init()) == (1, None)
    if moment == "focus":
        with_sound.post(pygame.WINDOWFOCUSGAINED)
    else:
        with_sound.tap("escape")
    assert pygame.mixer.music.get_busy()


@pytest.fixture
def keys(player):
    player.nav.push(KeysScreen(player.nav, player.data))
    return player


@pytest.mark.parametrize(
    ("label", "name"), [("Esc", "escape"), ("Enter", "return"), ("Space", "space"), ("F11", "f11")]
)
def test_a_rebound_key_can_be_bound_back(keys, label, name):
    keys.press(label)
    keys.tap("x")
    assert keys.data.settings.keys[label] == "X"
    keys.press("X")
    keys.tap(name)
    assert (keys.screen, keys.data.settings.keys) == ("Keys", {})


@pytest.mark.parametrize("button", sorted(set(gamepad.BUTTONS) - {pygame.CONTROLLER_BUTTON_START}))
def test_an_exchanged_gamepad_button_can_be_bound_back(keys, button):
    name = gamepad.BUTTONS[button]
    keys.data.change(keys={name: "Pad LT", "Pad LT": name})
    keys.wait(0.1)
    keys.press("Pad LT")
    push(keys, button)
    keys.press("Yes")
    assert (keys.screen, keys.data.settings.keys) == ("Keys", {})


@pytest.mark.parametrize(("label", "cancel_key"), [("X", "X"), ("H", "Esc"), ("Pad B", "Esc")])
@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_listening_for_a_key_can_be_cancelled(keys, label, cancel_key, device):
    keys.data.change(keys=(own := {"Esc": "X", "X": "Esc"}))
    keys.wait(0.1)
    keys.press(label)
    assert keys.reads("Start to cancel" if label == "Pad B" else f"{cancel_key} to cancel")
    if device == "keyboard":
        keys.tap({"X": "x", "Esc": "escape"}[cancel_key])
    elif device == "gamepad":
        push(keys, pygame.CONTROLLER_BUTTON_START)
    else:
        keys.press("Cancel")
    assert (keys.screen, keys.data.settings.keys) == ("Keys", own)
