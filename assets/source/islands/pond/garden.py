"""The pond's waterfall, bamboo, raked sand and floating lanterns."""

from dataclasses import replace
from random import choice, uniform

import numpy as np

from assets.source.blender.solids import Solid, ball, box, group, lathe, place
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import DYED, UNLIT, light, paint, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.garden import TIMBER, VERMILION
from assets.source.dioramas.pond.islets import BAMBOO
from assets.source.dioramas.pond.shapes import boulder, graded, sheet
from assets.source.dioramas.pond.water import ripples

FALLING = ("#28b0c0", "#50d0d4", "#a0f0ec", "#f4ffff")
SPRAY = paint("#f0ffff", glow=0.5)
JOINT = 0.32


def waterfall(height: float) -> Solid:
    """A spring at that height runs south over the origin, and falls to y = 0."""
    across = np.linspace(-1, 1, 41)[None, :]
    along = np.linspace(-1, 1, 61)[:, None]
    fall = along.clip(0)
    z = np.where(along < 0, along * 1.3, 1.15 * fall**0.7) + 0.1 * (1 - across**2)
    x = across * (0.36 + 0.14 * fall) + 0.16 * np.sin(along.clip(None, 0) * 4)
    y = (height + 0.04) * (1 - fall**2) + 0 * across
    streaks = np.convolve(generator().random(42), (0.5, 0.5), "valid")
    froth = 0.15 + streaks * (0.2 + 0.7 * np.sqrt(fall)) + 0.3 * fall**3
    froth = froth + 0.25 * np.exp(-(((along - 0.15) / 0.08) ** 2)) + 0.3 * across**8
    parts = [
        sheet(x, y, z, ramp(froth, FALLING), replace(UNLIT, glow=0.5)),
        place(ripples(0.6, 3, 0.16), (0, 0, 1.3)),
    ]
    for east in np.linspace(-0.55, 0.55, 12):
        parts.append(place(ball(uniform(0.08, 0.17), SPRAY), (east, 0.02, uniform(1.2, 1.45))))
    for row in range(0, 34, 7):
        for column in (0, -1):
            size = uniform(0.13, 0.2)
            stone = boulder((size, size * 1.2, size), choice((0, 0.3)))
            parts.append(place(stone, (x[row, column] * 1.2, height - 0.03, z[row, column])))
    for east, size in ((-0.25, 0.3), (0.45, 0.27), (0.1, 0.4)):
        stone = boulder((size, size * 1.6, size * 0.8), 0.15)
        parts.append(place(stone, (east, height, -0.95 - size)))
    return group(*parts)


def _cane(joints: int) -> Solid:
    profile = [(0.06, 0), (0.045, 0.03), (0.045, JOINT - 0.03), (0.06, JOINT), (0, JOINT)]
    parts = []
    for joint in range(joints):
        parts.append(place(graded(lathe(profile, DYED, 1), BAMBOO), (0, joint * JOINT, 0)))
    for joint in range(joints - 1, joints + 1):
        for angle in range(0, 360, 52):
            leaf = place(ball((0.18, 0.014, 0.06), paint(choice(BAMBOO[1:])), 1.5), (0.2, 0, 0))
            parts.append(place(group(leaf), (0, joint * JOINT, 0), (0, angle + 40 * joint, -8)))
    return group(*parts)


def bamboo() -> Solid:
    canes = ((-0.26, 0.05, 4), (-0.1, -0.14, 6), (0.12, -0.08, 5), (0.27, 0.08, 4), (0, 0.16, 3))
    return group(*(place(_cane(joints), (x, 0, z), (-5, 0, -x * 26)) for x, z, joints in canes))


def floating_lantern() -> Solid:
    return group(
        box((0.15, 0.04, 0.15), VERMILION, 0.03),
        place(ball((0.12, 0.15, 0.12), light("#f8a848"), 4), (0, 0.17, 0)),
        place(box((0.08, 0.02, 0.08), VERMILION, 0.015), (0, 0.32, 0)),
        ripples(0.27, 1),
        lamp_mark((0, 0.25, -0.1)),
    )


def tea_table() -> Solid:
    """A red bench under a paper parasol."""
    shade = lathe([(0.5, 0), (0.26, 0.13), (0, 0.2)], paint("#f04830", 0.2, 0.36))
    return group(
        place(box((0.42, 0.1, 0.16), VERMILION, 0.04), (0.1, 0.1, 0.12)),
        place(ball((0.08, 0.065, 0.08), SPRAY), (0.25, 0.26, 0.12)),
        lathe([(0.025, 0), (0.02, 1.16), (0, 1.18)], TIMBER, 0),
        place(shade, (0, 0.92, 0), (-12, 0, 8)),
        place(floating_lantern(), (-0.52, -0.01, 0.15)),
    )
