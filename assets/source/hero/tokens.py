"""Models what floats beside Pip's head, about the head's middle."""

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, group, lathe, place, tube

STAR = Material(Tones("#ffc030", "#f08c08", "#ffb010", "#ffd428", "#fff078"), 0.3, 0.7, 0.62)
WATER = Material(Tones("#70e0ff", "#1870e0", "#2898f8", "#58c8ff", "#b8f0ff"))


def stars() -> Solid:
    outline = outlines.rounded(outlines.star(5, 1, 0.52), 0.012)
    spots = ((-0.68, 0.34, 0.115, 16), (-0.84, 0.1, 0.06, -14), (0.74, 0.18, 0.075, -18))
    return group(
        *(
            place(cushion(outline, 0.4, STAR), (x, y, 0), (0, 0, turn), size)
            for x, y, size, turn in spots
        )
    )


def sweat() -> Solid:
    drop = lathe(((0, -0.07), (0.06, -0.065), (0.066, 0), (0.02, 0.06), (0, 0.115)), WATER)
    return group(place(drop, (-0.43, 0.16, 0.5), (0, 0, -12)))


def question() -> Solid:
    hook = ((-0.07, 0.07), (-0.05, 0.15), (0.07, 0.15), (0.08, 0.05), (0, 0.01), (0, -0.05))
    line = tube([(x, y, 0) for x, y in hook], 0.031, WHITE)
    dot = place(ball(0.036, WHITE), (0, -0.145, 0))
    return group(place(group(line, dot), (-0.68, 0.42, 0), (0, 0, 14)))


def snores() -> Solid:
    corners = ((-1, 1, 0), (1, 1, 0), (-1, -1, 0), (1, -1, 0))
    letters = []
    for x, y, size in ((-0.6, 0.26, 0.04), (-0.68, 0.46, 0.055), (-0.57, 0.72, 0.075)):
        strokes = (tube(corners[index : index + 2], 0.36, WHITE) for index in range(3))
        letters.append(place(group(*strokes), (x, y, 0), (0, 0, 12), size))
    return group(*letters)


TOKENS = {"stars": stars, "sweat": sweat, "question": question, "snores": snores}
