"""Effects and the music loop. With no sound card, the game plays on in silence."""

import pygame

from assets import ASSETS
from scenes.engine.quiet import quiet_stderr

SOUNDS = ASSETS / "sounds"


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._effects_volume = 0.0

    def start(self) -> None:
        try:
            with quiet_stderr():
                pygame.mixer.init(buffer=1024)
        except pygame.error:
            return
        self._sounds = {path.stem: pygame.Sound(path) for path in SOUNDS.glob("*.wav")}

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume = effects

    def play(self, name: str) -> None:
        if self._effects_volume and (sound := self._sounds.get(name)):
            sound.set_volume(self._effects_volume)
            sound.play()
