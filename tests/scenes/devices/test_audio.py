"""Opening, closing and losing the sound device."""

import ctypes
import sys
from types import SimpleNamespace

import pygame
import pytest

from scenes.devices import audio
from scenes.devices.audio import Audio


def test_windows_with_no_sound_output_is_not_asked_for_a_mixer(monkeypatch):
    windll = SimpleNamespace(winmm=SimpleNamespace(waveOutGetNumDevs=lambda: 0))
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "windll", windll, raising=False)
        windows.setattr(pygame.mixer, "init", lambda *_, **__: pytest.fail("it was asked"))
        windows.delenv("SDL_AUDIODRIVER")
        (speakers := Audio()).start()
    assert not speakers.available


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
    with_sound.press("Today")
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
