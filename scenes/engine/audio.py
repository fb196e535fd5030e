"""Effects and the music loop. With no sound card, the game plays on in silence."""

import time

import pygame

from assets import ASSETS
from scenes.engine.quiet import quiet_stderr

SOUNDS = ASSETS / "sounds"
RATE = 22050
"""That of the files, so that the mixer need not resample."""
CHANNELS = 6
SHORTEST_GAP = 0.04
"""Ten beams in one frame make one sound, not one that is ten times as loud."""


class Audio:
    def __init__(self) -> None:
        self.available = False
        self._volume = 0.0
        self._sounds: dict[str, pygame.Sound] = {}
        self._played: dict[str, float] = {}

    def start(self) -> None:
        try:
            with quiet_stderr():
                pygame.mixer.init(RATE, channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.music.load(SOUNDS / "music.wav")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
        except pygame.error:
            return
        self.available = True

    def set_volumes(self, effects: float, music: float) -> None:
        self._volume = effects
        if self.available:
            pygame.mixer.music.set_volume(music)
            (pygame.mixer.music.unpause if music else pygame.mixer.music.pause)()

    def play(self, name: str) -> None:
        now = time.monotonic()
        if self.available and self._volume and now > self._played.get(name, 0) + SHORTEST_GAP:
            if name not in self._sounds:
                self._sounds[name] = pygame.Sound(SOUNDS / f"{name}.wav")
            self._played[name] = now
            self._sounds[name].set_volume(self._volume)
            self._sounds[name].play()
