"""The woodland's small animals."""

import numpy as np

from assets.source.blender.solids import Solid, ball, group, lathe, place, torus, tube
from assets.source.dioramas.kit.paints import paint
from assets.source.emblems.forms import stroke
from assets.source.islands.woodland.timber import CREAM, DARK_WOOD, WOOD

INK = paint("#201020", 1)
GLINT = paint("#ffffff", glow=0.7)
BILL = paint("#ff8c20", 0.4, 0.4)


def eye(radius: float) -> Solid:
    glint = place(ball(radius * 0.36, GLINT), (-radius * 0.3, radius * 0.4, radius * 0.5))
    return group(ball((radius, radius * 1.15, radius * 0.6), INK), glint)


def owl() -> Solid:
    parts = [
        place(ball((0.23, 0.28, 0.2), paint("#b8743c")), (0, 0.28, 0)),
        place(ball((0.15, 0.15, 0.1), paint("#f8d8a0", glow=0.4)), (0, 0.18, 0.12)),
        place(ball((0.03, 0.05, 0.04), BILL), (0, 0.32, 0.21)),
    ]
    for side in (-1, 1):
        parts += [
            place(ball((0.1, 0.1, 0.05), CREAM), (side * 0.095, 0.39, 0.15)),
            place(eye(0.05), (side * 0.09, 0.39, 0.195)),
            place(ball((0.06, 0.17, 0.12), DARK_WOOD), (side * 0.21, 0.22, 0)),
            tube([(side * 0.12, 0.48, 0), (side * 0.2, 0.62, 0)], (0.07, 0.015), WOOD),
        ]
    return group(place(group(*parts), turn=(-25, 0, 0)))


def snail(colour: str) -> Solid:
    turns = np.linspace(0, 11, 30)
    coil = np.column_stack((np.cos(turns), np.sin(turns))) * turns[:, None] / 75
    body = [(-0.28, 0.04, 0), (0.1, 0.04, 0), (0.24, 0.1, 0), (0.25, 0.3, 0)]
    skin = paint("#b8dc58", 0.4, 0.38)
    return group(
        tube(body, (0.03, 0.08, 0.085), skin),
        place(ball((0.2, 0.2, 0.12), paint(colour, 0.6, 0.38)), (-0.04, 0.25, 0)),
        place(stroke(coil, 0.018, CREAM), (-0.04, 0.25, 0.11)),
        *(tube([(0.25, 0.3, 0), (x, 0.47, 0)], (0.015, 0.028), skin) for x in (0.19, 0.32)),
        place(eye(0.024), (0.27, 0.31, 0.08)),
    )


def butterfly() -> Solid:
    parts = [stroke([(0, -0.12), (0, 0.12)], (0.02, 0.035), DARK_WOOD)]
    for side in (-1, 1):
        for x, y, size, colour in ((0.15, 0.08, 0.14, "#38a8ff"), (0.11, -0.1, 0.1, "#78d8ff")):
            wing = ball((size, size * 0.8, 0.015), paint(colour, glow=0.5))
            parts.append(place(wing, (side * x, y, 0), (0, 0, side * y * 400)))
            parts.append(place(ball((0.035, 0.035, 0.02), GLINT), (side * x * 1.3, y * 1.3, 0.01)))
        parts.append(stroke([(0, 0.12), (side * 0.06, 0.23)], 0.008, DARK_WOOD))
    return group(place(group(*parts), turn=(-44, 0, -18)))


def _duck(colour: str) -> Solid:
    down = paint(colour, glow=0.4)
    return group(
        place(ball((0.24, 0.15, 0.16), down), (0, 0.07, 0)),
        place(lathe([(0.1, 0), (0, 0.2)], down), (0.15, 0.1, 0), (0, 0, -55)),
        place(ball((0.14, 0.08, 0.05), down), (0.04, 0.13, 0.13), (0, 0, 15)),
        place(ball(0.115, down), (-0.16, 0.3, 0.02)),
        place(ball((0.08, 0.028, 0.055), BILL), (-0.29, 0.28, 0.04)),
        place(eye(0.022), (-0.19, 0.35, 0.115)),
        place(torus(0.25, 0.018, GLINT), (0, 0, 0.02), (90, 0, 0), (1.2, 0.9, 1)),
    )


def ducks() -> Solid:
    young = [place(_duck("#ffd838"), at, scale=0.55) for at in ((0.2, 0, 0.3), (0.5, 0, 0.05))]
    return group(place(_duck("#fff8ec"), (-0.25, 0, 0), scale=1.05), *young)
