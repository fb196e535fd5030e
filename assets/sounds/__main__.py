"""Writes three takes of each effect, as NAME-1.wav to NAME-3.wav."""

import wave
from pathlib import Path

from assets.sounds.effects import EFFECTS
from assets.sounds.synth import RATE, pcm
from assets.sounds.take import takes


def main() -> None:
    for name, effect in EFFECTS.items():
        for number, take in enumerate(takes(name), 1):
            with wave.open(str(Path(__file__).with_name(f"{name}-{number}.wav")), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(pcm(effect.render(take)))


if __name__ == "__main__":
    main()
