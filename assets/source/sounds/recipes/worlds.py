"""The sounds of what each world puts on a Match board."""

from assets.source.sounds.instruments import harp, pizzicato
from assets.source.sounds.synth import Cues, decay, fade, glide, pitch, ring
from assets.source.sounds.take import Take

BELL_MODES = ((0.5, 0.3, 0.4), (1, 1, 0.3), (1.005, 0.4, 0.3), (1.5, 0.3, 0.2), (2, 0.45, 0.18))
"""A handbell's hum, its note and a twin that beats with it, its fifth and its octave."""


def scuttle(take: Take) -> Cues:
    """Four tiny feet on a plank."""
    for index, name in enumerate(("A5", "E5", "G5", "D5")):
        start = 0.03 * index * take.pace
        level = 1 - 0.15 * index
        yield start, level * take.wood(pitch(name), 0.007)
        yield start, 0.3 * level * take.burst(2500, 6000, 0.004)


def pinch(take: Take) -> Cues:
    """Two clacks of a claw, and a squeak."""
    for start, name in (0, "E5"), (0.05 * take.pace, "A5"):
        yield start, take.wood(pitch(name), 0.012)
        yield start, 0.6 * take.burst(2500, 7000, 0.005)
    yield 0.1 * take.pace, 0.8 * take.bubble(pitch("E6"), 0.04)
    yield from take.sparkle(3, 0.11, 0.08, 0.25)


def snip(take: Take) -> Cues:
    """Blades that slide and shut, and a stem that pops."""
    shut = 0.04 * take.pace
    yield 0, 0.5 * take.air("G6", "C8", 0.05, attack=0.035)
    yield shut, 0.7 * take.burst(3000, 7000, 0.006)
    yield shut, 0.5 * take.glass(pitch("D7"), 0.014)
    yield shut, take.bubble(pitch("D5"), 0.025)


def creep(take: Take) -> Cues:
    """Plucked strings on tiptoe, among leaves that rustle."""
    for index, name in enumerate(("A3", "C4", "D4")):
        start = 0.08 * index * take.pace
        yield start, decay(pizzicato(pitch(name) + take.detune, 0), 0.08)
        yield start, 0.55 * take.burst(2500, 6000, 0.02)


def acorn(take: Take) -> Cues:
    """It plops into a wooden bowl, and bounces twice."""
    yield 0, take.bubble(pitch("G4"), 0.04)
    for start, name, level in (0, "C4", 0.9), (0.09, "C5", 0.5), (0.145, "E5", 0.3):
        yield start * take.pace, level * take.wood(pitch(name), 0.025)
        yield start * take.pace, level * take.burst(2500, 6000, 0.006)


def flow(take: Take) -> Cues:
    """A brook's murmur."""
    yield 0, 0.5 * take.air("C5", "G5", 0.3, attack=0.12)
    yield 0, 0.12 * take.air("G7", "C8", 0.28, attack=0.12)
    for index, name in enumerate(("G4", "D5", "A4", "E5")):
        yield 0.03 + 0.05 * index * take.pace, 0.6 * take.bubble(pitch(name), 0.018)


def bloom(take: Take) -> Cues:
    """A harp opens, petal by petal."""
    for index, name in enumerate(("G4", "D5", "G5", "A5")):
        yield 0.045 * index * take.pace, decay(harp(pitch(name) + take.detune, 0), 0.2)
    yield 0.18 * take.pace, 0.6 * take.glass(pitch("D6"), 0.1)
    yield from take.sparkle(5, 0.16, 0.18, 0.3)


def rise(take: Take) -> Cues:
    """A slide whistle, going up."""
    note = pitch("C5") + take.detune
    seconds = 0.19 * take.pace
    yield 0, fade(glide(note, note + 7, seconds), 0.06, 0.07)
    yield 0, 0.45 * take.air("E7", "C8", 0.22, attack=0.1)
    yield 0.8 * seconds, 0.4 * take.glass(pitch("G6"), 0.03)


def puff(take: Take) -> Cues:
    """A pillow, patted."""
    yield 0, 0.6 * take.bubble(pitch("C4"), 0.035)
    yield 0, take.air("E6", "G5", 0.2, attack=0.025 * take.pace)
    yield 0.02, 0.25 * take.air("C8", "E7", 0.2, attack=0.04)


def glance(take: Take) -> Cues:
    """A ting, and a ricochet."""
    note = pitch("G5") + take.detune
    yield 0, take.glass(pitch("E6"), 0.04)
    yield 0.015, 0.6 * fade(glide(note, note + 17, 0.11 * take.pace), 0.01, 0.07)
    yield from take.sparkle(3, 0.05, 0.1, 0.3)


def bell(take: Take) -> Cues:
    yield 0, ring(pitch("G5") + take.detune, 0.9, BELL_MODES)
    yield 0, 0.5 * take.glass(pitch("G7"), 0.07)
    yield 0, 0.3 * take.burst(2500, 6000, 0.004)


def glass(take: Take) -> Cues:
    """A pane snaps, and its pieces tinkle down."""
    yield 0, 0.9 * take.burst(2000, 7000, 0.012)
    yield 0, 0.8 * take.glass(pitch("A5"), 0.04)
    for start, note in take.run("E7 A6 D7 G6 C7 E6", 0.032, 0.03, start=0.015):
        yield start, 0.55 * note
    yield from take.sparkle(7, 0.02, 0.22, 0.35)


def sweep(take: Take) -> Cues:
    """A soft brush, there and back."""
    back = 0.08 * take.pace
    yield 0, take.air("E6", "E7", 0.11, attack=0.04)
    yield back, 0.7 * take.air("G7", "G6", 0.14, attack=0.03)
    yield back, 0.5 * take.glass(pitch("D6"), 0.035)


def flip(take: Take) -> Cues:
    """Two warbles pass each other, one up and one down, and then all lands."""
    landing = 0.28 * take.pace
    warble = 0.7 + 0.3 * glide(9, 19, landing)
    for name, leap, level in ("C4", 19, 0.8), ("C6", -17, 0.45):
        note = pitch(name) + take.detune
        yield 0, level * fade(glide(note, note + leap, landing) * warble, 0.08, 0.05)
    yield landing, 0.7 * take.thump(pitch("C3"), 0.04)
    yield landing, 0.5 * take.glass(pitch("C6"), 0.06)
    yield from take.sparkle(6, 0.12, 0.25, 0.3)


def flutter(take: Take) -> Cues:
    """Papery wingbeats that climb away."""
    for index, name in enumerate(("E5", "G5", "E5", "A5", "G5", "C6", "A5", "D6")):
        start = 0.031 * index * take.pace
        level = 1 - 0.15 * abs(index - 3)
        yield start, level * take.bubble(pitch(name), 0.01)
        yield start, 0.45 * level * take.burst(1800, 5000, 0.008)
