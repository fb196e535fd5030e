"""How tunes are written down.

A bar is its chords, a colon, and one word for each quaver: `F G: A4 - C5 D5 - .`. A dash holds the
note before it and a dot rests. Chords share their bar equally. A line's end or a `|` ends a bar.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assets.source.sounds.synth import SEMITONES

QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
}


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]
    """In semitones above C, root first."""
    bass: int

    @classmethod
    def named(cls, name: str) -> "Chord":
        """Such as `Dm7`, or `C/E` for C over an E in the bass."""
        chord, _, bass = name.partition("/")
        root = SEMITONES[chord[0]]
        tones = tuple((root + interval) % 12 for interval in QUALITIES[chord[1:]])
        return cls(tones, SEMITONES[bass] if bass else root)

    def voicing(self, lowest: int) -> list[int]:
        """Its notes from `lowest` up. A seventh leaves its root to the bass, or they would rub."""
        return [note for note in range(lowest, lowest + 36) if note % 12 in self.tones[-3:]]


@dataclass(frozen=True)
class Part:
    """A melody and its chords, with one of each for every quaver."""

    melody: tuple[str, ...]
    chords: tuple[Chord, ...]
    bar: int

    @classmethod
    def written(cls, text: str) -> "Part":
        bars = [bar.split(":") for bar in re.split(r"[|\n]", text.strip())]
        length = len(bars[0][1].split())
        melody: list[str] = []
        chords: list[Chord] = []
        for names, words in ((left.split(), right.split()) for left, right in bars):
            if len(words) != length or length % len(names):
                raise ValueError(f"Not a bar of {length} quavers: {names} {words}")
            melody += words
            chords += (Chord.named(name) for name in names for _ in range(length // len(names)))
        return cls(tuple(melody), tuple(chords), length)


def sounded(words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Each word that sounds, after the quaver on which it starts and the number that it lasts."""
    for start, word in enumerate(words):
        if word not in "-.":
            end = start + 1
            while end < len(words) and words[end] == "-":
                end += 1
            yield start, end - start, word
