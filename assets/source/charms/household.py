"""Things about the house: yarn, soap, a bell and a painter's palette."""

import math

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, cushion, group, lathe, place, torus
from assets.source.charms.forms import cloud
from assets.source.charms.paints import BIRCH, SOAP, WOOL
from assets.source.emblems import paints
from assets.source.emblems.forms import TRIANGLE, arc, oblong, pad, rim, slab, stroke
from assets.source.emblems.lights import DROP
from assets.source.emblems.tokens import GLINT
from assets.source.pieces.forms import hoop, paired

STRAND = 0.04
WINDINGS = ((0.35, 9, (10, 0, 70)), (0.385, 5, (-25, 0, 5)), (0.42, 4, (20, 0, -52)))
"""The radius, number of strands and turn of each layer of the yarn, from the inside."""
BUBBLES = ((0.27, 0.36, 0.15), (-0.05, 0.48, 0.1), (0.46, 0.12, 0.075))
FOAM = ((-0.3, 0.12, 0.13), (-0.13, 0.17, 0.11), (-0.42, 0.01, 0.09), (0, 0.13, 0.075))
DABS = (
    (-0.33, -0.14, paints.RED),
    (-0.33, 0.12, paints.YELLOW),
    (-0.11, 0.27, paints.GREEN),
    (0.16, 0.26, paints.BLUE),
    (-0.1, -0.27, paints.PURPLE),
)


def _winding(radius: float, count: int) -> Solid:
    """Strands of wool, side by side round the equator of a ball."""
    heights = (np.arange(count) - (count - 1) / 2) * STRAND * 1.9
    return group(*(hoop(math.sqrt(radius**2 - y**2), STRAND, WOOL, y) for y in heights))


def yarn() -> Solid:
    def needle() -> Solid:
        return group(
            stroke([(0, -0.1), (0, 0.62)], 0.028, paints.YELLOW),
            place(ball(0.06, paints.YELLOW), (0, 0.64, 0)),
        )

    loose_end = [(-0.1, -0.38), (0.2, -0.5), (0.46, -0.46), (0.44, -0.3), (0.6, -0.24)]
    return group(
        ball(0.35, WOOL),
        *(place(_winding(radius, count), turn=turn) for radius, count, turn in WINDINGS),
        stroke(loose_end, STRAND, WOOL),
        *(place(needle(), turn=(0, 0, lean)) for lean in (-28, -52)),
    )


def _bubble() -> Solid:
    return group(
        ball((0.95, 0.95, 0.4), paints.GLASS),
        torus(0.94, 0.08, paints.SKY),
        place(stroke(arc(0.6, 100, 170), (0.08, 0.14, 0.08), GLINT), (0, 0, 0.35)),
    )


def soap() -> Solid:
    bar = group(
        pad((0.48, 0.3, 0.16), SOAP, 0.16),
        place(rim(oblong(0.3, 0.15, 0.13), 0.022, SOAP), (0, 0, 0.155)),
    )
    return group(
        place(bar, (0, -0.14, 0), (-38, -8, 12)),
        place(cloud(FOAM, WHITE), (0, -0.05, 0.1)),
        *(place(_bubble(), (x, y, 0.1), scale=size) for x, y, size in BUBBLES),
    )


def bell() -> Solid:
    wall = [(0.44, -0.32), (0.31, -0.2), (0.28, 0.1), (0.21, 0.32), (0, 0.35)]

    def loop() -> Solid:
        return place(cushion(TRIANGLE, 0.24, paints.RED), (0.2, 0.04, 0), (0, 0, 194), 0.32)

    bow = group(paired(loop), place(ball(0.075, paints.RED), (0, 0, 0.05)))
    return group(
        lathe(wall, paints.POLISHED_GOLD, 3),
        hoop(0.42, 0.05, paints.POLISHED_GOLD, -0.32),
        place(ball((0.4, 0.02, 0.4), paints.DARK_WOOD), (0, -0.32, 0)),
        place(ball(0.115, paints.POLISHED_GOLD), (0.06, -0.42, 0.1)),
        place(bow, (0, 0.37, 0.1)),
    )


def _pierced(board: Solid, hole: Points) -> Solid:
    """Cut an outline out of a slab. Returns the slab."""
    spline = board.data.splines.new("POLY")
    spline.use_cyclic_u = True
    spline.points.add(len(hole) - 1)
    for point, (x, y) in zip(spline.points, hole, strict=True):
        point.co = (x, y, 0, 1)
    return board


def palette() -> Solid:
    notch = [(0.2, -0.4), (0.16, -0.2), (0.3, -0.16), (0.5, -0.18)]
    outline = outlines.rounded([*arc(1, 0, 272) * (0.52, 0.43), *notch], 0.016)
    thumb_hole = outlines.circle(32) * 0.115 + (0.3, 0.03)
    dabs = [place(ball((0.11, 0.1, 0.06), colour), (x, y, 0.05)) for x, y, colour in DABS]
    brush = group(
        stroke([(0, -0.48), (0, 0)], (0.03, 0.045), paints.RED),
        stroke([(0, 0), (0, 0.08)], 0.05, paints.STEEL),
        place(lathe(DROP, paints.PINK), (0, 0.18, 0), scale=0.19),
    )
    return group(
        _pierced(slab(outline, 0.05, 0.04, BIRCH), thumb_hole),
        *dabs,
        place(brush, (0.13, -0.17, 0.14), (0, 0, 44)),
    )
