"""Noticing that the main loop has stalled."""

from types import SimpleNamespace

import pygame
import pytest

from scenes.devices import events, pacing
from tests.support.player import key_details
from tests.support.recorder import Recorder


@pytest.fixture
def recorder(player):
    return Recorder.opened_by(player)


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
