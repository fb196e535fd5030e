"""The sounds of Match's bosses."""

from assets.source.sounds.synth import Cues, fade, glide, pitch
from assets.source.sounds.take import Take


def ouch(take: Take) -> Cues:
    """A bonk, and a squeaky toy that yelps up and wobbles down."""
    yield 0, take.wood(pitch("G3"), 0.035)
    yield 0, 0.6 * take.burst(2000, 6000, 0.008)
    yelp = 0.07 * take.pace
    groan = 0.2 * take.pace
    wobble = 0.7 + 0.3 * glide(14, 8, groan)
    for name, level in ("A4", 0.7), ("A5", 0.4), ("E6", 0.2 * take.shine):
        note = pitch(name) + take.detune
        yield 0.03, level * fade(glide(note, note + 7, yelp), 0.015, 0.015)
        yield 0.02 + yelp, level * fade(glide(note + 7, note - 5, groan) * wobble, 0.015, 0.1)
    yield from take.sparkle(4, 0.06, 0.2, 0.3)


def throw(take: Take) -> Cues:
    """A heave, and a whistle through the air."""
    note = pitch("G4") + take.detune
    yield 0, take.bubble(pitch("G3"), 0.035)
    yield 0.02, 0.7 * take.air("G5", "C8", 0.24, attack=0.12)
    yield 0.03, 0.45 * fade(glide(note, note + 17, 0.2 * take.pace), 0.06, 0.1)
    yield from take.sparkle(2, 0.16, 0.08, 0.2)


def splash(take: Take) -> Cues:
    """A deep plunge, its spray, and the drops that fall back."""
    yield 0, 1.2 * take.bubble(pitch("G3"), 0.07)
    yield 0.015, 0.7 * take.burst(700, 4500, 0.06)
    for index, name in enumerate(("E5", "C6", "G5", "D6", "A5")):
        level = 0.6 - 0.08 * index
        yield (0.1 + 0.05 * index) * take.pace, level * take.bubble(pitch(name), 0.02)


def thunder(take: Take) -> Cues:
    """A crackle, and a roll on toy kettledrums that dies away."""
    yield 0, 0.6 * take.burst(1500, 6000, 0.025)
    for index, name in enumerate(("A2", "E3", "C3", "D3", "A2", "C3", "A2")):
        start = (0.02 + 0.07 * index) * take.pace
        level = 0.78**index
        yield start, level * take.thump(pitch(name), 0.07)
        yield start, 0.8 * level * take.burst(120, 700, 0.07)
    yield from take.sparkle(6, 0.01, 0.2, 0.3)
