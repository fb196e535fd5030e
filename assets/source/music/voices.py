"""What each player makes of a part. A level is in decibels, where a melody's is 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from assets.source.music.notation import Part, sounded
from assets.source.sounds.instruments import Instrument
from assets.source.sounds.synth import pitch

LOWEST_BASS = pitch("E2")


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    """Both are in quavers."""
    pitch: int
    strength: float = 1


@dataclass(frozen=True)
class Melody:
    instrument: Instrument
    level: float = 0
    octave: int = 0

    def notes(self, part: Part) -> Iterator[Note]:
        for start, length, name in sounded(part.melody):
            yield Note(start, length, pitch(name) + 12 * self.octave)


@dataclass(frozen=True)
class Harmony:
    """Shadows the melody's longer notes with a note of the chord, a third or more below."""

    instrument: Instrument
    level: float

    def notes(self, part: Part) -> Iterator[Note]:
        for start, length, name in sounded(part.melody):
            if length > 1:
                below = part.chords[start].voicing(pitch(name) - 12)
                note = max(n for n in below if pitch(name) - n >= 3 and pitch(name) - n != 6)
                yield Note(start, _until_the_chord_changes(part, start, length), note)


@dataclass(frozen=True)
class Figure:
    """Repeats a pattern whose digits count the chord's notes up from `lowest`: `123` is a strum."""

    instrument: Instrument
    level: float
    lowest: str
    pattern: str

    def notes(self, part: Part) -> Iterator[Note]:
        for start, length, digits in _following_the_chords(self.pattern, part):
            voicing = part.chords[start].voicing(pitch(self.lowest))
            for index, digit in enumerate(digits):
                yield Note(start + 0.04 * index, length, voicing[int(digit) - 1])


@dataclass(frozen=True)
class Bass:
    """Repeats a pattern of `1`, the chord's bass note, and `5`, its fifth."""

    instrument: Instrument
    level: float
    pattern: str

    def notes(self, part: Part) -> Iterator[Note]:
        for start, length, degree in _following_the_chords(self.pattern, part):
            chord = part.chords[start]
            is_new = start == 0 or chord != part.chords[start - 1]
            tone = chord.bass if degree == "1" or is_new else chord.tones[2]
            yield Note(start, length, LOWEST_BASS + (tone - LOWEST_BASS) % 12)


@dataclass(frozen=True)
class Drum:
    """Repeats a pattern of `X`, a stroke, and `x`, a light one."""

    instrument: Instrument
    level: float
    tuning: str
    pattern: str

    def notes(self, part: Part) -> Iterator[Note]:
        for start, length, stroke in sounded(_repeated(self.pattern, part)):
            yield Note(start, length, pitch(self.tuning), 1 if stroke == "X" else 0.5)


Voice = Melody | Harmony | Figure | Bass | Drum


def _repeated(pattern: str, part: Part) -> list[str]:
    return list(islice(cycle(pattern.split()), len(part.melody)))


def _until_the_chord_changes(part: Part, start: int, length: int) -> int:
    chord = part.chords[start]
    return next((n for n in range(length) if part.chords[start + n] != chord), length)


def _following_the_chords(pattern: str, part: Part) -> Iterator[tuple[int, int, str]]:
    """A word that is held over a change of chord is played again."""
    for start, length, word in sounded(_repeated(pattern, part)):
        while length:
            held = _until_the_chord_changes(part, start, length)
            yield start, held, word
            start, length = start + held, length - held
