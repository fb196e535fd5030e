"""The prism, and the badges that are laid over a gem."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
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
    tube,
)
from assets.source.pieces import gems

STEEL = Material(Tones("#b8c8f0", "#343c68", "#606c9c", "#a4b2d8", "#eef4ff"), 0.3, 0.8, 0.42)
BLACK = Material(Tones("#7868e0", "#0c0a24", "#181440", "#302c68", "#6060a8"))
SPARK = Material(Tones("#ff6a10", "#ff5a10", "#ff7a10", "#ffa018", "#ffc828"), coat=0, glow=0.9)
LOBE_COUNT = 6
LINKS_IN_A_CHAIN = 9


def arrow(degrees: float) -> Solid:
    """A line gem's badge: a rocket with a nose at each end, which points along its line."""
    halves = []
    for turn in 90, -90:
        body = lathe(((0.115, 0), (0.112, 0.12), (0.09, 0.26)), BLACK)
        band = place(torus(0.108, 0.024, GOLD), (0, 0.085, 0), (90, 0, 0))
        nose = lathe(((0, 0.21), (0.21, 0.19), (0.2, 0.26), (0.05, 0.47), (0, 0.51)), WHITE, 3)
        collar = place(torus(0.175, 0.034, GOLD), (0, 0.22, 0), (90, 0, 0))
        halves.append(place(group(body, band, nose, collar), turn=(0, 0, turn)))
    return place(group(*halves), (0, -0.02, 0), (0, 0, degrees))


def bomb() -> Solid:
    """A bomb's badge, with its fuse alight."""
    collar = lathe(((0.085, 0.19), (0.085, 0.3), (0.08, 0.31), (0, 0.31)), GOLD)
    fuse = tube(((0, 0.3, 0), (0, 0.38, 0.02), (0.03, 0.43, 0.05)), 0.028, WHITE)
    flash = outlines.rounded(outlines.star(7, 0.19, 0.085), 0.006, 140)
    spark = group(cushion(flash, 0.04, SPARK), place(ball(0.058, WHITE), (0, 0, 0.03)))
    band = place(torus(0.24, 0.03, GOLD), turn=(104, 0, 0), scale=(1, 1, 1.5))
    parts = group(ball(0.25, BLACK), band, collar, fuse, place(spark, (0.04, 0.45, 0.1)))
    return place(parts, (0.02, -0.09, 0), (0, 0, -32))


def chains() -> Solid:
    """Two chains that cross from corner to corner, and the padlock on them."""
    links = []
    for degrees in 45, -45:
        row = []
        for index, x in enumerate(np.linspace(-0.58, 0.58, LINKS_IN_A_CHAIN)):
            roll = 78 if index % 2 else 0
            row.append(place(torus(0.046, 0.02, STEEL), (x, 0, 0), (roll, 0, 0), (1.45, 1, 1)))
        links.append(place(group(*row), turn=(0, 0, degrees)))
    padlock = group(
        place(torus(0.08, 0.027, STEEL), (0, 0.11, 0)),
        box((0.14, 0.115, 0.06), STEEL, 0.05),
        place(ball((0.036, 0.036, 0.01), BLACK), (0, 0.02, 0.06)),
        place(box((0.017, 0.04, 0.01), BLACK, 0.008), (0, -0.025, 0.06)),
    )
    return group(*links, place(padlock, (0, -0.04, 0.14)))


def prism() -> Solid:
    """A ball that is twisted from every colour, under a white twinkle."""
    across = np.linspace(0, 1, 14)
    lobes = []
    for index in range(LOBE_COUNT):
        rings = []
        for tilt in np.linspace(2.2, 0.01, 40):
            turns = (index + across) * 2 * np.pi / LOBE_COUNT + tilt * 1.05
            radii = 0.44 + 0.055 * np.sin(across * np.pi).clip(0) ** 0.6 * np.sin(tilt) ** 0.5
            flat = np.sin(tilt) * np.column_stack((np.cos(turns), np.sin(turns)))
            arc = radii[:, None] * np.column_stack((flat, np.full_like(turns, np.cos(tilt))))
            rings.append(np.vstack((arc, arc[::-1] * 0.9)))
        lobes.append(skin(rings, gems.MATERIALS[index + 1]))
    twinkle = outlines.rounded(outlines.star(4, 0.3, 0.105), 0.012)
    return group(*lobes, place(cushion(twinkle, 0.09, WHITE, melt=0.02), (0, 0, 0.5)))
