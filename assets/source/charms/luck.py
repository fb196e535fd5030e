"""Lucky things: a clover, a horseshoe, a coin and dice."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, cushion, group, place, torus
from assets.source.emblems import paints
from assets.source.emblems.forms import HEART, arc, around, disc, plump_star, slab, stroke
from assets.source.emblems.lights import BRASS
from assets.source.emblems.playthings import die
from assets.source.emblems.staging import View, turned
from assets.source.emblems.tokens import sparkle
from assets.source.pieces.forms import paired
from assets.source.pieces.gems import VEIN

NAIL_ANGLES = (160, 194, 230, 270, 310, 346, 20)


def clover() -> Solid:
    def leaf() -> Solid:
        return group(
            place(cushion(HEART, 0.2, paints.GREEN, 0.045), (0, 0.29, 0), scale=(0.42, 0.54, 0.5)),
            place(stroke([(0, 0.08), (0, 0.3)], (0.02, 0.01), VEIN), (0, 0, 0.09)),
        )

    stem = stroke([(0, 0), (0, -0.4), (-0.14, -0.62)], (0.03, 0.048), paints.GREEN)
    return group(
        place(around([leaf() for _ in range(4)]), turn=(0, 0, 45)),
        place(stem, (0, 0, -0.08)),
        ball(0.05, VEIN),
    )


def horseshoe() -> Solid:
    """It opens upward, to hold its luck."""
    outer = outlines.smoothed(arc(1, 130, 410) * (0.42, 0.48))
    inner = outlines.smoothed(arc(1, 412, 128) * (0.29, 0.35) + (0, 0.03))
    angles = np.radians(NAIL_ANGLES)
    holes = [
        place(ball((0.042, 0.042, 0.012), paints.matt(paints.DARK_WOOD), 3), (x, y, 0.068))
        for x, y in zip(0.355 * np.cos(angles), 0.41 * np.sin(angles) + 0.012, strict=True)
    ]

    def heel() -> Solid:
        return place(box((0.14, 0.06, 0.09), paints.POLISHED_GOLD), (0.27, 0.37, 0), (0, 0, 16))

    return group(slab([*outer, *inner], 0.07, 0.06, paints.POLISHED_GOLD), paired(heel), *holes)


def coin() -> Solid:
    return group(
        place(disc(0.495, 0.09, BRASS), (0, 0, -0.03)),
        place(torus(0.45, 0.055, paints.POLISHED_GOLD), (0, 0, 0.06)),
        place(plump_star(paints.YELLOW), (0, 0, 0.07), scale=(0.55, 0.55, 0.4)),
        place(sparkle(), (0.42, 0.3, 0.2), scale=0.3),
    )


def dice() -> Solid:
    return group(
        place(turned(die(), View(-32, 28, -16)), (0.48, 0.44, -1.2)),
        place(turned(die(), View(-20, 22, 12)), (-0.48, -0.38, 0)),
    )
