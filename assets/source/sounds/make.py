"""Writes three takes of each effect, as NAME-1.wav to NAME-3.wav."""

import wave

from assets import ASSETS
from assets.source.sounds.effects import EFFECTS
from assets.source.sounds.synth import RATE, pcm
from assets.source.sounds.take import takes

FOLDER = ASSETS / "sounds"
PARTS = tuple(EFFECTS)


def make(name: str) -> None:
    for number, take in enumerate(takes(name), 1):
        with wave.open(str(FOLDER / f"{name}-{number}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(pcm(EFFECTS[name].render(take)))
