"""One performance of an effect, and the materials that effects are made of."""

from dataclasses import dataclass

import numpy as np

from assets.source.sounds.synth import Cues, Wave, decay, fade, noise, pitch, ring, whoosh

SPARKS = [pitch(name) for name in ("G7", "A7", "C8", "D8", "E8", "G8")]
"""From 3.1 to 6.3 kHz."""


@dataclass(frozen=True)
class Take:
    detune: float
    """In semitones, and too few to sound out of tune with the music."""
    pace: float
    """Stretches the gaps between notes."""
    shine: float
    """Scales the overtones."""
    chance: np.random.Generator

    def glass(self, note: float, lasting: float) -> Wave:
        """A small tumbler, tapped."""
        modes = (
            (1, 1, lasting),
            (1.004, 0.25, lasting),
            (2, 0.3 * self.shine, lasting * 0.7),
            (4, 0.22 * self.shine, lasting * 0.45),
            (6.8, 0.14 * self.shine, lasting * 0.2),
        )
        return ring(note + self.detune, 6 * lasting, modes)

    def bubble(self, note: float, lasting: float) -> Wave:
        """A juicy pop, which scoops up to its note."""
        modes = (1, 1, lasting), (2, 0.2 * self.shine, lasting / 2)
        return ring(note + self.detune, 6 * lasting, modes, scoop=-9 * self.pace)

    def wood(self, note: float, lasting: float) -> Wave:
        modes = (1, 1, lasting), (2.6, 0.4 * self.shine, lasting / 2), (5.4, 0.2, lasting / 3)
        return ring(note + self.detune, 6 * lasting, modes, scoop=2 * self.pace)

    def thump(self, note: float, lasting: float) -> Wave:
        """Its overtones carry it on small speakers."""
        modes = (1, 1, lasting), (2, 0.5, lasting * 0.7), (3, 0.3 * self.shine, lasting / 2)
        return ring(note + self.detune, 5 * lasting, modes, scoop=17 * self.pace)

    def burst(self, low: float, high: float, lasting: float) -> Wave:
        hiss = noise(6 * lasting, low, high * self.shine**0.5, self._seed())
        return fade(decay(hiss, lasting), 0.002, lasting)

    def air(self, first: str, last: str, seconds: float, attack: float) -> Wave:
        rush = whoosh(pitch(first), pitch(last), seconds, self._seed())
        return fade(rush, attack, seconds - attack)

    def run(self, names: str, gap: float, lasting: float, start: float = 0) -> Cues:
        """Glasses, one after another."""
        for index, name in enumerate(names.split()):
            yield start + index * gap * self.pace, self.glass(pitch(name), lasting)

    def sparkle(self, count: int, start: float, spread: float, level: float) -> Cues:
        """Tiny high glints that thin out."""
        for index in range(count):
            progress = (index + self.chance.uniform(0, 0.8)) / count
            glint = ring(self.chance.choice(SPARKS) + self.detune, 0.2, [(1, 1, 0.035)])
            yield start + spread * progress * self.pace, level * (1 - 0.7 * progress) * glint

    def _seed(self) -> int:
        return int(self.chance.integers(2**32))


def takes(name: str) -> list[Take]:
    """The same three for a name, every time."""
    manners = (0, 1, 1), (0.1, 0.88, 1.25), (-0.1, 1.12, 0.8)
    return [
        Take(*manner, np.random.default_rng([index, *name.encode()]))
        for index, manner in enumerate(manners)
    ]
