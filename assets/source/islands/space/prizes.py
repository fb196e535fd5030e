"""What flies to the moonlets: five prizes, the star that wakes, and what drifts by."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, cushion, group, lathe, place, torus, tube
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.dioramas.space.craft import FIN, PANE
from assets.source.dioramas.space.finishes import (
    LUMINOUS,
    NEON,
    ORANGE,
    RED,
    STEEL,
    TEAL,
    WINDOW,
    graded,
)
from assets.source.dioramas.space.outpost import CELLS, UPRIGHT, hoop
from assets.source.emblems.forms import STAR, arc, around, disc, drum, plump_star, stroke
from assets.source.islands.space.observatory import COBALT, HULL
from assets.source.islands.space.wilds import GEM

INK = paint("#482018", 0.8)
GLINT = light("#ffffff")
STARLIGHT = ("#ff9c10", "#ffc820", "#ffe048", "#fff090")


def _porthole(radius: float) -> Solid:
    return group(torus(radius, radius * 0.24, BRASS), ball((radius, radius, radius * 0.4), PANE))


def lander() -> Solid:
    """A cabin on four legs, beside its flag."""
    legs = [
        group(
            tube([(0.3, 0.55, 0), (0.58, 0.45, 0), (0.68, 0.05, 0)], 0.04, STEEL),
            place(drum(0.13, 0.035, RED), (0.68, 0.04, 0)),
        )
        for _ in range(4)
    ]
    return group(
        place(around(legs, UPRIGHT), turn=(0, 45, 0)),
        place(ball((0.46, 0.2, 0.46), BRASS, 4), (0, 0.5, 0)),
        place(ball((0.44, 0.42, 0.42), HULL, 2.4), (0, 0.98, 0)),
        hoop(0.41, 0.045, 0.74, RED),
        place(_porthole(0.18), (0, 1.12, 0.37), (-25, 0, 0)),
        place(drum(0.17, 0.05, RED), (0, 1.4, 0)),
        tube([(0, 1.4, 0), (0, 2, 0)], 0.02, STEEL),
        place(box((0.2, 0.14, 0.015), TEAL, 0.012), (0.2, 1.85, 0)),
        place(plump_star(BRASS), (0.2, 1.85, 0.02), scale=0.18),
    )


def orrery() -> Solid:
    parts = [
        place(drum(0.5, 0.07, COBALT), (0, 0.07, 0)),
        lathe([(0.34, 0.12), (0.1, 0.3), (0.07, 1)], BRASS),
        place(graded(ball(0.28, LUMINOUS), STARLIGHT), (0, 1.25, 0)),
    ]
    planets = (
        (0.5, 1, 200, RED, 0.13),
        (0.72, 0.8, 320, COBALT, 0.18),
        (0.72, 0.8, 110, TEAL, 0.14),
    )
    for reach, y, bearing, material, radius in planets:
        arm = group(
            tube([(0, y - 0.3, 0), (reach, y - 0.25, 0), (reach, y, 0)], 0.025, BRASS),
            place(ball(radius, material), (reach, y + radius, 0)),
        )
        parts += [place(arm, turn=(0, bearing, 0)), hoop(reach, 0.025, y, BRASS)]
    return group(*parts)


def _wing(columns: int) -> Solid:
    cells = [
        place(box((0.075, 0.085, 0.015), CELLS[(column + row) % 3 + 1], 0.01), (x, y, 0.02))
        for column, x in enumerate((np.arange(columns) - (columns - 1) / 2) * 0.17)
        for row, y in enumerate((-0.095, 0.095))
    ]
    return group(box((columns * 0.085 + 0.02, 0.21, 0.02), BRASS, 0.015), *cells)


def station() -> Solid:
    """A round cabin in a ring of windows, between two solar wings."""
    windows = [place(ball((0.04, 0.05, 0.07), WINDOW, 3), (0.63, 0.02, 0)) for _ in range(14)]
    craft = group(
        ball((0.44, 0.5, 0.44), HULL),
        hoop(0.54, 0.11, 0, TEAL),
        around(windows, UPRIGHT),
        place(_porthole(0.13), (0, 0.3, 0.35), (-38, 0, 0)),
        place(drum(0.16, 0.05, ORANGE), (0, 0.5, 0)),
        tube([(0, 0.4, 0), (0, 1, 0)], 0.02, STEEL),
        place(ball(0.06, RED), (0, 1, 0)),
        lathe([(0, -1.1), (0.18, -0.6), (0.26, -0.35)], ORANGE),
        stroke([(-1, 0), (1, 0)], 0.04, STEEL),
        *(place(_wing(4), (x, 0, 0.05), (-40, 0, 90), 1.1) for x in (-0.98, 0.98)),
    )
    return group(place(craft, turn=(-14, 0, -10)))


def great_rocket() -> Solid:
    fin = outlines.rounded(FIN, 0.018) * 2 + (0, 0.12)
    fins = [cushion(fin, 0.08, RED) for _ in range(4)]
    ship = group(
        lathe([(0.2, 0.1), (0.4, 0.35), (0.56, 1.1), (0.52, 1.75), (0.4, 2.15)], HULL),
        lathe([(0.41, 2.13), (0.32, 2.45), (0.14, 2.75), (0, 2.9)], RED),
        hoop(0.41, 0.035, 2.13, BRASS),
        hoop(0.48, 0.05, 0.7, TEAL),
        place(around(fins, UPRIGHT), turn=(0, 35, 0)),
        place(_porthole(0.2), (0, 1.68, 0.5), (-8, 0, 0)),
        place(plump_star(BRASS), (0, 1.12, 0.54), scale=0.34),
        place(ball(0.06, BRASS), (0, 2.9, 0)),
    )
    return group(place(ship, (0, 0.05, 0), (-8, 0, 0)))


def smiling_star() -> Solid:
    body = graded(cushion(STAR * 2, 0.4, LUMINOUS), STARLIGHT)
    mouth = outlines.rounded(arc(0.17, 180, 360), 0.03)
    parts = [
        body,
        place(cushion(mouth, 0.03, INK), (0, -0.12, 0.39)),
        place(ball((0.09, 0.045, 0.02), paint("#ff6878", 0, 0.5)), (0, -0.23, 0.415)),
    ]
    for side in (-1, 1):
        parts += [
            place(ball((0.095, 0.135, 0.05), INK), (side * 0.26, 0.12, 0.37)),
            place(ball(0.036, GLINT), (side * 0.26 - 0.03, 0.18, 0.41)),
            place(ball((0.12, 0.075, 0.03), paint("#ff8858", 0, 0.5)), (side * 0.44, -0.1, 0.345)),
        ]
    for x, y, size in ((-1.05, 0.95, 0.2), (1, 1, 0.15), (1.2, -0.4, 0.2), (-1.2, -0.35, 0.12)):
        parts.append(place(cushion(outlines.star(4, size, size * 0.3), 0.02, GLINT, 0), (x, y, 0)))
    return group(place(group(place(group(*parts), turn=(0, 0, 8))), turn=(-40, 0, 0)))


def satellite() -> Solid:
    craft = group(
        ball((0.16, 0.22, 0.16), HULL, 3),
        hoop(0.165, 0.03, -0.08, ORANGE),
        place(disc(0.06, 0.02, NEON), (0, 0.06, 0.16)),
        stroke([(-0.3, 0), (0.3, 0)], 0.025, STEEL),
        *(place(_wing(2), (x, 0, 0)) for x in (-0.44, 0.44)),
        stroke([(0, 0.2), (0, 0.4)], 0.014, STEEL),
        place(ball(0.04, RED), (0, 0.4, 0)),
    )
    return group(place(craft, turn=(-30, 0, 24)))


def comet() -> Solid:
    tails = [
        graded(
            stroke([(0, 0), (0.5, 0.2 + y), (reach, 0.52 + 2 * y)], (0.13, 0.08, 0.01), LUMINOUS),
            hues,
        )
        for y, reach, hues in (
            (0.06, 0.8, ("#ffffff", "#58e0f8", "#58e0f840")),
            (0, 1.15, ("#fff8c0", "#ffd040", "#ff904040")),
            (-0.08, 1, ("#ffffff", "#ff90a8", "#ff90a840")),
        )
    ]
    head = place(plump_star(paint("#ffd830", 0.6, 0.55)), (0, 0, 0.15), (0, 0, 20), 0.48)
    return group(place(group(*tails, head), turn=(-44, 0, 0)))


def dock() -> Solid:
    """A pad that hovers on a jet, with its deck at y = 0."""
    lamps = [place(ball(0.05, NEON), (0.82, -0.15, 0)) for _ in range(14)]
    flame = lathe([(0, -1.9), (0.16, -1.45), (0.22, -1.1)], GEM)
    return group(
        place(drum(0.82, 0.12, HULL), (0, -0.14, 0)),
        hoop(0.76, 0.06, -0.28, ORANGE),
        around(lamps, UPRIGHT),
        lathe([(0.3, -1.15), (0.22, -0.95), (0.55, -0.7), (0.74, -0.28)], STEEL),
        hoop(0.28, 0.045, -1.13, ORANGE),
        graded(flame, ("#38b8f880", "#58e8f8", "#ffffff")),
    )
