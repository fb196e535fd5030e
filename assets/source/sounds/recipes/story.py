"""The sounds of the Journey's story: its beacons, its creatures and their presents."""

import numpy as np

from assets.source.sounds.instruments import celesta, harp, horn
from assets.source.sounds.synth import Cues, decay, fade, glide, phase, pitch, times
from assets.source.sounds.take import Take


def snuff(take: Take) -> Cues:
    """A puff, a glow that sinks away, and a thread of smoke."""
    note = pitch("E5") + take.detune
    yield 0, 1.3 * take.air("A6", "C5", 0.2, attack=0.03)
    yield 0.02, 0.5 * take.thump(pitch("A2"), 0.04)
    yield 0.04, 0.5 * fade(decay(glide(note, note - 19, 0.42 * take.pace), 0.2), 0.02, 0.2)
    yield 0.08, 0.3 * take.burst(3000, 7000, 0.08)


def kindle(take: Take) -> Cues:
    """A flame rushes up, and catches in a bright chord."""
    caught = 0.5 * take.pace
    for first, last, level in ("G3", "G5", 1.5), ("C5", "C8", 1.1):
        yield 0, level * take.air(first, last, caught + 0.08, attack=caught - 0.02)
    for index, name in enumerate(("G4", "A4", "C5", "D5", "E5", "G5")):
        yield caught * (0.4 + 0.1 * index), (0.12 + 0.06 * index) * take.glass(pitch(name), 0.05)
    yield caught, 0.9 * take.thump(pitch("C3"), 0.09)
    yield from take.run("E5 G5 C6 E6", 0.014, 0.3, start=caught)
    for name in "C4", "G4":
        yield caught, 0.35 * decay(horn(pitch(name) + take.detune, 0.8), 0.6)
        yield caught, 0.4 * harp(pitch(name) + take.detune, 0)
    yield from take.sparkle(16, caught, 0.7, 0.7)


def oil(take: Take) -> Cues:
    """Glugs that climb as the lamp fills, and a last drip on its glass."""
    for index, name in enumerate(("G3", "C4", "E4")):
        start = 0.11 * index * take.pace
        yield start, take.bubble(pitch(name), 0.04)
        yield start + 0.035, 0.35 * take.bubble(pitch(name) + 12, 0.02)
        yield start, 0.16 * take.burst(2000, 6000, 0.015)
    yield 0.32 * take.pace, 0.45 * take.bubble(pitch("A5"), 0.02)
    yield 0.33 * take.pace, 0.25 * take.glass(pitch("A7"), 0.025)


def unwrap(take: Take) -> Cues:
    """Paper crinkles, a lid pops, and something shines inside."""
    opened = 0.24 * take.pace
    for index in range(8):
        start = opened * (index + take.chance.uniform(0, 0.7)) / 9
        yield start, take.chance.uniform(0.5, 1) * take.burst(1200, 5500, 0.01)
    yield 0.06, 0.5 * take.air("C6", "A7", opened - 0.04, attack=0.1)
    yield opened, 1.2 * take.bubble(pitch("G4"), 0.035)
    for index, name in enumerate(("E5", "G5", "C6")):
        yield opened + 0.05 * (index + 1), 0.5 * decay(celesta(pitch(name) + take.detune, 0), 0.2)
    yield from take.sparkle(6, opened + 0.08, 0.24, 0.35)


def chirp(take: Take) -> Cues:
    """One syllable, whose mouth opens as it lilts. Takes differ in note, so talk has a tune."""
    name = "G5" if take.pace == 1 else "A5" if take.pace < 1 else "E5"
    t = times(0.09)
    angle = phase(pitch(name), -4 * np.exp(-t / 0.014) + 25 * take.detune * (t / 0.09) ** 3)
    mouth = np.sin(np.pi * t / 0.09)
    overtones = 0.45 * np.sin(2 * angle) + 0.15 * np.sin(3 * angle) + 0.13 * np.sin(5 * angle)
    yield 0, fade(np.sin(angle) + mouth * overtones, 0.012, 0.04)


def boing(take: Take) -> Cues:
    """A spring, which wobbles as it rises."""
    t = times(0.42)
    wobble = 3.5 * np.exp(-t / 0.22) * np.sin(2 * np.pi * 15 * t / take.pace)
    angle = phase(pitch("G4") + take.detune, wobble - 12 * np.exp(-t / 0.07))
    twang = np.sin(angle + 1.6 * take.shine * np.exp(-t / 0.15) * np.sin(2 * angle))
    yield 0, fade(decay(twang, 0.17), 0.004, 0.12)
    yield 0, 0.5 * take.wood(pitch("C4"), 0.015)
    yield 0.004, 0.35 * take.glass(pitch("G7"), 0.025)
