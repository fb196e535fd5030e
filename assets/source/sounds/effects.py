"""The recipe of each effect. Every note is in C pentatonic, so that it fits every world's tune."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from assets.source.sounds.instruments import celesta, harp, marimba, pad
from assets.source.sounds.synth import Cues, Wave, band, decay, fade, glide, mix, pitch, reverb
from assets.source.sounds.take import Take

LOUDEST = 0.125
"""Six of these and the music's peak stay under full scale, even if all peak at once."""
CASCADE = ("C5 G5", "D5 A5", "E5 C6", "G5 D6", "A5 E6", "C6 G6", "D6 A6")


def click(take: Take) -> Cues:
    yield 0, take.bubble(pitch("G5"), 0.014)
    yield 0.006 * take.pace, 0.35 * take.glass(pitch("G7"), 0.01)


def slide(take: Take) -> Cues:
    yield 0, 0.7 * take.air("C6", "A7", 0.1, attack=0.04)
    yield 0.05 * take.pace, take.wood(pitch("G4"), 0.022)
    yield 0.05 * take.pace, 0.3 * take.glass(pitch("G7"), 0.015)


def step(take: Take) -> Cues:
    yield 0, take.bubble(pitch("E4"), 0.014)
    yield 0.008 * take.pace, 0.45 * take.burst(2500, 6000, 0.008)


def refuse(take: Take) -> Cues:
    for start, name in (0, "E4"), (0.09 * take.pace, "C4"):
        yield start, take.wood(pitch(name), 0.04)
        yield start, 0.16 * take.glass(pitch(name) + 48, 0.02)


def match(depth: int, take: Take) -> Cues:
    note, answer = map(pitch, CASCADE[depth].split())
    yield 0, 0.9 * take.bubble(note - 12, 0.035)
    yield 0, 0.3 * take.burst(3000, 7000, 0.014)
    yield 0.008, take.glass(note, 0.12)
    yield 0.055 * take.pace, 0.5 * take.glass(answer, 0.09)
    yield from take.sparkle(3 + depth, 0.03, 0.16 + 0.02 * depth, 0.34)


def special(take: Take) -> Cues:
    yield 0, take.bubble(pitch("C5"), 0.06)
    yield 0, 0.5 * take.air("C6", "C8", 0.25, attack=0.15)
    yield from take.run("G5 C6 E6 G6", 0.045, 0.11, start=0.03)
    yield from take.sparkle(8, 0.15, 0.3, 0.4)


def shuffle(take: Take) -> Cues:
    yield 0, 0.6 * take.air("C6", "C8", 0.35, attack=0.2)
    yield 0.25, 0.6 * take.air("C8", "C6", 0.35, attack=0.1)
    for index, name in enumerate(("C5", "G4", "E5", "A4", "G5", "D5", "A5", "E5", "C6")):
        start = index * 0.055 * take.pace
        yield start, take.bubble(pitch(name), 0.03)
        yield start, 0.25 * take.burst(3000, 7000, 0.008)


def charge(take: Take) -> Cues:
    yield 0, 0.7 * take.air("C6", "D8", 0.25, attack=0.22)
    for name, level in ("C4", 1), ("G4", 0.5), ("C5", 0.4), ("G5", 0.2 * take.shine):
        note = pitch(name) + take.detune
        rise = glide(note, note + 24, 0.25)
        flutter = 0.75 + 0.25 * glide(12, 24 / take.pace, 0.25)
        yield 0, level * fade(rise * flutter, 0.2, 0.02)


def beam(take: Take) -> Cues:
    yield 0, 0.7 * take.thump(pitch("C3"), 0.05)
    yield 0, take.air("E8", "C6", 0.45, attack=0.02)
    for name, level in ("C7", 0.5), ("G6", 0.4 * take.shine), ("C6", 0.6):
        note = pitch(name) + take.detune
        yield 0, level * fade(decay(glide(note, note - 24, 0.35 * take.pace), 0.14), 0.004, 0.1)
    yield from take.sparkle(9, 0.04, 0.38, 0.4)


def boom(take: Take) -> Cues:
    yield 0, take.thump(pitch("C2"), 0.15)
    yield 0, 1.2 * take.burst(120, 900, 0.11)
    yield 0, 0.6 * take.burst(900, 6000, 0.04)
    yield 0.02, 0.25 * take.glass(pitch("G5"), 0.09)
    yield from take.sparkle(11, 0.07, 0.5, 0.24)


def prism(take: Take) -> Cues:
    yield 0, take.bubble(pitch("C4"), 0.1)
    yield 0, 0.6 * take.air("G6", "E8", 0.7, attack=0.3)
    yield from take.run("C5 E5 G5 A5 C6 D6 E6 G6 A6 C7", 0.04, 0.12)
    yield from take.sparkle(16, 0.2, 0.6, 0.55)


