"""Small things that several bosses share."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import Solid, cushion, group, lathe, place

WATER = Material(Tones("#70e8ff", "#1070d8", "#209cf0", "#48ccfc", "#c0f4ff"), glow=0.55)
STARLIGHT = Material(Tones("#fff0a0", "#ffc840", "#ffe070", "#fff8c0", "#ffffff"), glow=0.75)
TWINKLE = outlines.rounded(outlines.star(4, 1.15, 0.42), 0.012)
DROP_PROFILE = ((0, -1), (0.8, -0.9), (1.15, 0), (0.5, 1), (0.05, 1.9), (0, 1.9))
FOREGROUND = 0.5
"""A depth that is in front of every boss."""


def flipped(path: PointsLike, side: int) -> Points:
    """A path on the right as it is, or its mirror image if `side` is -1."""
    points = np.array(path, dtype=float)
    points[:, 0] *= side
    return points


def twinkles(spots: PointsLike) -> Solid:
    """Sparks of light, from the x, y and radius of each."""
    return group(
        *(
            place(cushion(TWINKLE, 0.3, STARLIGHT, 0.02), (x, y, FOREGROUND), (0, 0, 12), radius)
            for x, y, radius in spots
        )
    )


def drops(spots: PointsLike) -> Solid:
    """Drops of water, from the x, y, radius and turn of each."""
    return group(
        *(
            place(lathe(DROP_PROFILE, WATER), (x, y, FOREGROUND), (0, 0, turn), radius)
            for x, y, radius, turn in spots
        )
    )
