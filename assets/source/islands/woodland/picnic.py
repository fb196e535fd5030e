"""The hedgehog's wish: her three little ones, safe at a picnic."""

import itertools

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.hills.sprigs import dome, sprigs
from assets.source.dioramas.kit.paints import paint, ramp
from assets.source.emblems.forms import arc, drum, stroke
from assets.source.islands.woodland.creatures import INK, eye
from assets.source.islands.woodland.timber import CREAM, PALE_WOOD, WOOD

FUR = paint("#ffd4a0", glow=0.42)
BLUSH = paint("#ff9088", glow=0.45)
BERRY = paint("#e82838", 0.8, 0.36)
QUILL = np.array(((0.26, 0), (0.27, 0.35), (0.16, 0.75), (0, 1)))
CHECKS = ("#fff4e4", "#f89888", "#e83c3c")


def _hoglet(bib: str) -> Solid:
    """It sits up, with its paws in the air."""
    outward = dome(110, -0.75)
    outward = outward[outward[:, 2] < 0.42]
    coat = ramp(0.5 + outward[:, 2] * 0.6 + 0.2 * outward[:, 1], ("#6c3418", "#a85c28", "#d08840"))
    parts = [
        sprigs(QUILL, outward * (0.27, 0.3, 0.2) + (0, 0.48, -0.02), outward, 0.21, coat),
        place(ball((0.29, 0.26, 0.24), FUR), (0, 0.52, 0.06)),
        place(ball((0.21, 0.2, 0.18), FUR), (0, 0.18, 0.06)),
        place(torus(0.17, 0.05, paint(bib, glow=0.4)), (0, 0.29, 0.09), (100, 0, 0)),
        place(ball((0.09, 0.065, 0.08), FUR), (0, 0.48, 0.27)),
        place(ball((0.04, 0.03, 0.03), INK), (0, 0.5, 0.35)),
        place(stroke(arc(0.055, 205, 335), 0.011, INK), (0, 0.45, 0.315)),
    ]
    for side in (-1, 1):
        parts += [
            place(eye(0.048), (side * 0.115, 0.57, 0.27)),
            place(ball((0.05, 0.035, 0.02), BLUSH), (side * 0.19, 0.47, 0.24), (0, side * 35, 0)),
            place(ball((0.065, 0.065, 0.04), FUR), (side * 0.22, 0.71, 0.16)),
            place(ball((0.035, 0.035, 0.02), BLUSH), (side * 0.22, 0.71, 0.19)),
            tube([(side * 0.16, 0.24, 0.14), (side * 0.3, 0.33, 0.22)], 0.05, FUR),
            place(ball((0.07, 0.08, 0.06), WOOD), (side * 0.14, 0.04, 0.22)),
        ]
    return group(place(group(*parts), (0, 0.08, 0), (-26, 0, 0)))


def _cake() -> Solid:
    return group(
        drum(0.32, 0.02, paint("#68c8e8", 0.5, 0.4)),
        place(drum(0.24, 0.08, PALE_WOOD), (0, 0.1, 0)),
        place(drum(0.25, 0.04, CREAM), (0, 0.19, 0)),
        *(place(ball(0.045, BERRY), (x, 0.25, z)) for x, z in outlines.circle(6) * 0.16),
    )


def _basket() -> Solid:
    return group(
        lathe([(0, 0), (0.17, 0), (0.22, 0.2)], PALE_WOOD),
        place(torus(0.21, 0.03, WOOD), (0, 0.2, 0), (90, 0, 0)),
        stroke(arc(0.21, 0, 180, (0, 0.22)), 0.022, WOOD),
        *(place(ball(0.085, BERRY), (x, 0.21, z)) for x, z in outlines.circle(3) * 0.09),
    )


def picnic() -> Solid:
    squares = []
    for column, row in itertools.product(range(9), range(7)):
        square = box(
            (0.122, 0.015, 0.112), paint(CHECKS[2 - column % 2 - row % 2], glow=0.32), 0.006
        )
        squares.append(place(square, ((column - 4) * 0.24, 0.015, (row - 3) * 0.22)))
    return group(
        place(group(*squares), turn=(0, 7, 0)),
        place(_hoglet("#38a8e8"), (-0.76, 0, 0.05), (0, 18, 4), 1.02),
        place(_hoglet("#ffc828"), (0, 0, -0.45), scale=1.1),
        place(_hoglet("#20b088"), (0.76, 0, 0), (0, -18, -4), 0.98),
        place(_cake(), (0, 0.04, 0.36)),
        place(_basket(), (0.62, 0.03, 0.62), scale=0.85),
    )
