"""Things from a garden: a peacock's feather, a toadstool, shears and a spade."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE
from assets.source.blender.solids import Solid, ball, cushion, group, lathe, place
from assets.source.charms.forms import spot
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, disc, drum, slab, stroke
from assets.source.pieces.forms import blade, paired, symmetric

BARBS = (
    (-0.36, 0.3, 52),
    (-0.27, 0.42, 44),
    (-0.16, 0.52, 37),
    (-0.03, 0.56, 31),
    (0.1, 0.54, 22),
    (0.2, 0.54, 9),
)
"""The height on the shaft, the length and the lean of each barb of the feather."""
EYE_RINGS = (
    (0.235, 0.3, paints.YELLOW),
    (0.18, 0.27, paints.PURPLE),
    (0.13, 0.25, paints.SKY),
    (0.08, 0.24, paints.NAVY),
)
"""The radius, height and colour of each ring of the feather's eye."""
CAP_SPOTS = (
    (0.11, -8, 30),
    (0.09, -52, 22),
    (0.1, 40, 20),
    (0.085, 38, 58),
    (0.085, -50, 60),
    (0.07, 80, 30),
)
"""The size, yaw and rise of each spot on the toadstool."""


def peacock_feather() -> Solid:
    def barbs() -> Solid:
        side = []
        for index, (height, length, lean) in enumerate(BARBS):
            colour = paints.GREEN if index < 2 else paints.TEAL
            barb = cushion(blade(0.085, length), 0.04, colour)
            side.append(place(barb, (0, height, 0.006 * index), (0, 0, -lean)))
        return group(*side)

    eye = [
        place(ball((radius, radius * 1.15, 0.04), colour), (0, height, 0.07 + 0.025 * index))
        for index, (radius, height, colour) in enumerate(EYE_RINGS)
    ]
    shaft = stroke([(-0.04, -0.66), (0, -0.36), (0, 0.06)], (0.03, 0.042, 0.024), paints.YELLOW)
    return group(paired(barbs), *eye, place(shaft, (0, 0, 0.06)))


def toadstool() -> Solid:
    dome = [(0, -0.06), (0.42, -0.1), *arc(0.5, -4, 90)]
    stalk = [(0, -0.52), (0.24, -0.52), (0.24, -0.32), (0.16, -0.1), (0.16, 0), (0, 0)]
    spots = [spot(size, 0.5, yaw, rise, WHITE) for size, yaw, rise in CAP_SPOTS]
    tufts = [
        place(cushion(blade(0.05, 0.24), 0.04, paints.GREEN), (x, -0.52, 0.2), (0, 0, lean))
        for x, lean in ((-0.16, 50), (-0.15, 12), (0.16, -48))
    ]
    return group(
        place(group(lathe(dome, paints.RED), *spots), scale=(1, 0.88, 1)),
        lathe(stalk, paints.CREAM),
        *tufts,
    )


def shears() -> Solid:
    def half() -> Solid:
        back = outlines.smoothed([(0.05, -0.08), (0.2, 0.1), (0.17, 0.44), (-0.01, 0.62)])
        return group(
            slab([(-0.04, -0.08), *back, (-0.03, 0.2)], 0.035, 0.025, paints.STEEL),
            stroke([(0, 0), (0, -0.26)], 0.042, paints.STEEL),
            stroke([(0, -0.28), (0, -0.6)], (0.085, 0.11), paints.GREEN),
            place(drum(0.1, 0.035, paints.YELLOW), (0, -0.23, 0)),
        )

    return group(
        place(half(), (0, 0, 0.03), (0, 0, -26)),
        place(half(), (0, 0, -0.03), (0, 0, 26), (-1, 1, 1)),
        place(disc(0.07, 0.04, paints.RED), (0, 0.01, 0.07)),
    )


def spade() -> Solid:
    edge = outlines.smoothed([(0.1, -0.68), (0.31, -0.54), (0.3, -0.14)])
    outline = outlines.rounded(symmetric(-0.74, edge, -0.14), 0.008)
    grip = np.array([(0, 0.3), (0.15, 0.38), (0.17, 0.58)])
    return group(
        cushion(outline, 0.06, paints.STEEL, 0.03, 0.6),
        place(stroke([(0, -0.42), (0, -0.04)], (0.03, 0.08), paints.STEEL), (0, 0, 0.035)),
        place(stroke([(0, -0.04), (0, 0.3)], 0.068, paints.WOOD), (0, 0, 0.02)),
        paired(lambda: stroke(grip, 0.052, paints.RED)),
        stroke([(-0.16, 0.58), (0.16, 0.58)], 0.062, paints.RED),
    )
