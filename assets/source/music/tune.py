"""Plays an arrangement, and mixes it into a loop."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from assets.source.music.notation import Part
from assets.source.music.voices import Voice
from assets.source.sounds.synth import RATE, Cues, Wave, band, mix, reverb

LOUDNESS = 0.034
"""Of every tune, as the root mean square of what a small speaker plays."""
CEILING = 0.23
RINGING_ON = 3
"""Seconds that are kept after a verse's last bar."""
LOOSENESS = 0.007
"""Seconds by which a player may be late."""

Verse = tuple[Part, list[Voice]]


@dataclass(frozen=True)
class Tune:
    quaver: float
    """In seconds."""
    beat: int
    """In quavers."""
    room: float
    """Seconds of reverb."""
    verses: list[Verse]
    swing: float = 0
    """How late every second quaver is, in quavers."""

    def render(self) -> Wave:
        chance = np.random.default_rng(1)
        start, stems = 0.0, []
        for part, voices in self.verses:
            stems += [(start, self._stem(voice, part, chance)) for voice in voices]
            start += len(part.melody) * self.quaver
        wave = band(reverb(mix(stems, start, loop=True), self.room, 0.32, loop=True), 45, 5500)
        wave *= LOUDNESS / band(wave, 120, RATE).std()
        # A soft limit, which only the rare peak is high enough to meet.
        return np.asarray(wave / (1 + (wave / CEILING) ** 6) ** (1 / 6))

    def _stem(self, voice: Voice, part: Part, chance: np.random.Generator) -> Wave:
        """One voice in one verse, at its level whatever its instrument."""
        seconds = len(part.melody) * self.quaver + RINGING_ON
        stem = mix(self._perform(voice, part, chance), seconds)
        return np.asarray(stem * 10 ** (voice.level / 20) / _level_while_playing(stem))

    def _perform(self, voice: Voice, part: Part, chance: np.random.Generator) -> Cues:
        """Leans on the beats, swells through every four bars, and is never quite exact."""
        play = cache(voice.instrument)
        for note in voice.notes(part):
            quaver = int(note.start)
            accent = 1 if quaver % part.bar == 0 else 0.9 if quaver % self.beat == 0 else 0.78
            swell = 0.84 + 0.16 * np.sin(np.pi * (quaver / (4 * part.bar) % 1))
            strength = note.strength * accent * swell * chance.uniform(0.92, 1.08)
            start = (note.start + self.swing * (quaver % 2)) * self.quaver
            sound = play(note.pitch, note.length * self.quaver)
            yield start + chance.uniform(0, LOOSENESS), strength * sound


def _level_while_playing(wave: Wave) -> float:
    """That of its louder moments, so that rests do not count."""
    window = RATE // 5
    moments = wave[: len(wave) // window * window].reshape(-1, window).std(axis=1)
    return float(np.sort(moments)[-len(moments) // 10 :].mean())
