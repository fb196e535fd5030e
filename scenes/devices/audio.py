"""Effects and each world's tune. With no sound card, the game plays on in silence."""

import ctypes
import os
import random
import sys
import time

import pygame

from assets import ASSETS
from scenes.devices.quiet import quiet_stderr

RATE = 22050
"""That of the files, so that the mixer need not resample."""
CHANNELS, TAKES = 6, 3
SHORTEST_GAP = 0.04
"""Ten beams in one frame make one sound, not one that is ten times as loud."""
FADE_IN_MS = 900
SILENCE_SECONDS = 60.0
"""The device is closed after this much silence, since an open one can keep the machine awake."""
RETRY_SECONDS = 10.0
"""The least time from a failure to open the device to the next attempt."""


class Audio:
    """Owns the mixer. After `start`, it opens the device whenever there is something to play."""

    def __init__(self) -> None:
        self.available, self.tune = False, ""
        self._effects_volume = 0.0
        self._music_volume = 0.0
        self._sounds: dict[str, pygame.Sound] = {}
        self._played: dict[str, float] = {}
        self._may_open = False
        self._failed = False
        self._until_retry = 0.0
        self._silent_for = 0.0

    def start(self) -> None:
        self._may_open = True
        self._open()

    def allow_retry(self) -> None:
        """A failed attempt takes about 0.1 s, so the caller picks a moment that hides it."""
        if self._failed and self._until_retry <= 0:
            self._may_open = True

    def close(self) -> None:
        """Give the device back. The next sound opens it again."""
        self._sounds.clear()
        pygame.mixer.quit()
        self.available = False
        self.tune = ""

    def update(self, dt: float) -> None:
        self._until_retry -= dt
        if self.available and not self._music_volume:
            self._silent_for += dt
            if self._silent_for > SILENCE_SECONDS:
                self.close()

    def set(self, tune: str, effects: float, music: float) -> None:
        self._effects_volume = effects
        if music:
            self._silent_for = 0
            self._open()
        if not self.available or (tune, music) == (self.tune, self._music_volume):
            return
        pygame.mixer.music.set_volume(music)
        if tune != self.tune:
            pygame.mixer.music.load(ASSETS / "music" / f"{tune}.ogg")
            pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)
        (pygame.mixer.music.unpause if music else pygame.mixer.music.pause)()
        self.tune, self._music_volume = tune, music

    def play(self, name: str) -> None:
        if not self._effects_volume:
            return
        self._silent_for = 0
        self._open()
        now = time.monotonic()
        if self.available and now > self._played.get(name, 0) + SHORTEST_GAP:
            if (take := f"{name}-{random.randint(1, TAKES)}") not in self._sounds:
                self._sounds[take] = pygame.Sound(ASSETS / "sounds" / f"{take}.wav")
            self._played[name] = now
            self._sounds[take].set_volume(self._effects_volume)
            self._sounds[take].play()

    def _open(self) -> None:
        if self.available or not self._may_open:
            return
        self.available = _start_mixer()
        self._failed = not self.available
        if self._failed:
            self._may_open = False
            self._until_retry = RETRY_SECONDS


def _start_mixer() -> bool:
    if sys.platform == "win32" and not (
        ctypes.windll.winmm.waveOutGetNumDevs() or os.environ.get("SDL_AUDIODRIVER")
    ):
        return False  # SDL would go on trying for eight seconds, and freeze the window
    try:
        with quiet_stderr():
            pygame.mixer.init(RATE, channels=1, buffer=512, allowedchanges=0)
        pygame.mixer.set_num_channels(CHANNELS)
    except pygame.error:
        return False
    return True