def mega(take: Take) -> Cues:
    for start, name, lasting in (0, "G2", 0.1), (0.15 * take.pace, "C2", 0.34):
        yield start, 1.8 * take.thump(pitch(name), lasting)
        yield start, 1.8 * take.burst(100, 800, 0.7 * lasting)
        yield start, 0.9 * take.burst(900, 7000, 0.3 * lasting)
    for name in "C3", "G3", "E4", "G4", "C5":
        yield 0.05, 0.4 * decay(pad(pitch(name) + take.detune, 1.1), 0.8)
    for start, note in take.run("C5 G5 C6 E6 G6 C7", 0.06, 0.2, start=0.2):
        yield start, 0.45 * note
    yield 0.1, 0.5 * take.air("E8", "C6", 1.2, attack=0.1)
    yield from take.sparkle(26, 0.25, 1.1, 0.45)


def crack(take: Take) -> Cues:
    yield 0, 0.8 * take.wood(pitch("A3"), 0.03)
    for start, level in (0, 1.2), (0.022, 0.7), (0.05, 0.9), (0.09, 0.35):
        yield start * take.pace, level * take.burst(1000, 6000, 0.009)
    yield from take.sparkle(5, 0.03, 0.14, 0.35)


def collect(take: Take) -> Cues:
    yield 0, take.glass(pitch("A6"), 0.018)
    yield 0.015 * take.pace, 0.4 * take.glass(pitch("A7"), 0.014)


def spare(take: Take) -> Cues:
    yield 0, take.bubble(pitch("G5"), 0.03)
    yield 0, 0.6 * take.air("G6", "E8", 0.22, attack=0.07)
    yield 0.07 * take.pace, 0.5 * take.glass(pitch("G6"), 0.05)
    yield from take.sparkle(3, 0.08, 0.14, 0.3)


def praise(take: Take) -> Cues:
    yield from take.run("G5 A5 C6", 0.07, 0.07)
    yield from take.run("C5 G5 E6", 0.012, 0.17, start=0.24 * take.pace)
    yield from take.sparkle(9, 0.25, 0.4, 0.55)


def tick(take: Take) -> Cues:
    yield 0, take.wood(pitch("A5"), 0.018)
    yield 0.003 * take.pace, 0.35 * take.glass(pitch("A7"), 0.012)


def gem(take: Take) -> Cues:
    yield 0, 0.6 * take.bubble(pitch("A4"), 0.03)
    yield from take.run("A5 E6", 0.07, 0.11)
    yield from take.sparkle(5, 0.08, 0.22, 0.35)


def star(take: Take) -> Cues:
    yield 0, take.thump(pitch("C3"), 0.05)
    yield from take.run("C6 G6 C7", 0.022, 0.16)
    yield from take.sparkle(9, 0.05, 0.45, 0.5)


def win(take: Take) -> Cues:
    landing = 0.6 * take.pace
    yield from take.run("G4 C5 E5 G5 E5 A5", 0.1, 0.1)
    yield from take.run("E5 G5 C6", 0.015, 0.3, start=landing)
    yield 0, 0.8 * marimba(pitch("G3"), 0.2)
    for index, name in enumerate(("C3", "G3", "E4", "C5")):
        yield landing + 0.02 * index, 0.8 * harp(pitch(name) + take.detune, 0.4)
    yield from take.sparkle(20, landing, 1, 0.6)


def lose(take: Take) -> Cues:
    gap = 0.19 * take.pace
    for index, name in enumerate(("E5", "D5", "C5", "A4")):
        yield index * gap, celesta(pitch(name) + take.detune, 0)
        yield index * gap, 0.3 * take.glass(pitch(name) + 24, 0.1)
    for name in "A2", "E3", "C4":
        yield 3 * gap, 0.6 * harp(pitch(name) + take.detune, 0)
    yield from take.sparkle(8, 2 * gap, 0.6, 0.55)


def key(take: Take) -> Cues:
    """It jingles on its ring, and then chimes."""
    for index, name in enumerate(("E7", "A7", "G7")):
        yield 0.022 * index * take.pace, 0.45 * take.glass(pitch(name), 0.02)
    yield 0, 0.5 * take.bubble(pitch("G5"), 0.02)
    yield from take.run("G6 C7", 0.05, 0.07, start=0.04)
    yield from take.sparkle(3, 0.1, 0.1, 0.3)


def door(take: Take) -> Cues:
    """Two clicks of the lock, and then the swing."""
    for start, name in (0, "A5"), (0.06 * take.pace, "D5"):
        yield start, 0.8 * take.wood(pitch(name), 0.014)
        yield start, 0.7 * take.burst(2500, 7000, 0.006)
    swing = 0.12 * take.pace
    yield swing, 0.7 * take.thump(pitch("G3"), 0.04)
    yield swing, 0.45 * take.air("C5", "C7", 0.24, attack=0.1)
    for start, note in take.run("C5 G5 E6", 0.04, 0.08, start=swing + 0.03):
        yield start, 0.55 * note
    yield from take.sparkle(4, 0.2, 0.12, 0.25)


