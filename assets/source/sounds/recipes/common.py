"""The sounds of the menus, of a plain move, and of a result."""

from assets.source.sounds.instruments import celesta, harp, marimba
from assets.source.sounds.synth import Cues, pitch
from assets.source.sounds.take import Take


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
