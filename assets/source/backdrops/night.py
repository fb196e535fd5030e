"""Night flight: a sea of moonlit cloud seen from above, with far beacons on its hilltops."""

import numpy as np

from assets.source.kit.canvas import Canvas, Point

from .lighting import bloom, is_tall
from .night_clouds import HORIZON, bank, tower, wisp
from .night_hills import hilltop, lit_lighthouse, lit_pagoda, lit_windmill, spark
from .night_moth import moth
from .night_sky import sky

BANKS = 9
"""The number of rows of cloud, from the horizon to the foot of the picture."""
HILLTOPS = (
    (1, 0.4, 0.17, spark),
    (1, 0.71, 0.15, spark),
    (2, 0.57, 0.22, spark),
    (4, 0.31, 0.46, lit_windmill),
    (4, 0.88, 0.7, lit_pagoda),
    (6, 0.125, 1, lit_lighthouse),
)
"""The bank that each stands behind, its x as a share of the width, its size and its beacon."""


def paint(c: Canvas) -> None:
    """Paint from far to near. The middle is left empty, since cards stand there."""
    moon = (c.width - 160, 150) if is_tall(c) else (c.width - 235, 205)
    scale = 0.72 if is_tall(c) else 1
    sky(c, moon, 108 * scale)
    with c.at(*moon, scale):
        for x, y, size in ((-70, 128, 0.62), (105, 108, 0.95)):
            with c.at(x, y, size):
                wisp(c)
    towers(c, moon)
    for number in range(BANKS):
        nearness = number / (BANKS - 1)
        level = HORIZON + 315 * nearness**1.8
        for behind, across, size, beacon in HILLTOPS:
            if behind == number:
                with c.at(across * c.width, level - 22 * size, size * scale):
                    hilltop(c, beacon, haze=0.55 * (1 - size))
        bank(c, level, nearness, moon)
    bloom(c, 0.14, "#0c0c58")


def towers(c: Canvas, moon: Point) -> None:
    """Tall clouds on the horizon, which frame the picture at both sides."""
    scale = float(np.clip(c.width / 1600, 0.6, 1.15))
    for edge, inwards, heights in ((0, 1, (330, 170, 75)), (c.width, -1, (270, 150, 60))):
        for step, height in enumerate(heights):
            x = edge + inwards * scale * (10 + 190 * step)
            tower(c, x, 230 * scale, height * scale, moon)


def paint_life(c: Canvas, frame: int) -> None:
    """A pale moth."""
    beat = (1, 0.7, 0.3, 0.65)[frame]
    with c.at(540, 640 + 25 * beat, 1, -10):
        moth(c, beat)
