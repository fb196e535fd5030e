"""Turning the keyboard's, wheel's and gamepads' events into the game's own."""

from types import SimpleNamespace

import pygame
import pytest

from scenes.devices import events, gamepad, inputs
from tests.support.recorder import Recorder, push_button


@pytest.fixture
def recorder(player):
    return Recorder.opened_by(player)


@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT])
@pytest.mark.parametrize("wants_raw_keys", [False, True])
def test_alt_enter_toggles_fullscreen_and_does_nothing_else(player, recorder, wants_raw_keys, alt):
    recorder.wants_raw_keys = wants_raw_keys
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
        push_button(player, pygame.CONTROLLER_BUTTON_A)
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
