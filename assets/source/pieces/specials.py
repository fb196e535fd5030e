"""The rocket, the bomb, the prism, and the chains that are laid over a gem."""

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
BOMB_MIDDLE = (-0.07, -0.07)
LOBE_COUNT = 6
LINKS_IN_A_CHAIN = 9


def rocket(colour: int, degrees: float) -> Solid:
    """A line gem: a stout rocket, turned from upright. Its belly is left bare for a sign."""
    paint = gems.MATERIALS[colour]
    belly = ((0, -0.35), (0.24, -0.35), (0.28, -0.25), (0.285, 0.15), (0.27, 0.22), (0, 0.22))
    nose = ((0, 0.2), (0.33, 0.19), (0.32, 0.26), (0.17, 0.41), (0.03, 0.51), (0, 0.52))
    fin = outlines.rounded(((0.2, -0.33), (0.47, -0.53), (0.47, -0.22), (0.22, 0)), 0.018)
    flame = ((0, -0.52), (0.04, -0.5), (0.18, -0.43), (0.17, -0.33))
    parts = [lathe(belly, paint), lathe(nose, paint), lathe(flame, SPARK)]
    for radius, y, band in (0.29, 0.2, WHITE), (0.245, -0.33, GOLD):
        parts.append(place(torus(radius, 0.042, band), (0, y, 0), (90, 0, 0)))
    for turn in 0, 180:
        parts.append(place(cushion(fin, 0.1, paint, melt=0.03), turn=(0, turn, 0)))
    return place(group(*parts), (0, -0.005, 0), (0, 0, degrees), 0.97)


def bomb(colour: int) -> Solid:
    """A round bomb with its fuse alight. Its face is left bare for a sign."""
    collar = lathe(((0.16, 0.36), (0.16, 0.5), (0.15, 0.52), (0, 0.52)), BLACK)
    ring = place(torus(0.165, 0.034, GOLD), (0, 0.41, 0), (90, 0, 0))
    fuse = tube(((0, 0.5, 0), (0, 0.58, 0.05), (0, 0.65, 0.1)), 0.036, WHITE)
    flash = outlines.rounded(outlines.star(7, 0.16, 0.08), 0.006, 140)
    spark = group(cushion(flash, 0.04, SPARK), place(ball(0.06, WHITE), (0, 0, 0.03)))
    body = ball(0.435, gems.MATERIALS[colour])
    parts = group(body, ring, collar, fuse, place(spark, (0, 0.63, 0.2)))
    return place(parts, (*BOMB_MIDDLE, 0), (0, 0, -44))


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
