"""The sounds of a maze's tricks."""

from assets.source.sounds.synth import Cues, fade, glide, pitch
from assets.source.sounds.take import Take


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
