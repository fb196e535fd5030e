"""Writes each effect, and the music loop, as a WAV file. All are in C major's pentatonic scale."""

import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from assets.sounds.synth import FLUTE, RATE, WOOD, Wave, arpeggio, breath, mix, swell, tone

CASCADE_NOTES = (67, 69, 72, 74, 76, 79, 81)
BEAT = 0.8
CHORDS = ((48, 55, 64), (45, 52, 60), (41, 53, 60), (43, 50, 62)) * 2
TUNE = (
    (76, 0, 79, 0, 0, 74, 72, 0),
    (69, 0, 0, 72, 76, 0, 0, 0),
    (72, 0, 69, 0, 0, 67, 69, 72),
    (74, 0, 0, 0, 0, 0, 67, 0),
    (76, 0, 79, 81, 0, 79, 76, 0),
    (72, 0, 0, 76, 69, 0, 0, 0),
    (69, 0, 72, 0, 74, 76, 0, 72),
    (74, 0, 0, 67, 0, 0, 0, 0),
)


def music() -> Iterator[tuple[float, Wave]]:
    for bar, (chord, phrase) in enumerate(zip(CHORDS, TUNE, strict=True)):
        start = bar * 4 * BEAT
        yield from ((start, 0.3 * swell(note, 5.5 * BEAT)) for note in chord)
        for index, note in enumerate(phrase):
            at = start + index * BEAT / 2
            yield at, 0.13 * tone(chord[index % 3] + 12, 0.5, WOOD)
            if note:
                yield at, 0.55 * tone(note, 1.8)
                yield at + 0.75 * BEAT, 0.14 * tone(note, 1.8, FLUTE)  # an echo


def sounds() -> dict[str, tuple[Wave, float]]:
    """Each with its peak: low enough that several at once do not clip."""
    matches = {
        f"match{depth}": (arpeggio((note, note + 7), 0.05, 0.3), 0.22)
        for depth, note in enumerate(CASCADE_NOTES, 1)
    }
    return matches | {
        "click": (tone(79, 0.06, WOOD), 0.13),
        "slide": (mix([(0, 0.4 * breath(0.09, 30, 0.03)), (0.04, tone(60, 0.09, WOOD))]), 0.18),
        "step": (tone(64, 0.05, WOOD, 3), 0.07),
        "refuse": (tone(50, 0.14, FLUTE, -3), 0.18),
        "special": (arpeggio((84, 88, 91, 96), 0.04, 0.25), 0.13),
        "shuffle": (arpeggio((72, 67, 76, 69, 79, 74, 81), 0.07, 0.18), 0.16),
        "beam": (mix([(0, tone(86, 0.35, FLUTE, -22)), (0, 0.6 * breath(0.35, 9))]), 0.16),
        "boom": (mix([(0, tone(45, 0.5, FLUTE, -14)), (0, 0.9 * breath(0.55, 70))]), 0.28),
        "prism": (arpeggio((72, 76, 79, 84, 88, 91, 93, 96), 0.035, 0.35), 0.17),
        "gem": (arpeggio((81, 88), 0.07, 0.35), 0.2),
        "star": (arpeggio((84, 91), 0.03, 0.45), 0.18),
        "win": (arpeggio((60, 64, 67, 72, 76, 79), 0.08, 0.9), 0.28),
        "lose": (arpeggio((67, 64, 57), 0.2, 0.7), 0.2),
        "music": (mix(music(), len(CHORDS) * 4 * BEAT), 0.22),
    }


def main() -> None:
    for name, (samples, peak) in sounds().items():
        scaled = samples * (peak * 32767 / np.abs(samples).max())
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(scaled.round().astype("<i2").tobytes())


if __name__ == "__main__":
    main()
