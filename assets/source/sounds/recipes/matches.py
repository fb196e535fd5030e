"""The sounds of Match's cascades and specials."""

from assets.source.sounds.instruments import pad
from assets.source.sounds.synth import Cues, decay, fade, glide, pitch
from assets.source.sounds.take import Take

CASCADE = ("C5 G5", "D5 A5", "E5 C6", "G5 D6", "A5 E6", "C6 G6", "D6 A6")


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
