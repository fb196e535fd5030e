"""Toys: a domino, a drum, a pinwheel and a kite."""

import math

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material
from assets.source.blender.solids import Solid, ball, box, cushion, group, hull, place, tube
from assets.source.charms.paints import EBONY
from assets.source.emblems import paints
from assets.source.emblems.forms import TRIANGLE, around, drum, slab, stroke
from assets.source.pieces.forms import hoop, paired

PIPS = (
    *((-0.14, 0.4), (0, 0.265), (0.14, 0.13)),
    *((-0.13, -0.14), (0.13, -0.14), (-0.13, -0.39), (0.13, -0.39)),
)
CORD_COUNT = 12
SAIL_COLOURS = (paints.PINK, paints.YELLOW, paints.TEAL, paints.PURPLE)
KITE_PANELS = (
    (0.42, 0.36, paints.YELLOW),
    (-0.42, 0.36, paints.PINK),
    (-0.42, -0.54, paints.YELLOW),
    (0.42, -0.54, paints.PINK),
)
"""How far across and up each quarter of the kite reaches, and its colour."""
KITE_TAIL = ((0, -0.54), (0.04, -0.72), (0.3, -0.66), (0.38, -0.42), (0.64, -0.36))


def domino() -> Solid:
    return group(
        box((0.29, 0.54, 0.09), EBONY, 0.07),
        place(stroke([(-0.2, 0), (0.2, 0)], 0.02, paints.POLISHED_GOLD), (0, 0, 0.09)),
        *(place(ball((0.072, 0.072, 0.025), WHITE), (x, y, 0.09)) for x, y in PIPS),
    )


def _cord(index: int) -> Solid:
    """One stretch of the zigzag round the drum."""
    start = 0.2 if index % 2 else -0.2
    path = []
    for share in (0, 0.25, 0.5, 0.75, 1):
        angle = (index + share) * math.tau / CORD_COUNT
        path.append((0.44 * math.sin(angle), start * (1 - 2 * share), 0.44 * math.cos(angle)))
    return tube(path, 0.02, WHITE)


def toy_drum() -> Solid:
    def stick() -> Solid:
        return group(
            tube([(0.14, 0.36, 0.05), (0.46, 0.68, -0.05)], 0.034, paints.WOOD),
            place(ball(0.08, paints.RED), (0.14, 0.36, 0.05)),
        )

    return group(
        place(drum(0.435, 0.4, paints.RED), scale=(1, 0.6, 1)),
        place(drum(0.42, 0.03, paints.matt(paints.CREAM)), (0, 0.23, 0)),
        *(hoop(0.425, 0.055, paints.POLISHED_GOLD, y) for y in (-0.22, 0.22)),
        *(_cord(index) for index in range(CORD_COUNT)),
        paired(stick),
    )


def _sail(material: Material) -> Solid:
    """One sail of the pinwheel: a flat blade, and the fold that curls over it to the pin."""
    flat = outlines.rounded([(-0.04, 0), (0.17, 0.17), (-0.03, 0.56)], 0.02)
    fold = outlines.smoothed([(0.01, 0.6), (-0.3, 0.46), (-0.3, 0.14), (0.01, 0)])
    return group(
        slab(flat, 0.025, 0.02, paints.matt(material)),
        place(cushion(outlines.rounded(fold, 0.012), 0.1, material, 0.03), (0, 0, 0.05)),
    )


def pinwheel() -> Solid:
    return group(
        place(around([_sail(colour) for colour in SAIL_COLOURS]), turn=(0, 0, 38)),
        place(ball(0.085, WHITE), (0, 0, 0.12)),
        place(stroke([(0, 0), (0, -0.74)], 0.048, paints.WOOD), (0, 0, -0.08)),
    )


def kite() -> Solid:
    def bow(material: Material) -> Solid:
        return paired(
            lambda: place(cushion(TRIANGLE, 0.24, material), (-0.085, 0, 0.03), scale=0.17)
        )

    panels = [
        hull([(0, 0, 0.07), (x, 0, 0), (0, y, 0), (0, 0, -0.04)], paints.matt(colour), 0.008)
        for x, y, colour in KITE_PANELS
    ]
    hems = [stroke([(x, 0), (0, y)], 0.032, colour) for x, y, colour in KITE_PANELS]
    corners = ((0.42, 0, 0.02), (0, 0.36, 0.02), (-0.42, 0, 0.02), (0, -0.54, 0.02))
    return group(
        *panels,
        *hems,
        *(tube([(0, 0, 0.07), corner], 0.022, WHITE) for corner in corners),
        stroke(KITE_TAIL, 0.024, paints.ORANGE),
        place(bow(paints.GREEN), (0.2, -0.66, 0), (0, 0, 110)),
        place(bow(paints.RED), (0.48, -0.41, 0), (0, 0, 115)),
    )
