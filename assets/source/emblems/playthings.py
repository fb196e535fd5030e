"""Things from a toy box: a die, pawns, letters, a cottage, a globe, a flag, a feather, a gift."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material
from assets.source.blender.solids import (
    Solid,
    ball,
    box,
    cushion,
    group,
    lathe,
    place,
    skin,
    torus,
)
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, drum, slab, stroke
from assets.source.emblems.glyphs import glyph

GLOBE_RADIUS = 0.42
CONTINENTS = (
    [(-0.33, 0.2), (-0.3, 0.06), (-0.16, 0), (-0.08, 0.12), (0.02, 0.22), (-0.06, 0.35)],
    [(-0.2, -0.02), (-0.22, -0.16), (-0.12, -0.24), (-0.08, -0.38), (0.05, -0.14), (-0.03, -0.03)],
    [(0.12, 0.3), (0.09, 0.06), (0.2, -0.02), (0.22, -0.28), (0.39, -0.06), (0.35, 0.2)],
)
FLAG_RIPPLE = 0.035


def die() -> Solid:
    def face(spots: outlines.PointsLike) -> Solid:
        return group(
            *(place(ball((0.1, 0.1, 0.035), WHITE), (x * 0.23, y * 0.23, 0.5)) for x, y in spots)
        )

    return group(
        ball(0.515, paints.RED, 7),
        face([(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)]),
        place(face([(-1, -1), (0, 0), (1, 1)]), turn=(0, 90, 0)),
        place(face([(-0.8, 0.8), (0.8, -0.8)]), turn=(-90, 0, 0)),
    )


def _pawn(material: Material) -> Solid:
    body = [(0, -0.5), (0.33, -0.5), (0.33, -0.34), (0.2, -0.12), (0.11, 0.06), (0, 0.06)]
    return group(
        lathe(body, material, 3),
        place(ball(0.25, material), (0, 0.22, 0)),
        place(torus(0.14, 0.045, WHITE), (0, -0.02, 0), (90, 0, 0)),
    )


def pawns() -> Solid:
    return group(
        place(_pawn(paints.YELLOW), (0.24, 0.04, -0.3)), place(_pawn(paints.RED), (-0.2, 0, 0.3))
    )


def letters() -> Solid:
    return group(
        place(glyph("A", paints.RED), (-0.28, 0, 0), (0, 0, 4), (1, 1.1, 1.2)),
        place(glyph("a", paints.YELLOW), (0.37, -0.05, 0.16), (0, 0, -5), (0.95, 1, 1.2)),
    )


def cottage() -> Solid:
    walls = [(-0.35, -0.42), (0.35, -0.42), (0.35, 0.08), (0, 0.38), (-0.35, 0.08)]
    roof = [(-0.5, 0.03), (0, 0.45), (0.5, 0.03), (0.52, 0.06), (0, 0.51), (-0.52, 0.06)]
    door = [(-0.11, -0.42), (0.11, -0.42), *arc(0.11, 0, 180, (0, -0.18))]
    return group(
        slab(walls, 0.24, 0.04, paints.CREAM),
        slab(roof, 0.32, 0.065, paints.RED),
        place(box((0.075, 0.14, 0.075), paints.ORANGE), (0.3, 0.42, 0.1)),
        place(slab(door, 0.04, 0.03, paints.TEAL), (0, 0, 0.24)),
        place(ball(0.028, GOLD), (0.06, -0.27, 0.29)),
        place(torus(0.085, 0.028, GOLD), (0, 0.13, 0.25)),
        place(ball((0.085, 0.085, 0.03), paints.BLUE), (0, 0.13, 0.24)),
        place(box((0.5, 0.055, 0.32), paints.GREEN, 0.05), (0, -0.47, 0)),
        *(place(ball(0.12, paints.GREEN), (x, -0.36, 0.22)) for x in (-0.35, 0.35)),
    )


def _continent(coast: outlines.PointsLike) -> Solid:
    """Land in low relief on the front of the globe."""
    outline = outlines.rounded(coast, 0.025)
    middle = outline.mean(axis=0)
    rings = []
    for spread, height in ((1, 0), (0.97, 0.02), (0.88, 0.03), (0.6, 0.03), (0.3, 0.03), (0, 0.03)):
        ring = middle + (outline - middle) * spread
        depths = np.sqrt(GLOBE_RADIUS**2 - (ring**2).sum(axis=1))
        rings.append(np.column_stack((ring, depths)) * (1 + height / GLOBE_RADIUS))
    return skin(rings, paints.GREEN)


def globe() -> Solid:
    foot = [(0, -0.7), (0.3, -0.7), (0.28, -0.61), (0.06, -0.58), (0.05, -0.5), (0, -0.5)]
    return group(
        ball(GLOBE_RADIUS, paints.BLUE),
        *(_continent(coast) for coast in CONTINENTS),
        stroke(arc(0.5, -125, 65), 0.048, paints.POLISHED_GOLD),
        lathe(foot, paints.POLISHED_GOLD),
    )


def flag() -> Solid:
    pennant = outlines.rounded([(-0.38, -0.36), (0.56, 0), (-0.38, 0.36)], 0.012)
    cloth = cushion(pennant, 0.11, paints.RED)
    for vertex in cloth.data.vertices:
        ripple = FLAG_RIPPLE * np.sin(vertex.co.x * 8)
        vertex.co.y -= ripple
        vertex.co.z -= ripple
    return group(
        place(cloth, (0.39, 0.14, 0)),
        stroke([(0, -0.5), (0, 0.5)], 0.052, paints.POLISHED_GOLD),
        place(ball(0.09, paints.POLISHED_GOLD), (0, 0.54, 0)),
        place(drum(0.22, 0.06, paints.GREEN), (0, -0.52, 0)),
    )


def feather() -> Solid:
    vane = [
        *((0, -0.42), (0.2, -0.3), (0.26, -0.14), (0.13, -0.14), (0.28, -0.02), (0.27, 0.2)),
        *((0.15, 0.16), (0.24, 0.32), (0.14, 0.54), (-0.06, 0.7), (-0.2, 0.44), (-0.26, 0.16)),
        *((-0.13, 0.02), (-0.27, 0.04), (-0.24, -0.2), (-0.14, -0.34)),
    ]
    shaft = [(-0.05, -0.68), (0.02, -0.3), (0.03, 0.1), (-0.02, 0.46)]
    return group(
        cushion(outlines.rounded(vane, 0.005, 200), 0.08, paints.PINK, 0.05),
        place(stroke(shaft, (0.045, 0.036, 0.016), paints.YELLOW), (0, 0, 0.075)),
    )


def gift() -> Solid:
    """A wrapped present, with a ribbon and a bow."""

    def wrapped(half_width: float, half_height: float) -> Solid:
        over, tall = half_width + 0.012, half_height + 0.012
        return group(
            box((half_width, half_height, half_width), paints.PURPLE, 0.06),
            box((0.085, tall, over), paints.YELLOW, 0.04),
            box((over, tall - 0.001, 0.085), paints.YELLOW, 0.04),
        )

    loop = [(0, 0), (0.12, 0.25), (0.36, 0.32), (0.42, 0.1), (0.22, 0.01), (0, 0)]
    loops = [
        place(
            stroke(outlines.smoothed(loop, 1), (0.04, 0.06, 0.04), paints.YELLOW),
            turn=(0, turn, 0),
            scale=(1, 1, 2),
        )
        for turn in (0, 180)
    ]
    knot = place(ball((0.1, 0.095, 0.13), paints.YELLOW, 2.4), (0, 0.04, 0.02))
    return group(
        wrapped(0.36, 0.28),
        place(wrapped(0.41, 0.09), (0, 0.27, 0)),
        place(group(*loops, knot), (0, 0.4, 0), (0, 20, 0)),
    )