def bridge(take: Take) -> Cues:
    """Heel and toe on a hollow plank."""
    for start, name, level in (0, "G3", 1), (0.04 * take.pace, "D4", 0.6):
        yield start, level * take.wood(pitch(name), 0.024)
        yield start, 0.45 * level * take.burst(2500, 6000, 0.006)


def wind(take: Take) -> Cues:
    yield 0, take.air("G5", "G6", 0.26, attack=0.09 * take.pace)
    yield 0.03, 0.4 * take.air("C7", "C8", 0.22, attack=0.1)
    note = pitch("A5") + take.detune
    yield 0.02, 0.2 * fade(glide(note, note + 7, 0.22), 0.1, 0.12)


def skate(take: Take) -> Cues:
    """A blade's hiss, over ice that rings."""
    yield 0, 0.5 * take.air("C8", "G6", 0.24, attack=0.03)
    note = pitch("E6") + take.detune
    yield 0, 0.4 * fade(glide(note, note + 5, 0.2 * take.pace), 0.02, 0.15)
    yield 0, 0.5 * take.glass(pitch("A6"), 0.04)
    yield from take.sparkle(3, 0.04, 0.12, 0.22)


def portal(take: Take) -> Cues:
    """A warble that is drawn upwards, and a pop on arriving."""
    arrival = 0.17 * take.pace
    for name, level in ("C4", 0.8), ("G4", 0.5):
        note = pitch(name) + take.detune
        warble = 0.65 + 0.35 * glide(21, 31, arrival)
        yield 0, level * fade(glide(note, note + 24, arrival) * warble, 0.03, 0.03)
    yield arrival, take.bubble(pitch("C6"), 0.03)
    yield arrival, 0.5 * take.glass(pitch("G6"), 0.06)
    yield from take.sparkle(6, 0.05, 0.2, 0.3)


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[Take], Cues]
    seconds: float
    level: float = 1
    """Its peak, as a share of the loudest."""
    wet: float = 0.3
    drive: float = 0.5
    """Rounds the peaks off, which makes a blast louder with no more headroom."""

    def render(self, take: Take) -> Wave:
        dry = mix(self.recipe(take), self.seconds)
        driven = np.tanh(self.drive * dry / np.abs(dry).max())
        wave = band(np.pad(reverb(driven, 0.9, self.wet), (0, len(dry))), 35, 9000)[: len(dry)]
        wave = fade(wave, 0.002, self.seconds * self.wet + 0.015)
        return np.asarray(wave * self.level * LOUDEST / np.abs(wave).max())


EFFECTS = {
    "click": Effect(click, 0.09, 0.7, wet=0),
    "slide": Effect(slide, 0.18, 0.7, wet=0.1),
    "step": Effect(step, 0.08, 0.5, wet=0),
    "refuse": Effect(refuse, 0.3, 0.8, wet=0.1),
    "special": Effect(special, 0.7, 0.9),
    "shuffle": Effect(shuffle, 0.75, 0.8, wet=0.2),
    "charge": Effect(charge, 0.25, 0.8, wet=0),
    "beam": Effect(beam, 0.6, drive=1.4),
    "boom": Effect(boom, 0.85, drive=2),
    "prism": Effect(prism, 1.1, drive=1),
    "mega": Effect(mega, 1.8, wet=0.2, drive=3.6),
    "crack": Effect(crack, 0.3, 0.9, wet=0.15, drive=1.5),
    "collect": Effect(collect, 0.11, 0.5, wet=0.1),
    "spare": Effect(spare, 0.35, 0.7),
    "praise": Effect(praise, 0.9, drive=1),
    "tick": Effect(tick, 0.11, 0.7, wet=0.1),
    "gem": Effect(gem, 0.55, 0.9),
    "star": Effect(star, 0.8, drive=1.2),
    "win": Effect(win, 2, drive=1),
    "lose": Effect(lose, 1.5, 0.8),
    "key": Effect(key, 0.29, 0.8, wet=0.2),
    "door": Effect(door, 0.42, 0.9, wet=0.2, drive=1),
    "bridge": Effect(bridge, 0.12, 0.65, wet=0.1),
    "wind": Effect(wind, 0.26, 0.65, wet=0.1),
    "glide": Effect(skate, 0.24, 0.6, wet=0.15),
    "portal": Effect(portal, 0.34, 0.85, wet=0.2),
} | {
    f"match{depth + 1}": Effect(partial(match, depth), 0.55, 0.82 + 0.02 * depth, wet=0.15)
    for depth in range(len(CASCADE))
}
