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


class Audio:
    def __init__(self) -> None:
        self.available, self.tune = False, ""
        self._volumes = 0.0, 0.0
        self._sounds: dict[str, pygame.Sound] = {}
        self._played: dict[str, float] = {}

    def start(self) -> None:
        if sys.platform == "win32" and not (
            ctypes.windll.winmm.waveOutGetNumDevs() or os.environ.get("SDL_AUDIODRIVER")
        ):
            return  # SDL would go on trying for eight seconds, and freeze the window
        try:
            with quiet_stderr():
                pygame.mixer.init(RATE, channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
        except pygame.error:
            return
        self.available = True

    def set(self, tune: str, effects: float, music: float) -> None:
        if not self.available or (tune, (effects, music)) == (self.tune, self._volumes):
            return
        pygame.mixer.music.set_volume(music)
        if tune != self.tune:
            pygame.mixer.music.load(ASSETS / "music" / f"{tune}.ogg")
            pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)
        (pygame.mixer.music.unpause if music else pygame.mixer.music.pause)()
        self.tune, self._volumes = tune, (effects, music)

    def play(self, name: str) -> None:
        now, volume = time.monotonic(), self._volumes[0]
        if volume and now > self._played.get(name, 0) + SHORTEST_GAP:
            if (take := f"{name}-{random.randint(1, TAKES)}") not in self._sounds:
                self._sounds[take] = pygame.Sound(ASSETS / "sounds" / f"{take}.wav")
            self._played[name] = now
            self._sounds[take].set_volume(volume)
            self._sounds[take].play()
