"""Bark, doors, windows and lanterns: what the woodland's homes are made of."""

from collections.abc import Sequence

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.kit.paints import BRASS, light, paint, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.shapes import polar, sheet
from assets.source.emblems.forms import arc, disc, drum, slab, stroke

BARK = ("#582820", "#985028", "#c87838", "#e8a458")
WOOD = paint("#a45c2c")
DARK_WOOD = paint("#64341c")
PALE_WOOD = paint("#e8b470", glow=0.34)
CREAM = paint("#fff0d4", glow=0.4)
FLAME = light("#ffc850")


def bole(profile: Sequence[tuple[float, float]], ribs: int, twist: float = 0.3) -> Solid:
    """A furrowed trunk, from points of radius and height that run upward."""
    radii, heights = (axis[:, None] for axis in outlines.smoothed(profile, 3).T)
    _shares, angles = polar(1, ribs * 10)
    wander = angles + twist * heights / 3 + 0.07 * np.sin(3 * angles + 2.6 * heights)
    ridge = np.abs(np.sin(ribs * wander / 2)) ** 0.6
    reach = radii * (0.9 + 0.12 * ridge)
    shares = ridge * (0.72 + 0.2 * np.sin(5 * wander + heights))
    return sheet(reach * np.sin(angles), heights, reach * np.cos(angles), ramp(shares, BARK))


def rings(radius: float) -> Solid:
    """The sawn top of a trunk."""
    shades = (PALE_WOOD, paint("#c88c4c"))
    sizes = enumerate((1, 0.74, 0.64, 0.36, 0.26))
    return group(*(drum(radius * size, 0.02 + 0.003 * n, shades[n % 2]) for n, size in sizes))


def door(colour: str) -> Solid:
    shape = np.array([(0.15, 0), *arc(0.15, 0, 180, (0, 0.26)), (-0.15, 0)])
    return group(
        slab(shape, 0.05, 0.01, paint(colour, 0.2, 0.36)),
        place(stroke(shape * (1.15, 1.06), 0.038, WOOD), (0, 0, 0.04)),
        place(disc(0.05, 0.02, FLAME), (0, 0.29, 0.05)),
        place(ball(0.025, BRASS), (0.08, 0.16, 0.07)),
        place(ball((0.22, 0.04, 0.13), paint("#c0b4b4"), 3), (0, 0.01, 0.13)),
        lamp_mark((0, 0.35, 0.1)),
    )


def window(radius: float, is_lit: bool = True) -> Solid:
    bars = ((radius, 0.012, 0.045), (0.012, radius, 0.045))
    return group(
        disc(radius, 0.035, FLAME if is_lit else paint("#3858a0", 1)),
        place(torus(radius, radius * 0.26, WOOD), (0, 0, 0.025)),
        *(box(sides, WOOD, 0.005) for sides in bars),
    )


def acorn(is_lit: bool = False) -> Solid:
    """It hangs from the origin, and is 0.3 long. Lit, it is a lantern."""
    nut = [(0, -0.32), (0.08, -0.28), (0.125, -0.18), (0.11, -0.08)]
    return group(
        lathe(nut, FLAME if is_lit else paint("#e09838", 0.6)),
        lathe([(0.1, -0.13), (0.15, -0.12), (0.11, -0.04), (0, -0.02)], DARK_WOOD),
        tube([(0, -0.04, 0), (0, 0.04, 0)], 0.018, DARK_WOOD),
    )


def lamp_post() -> Solid:
    crook = [(0, 0, 0), (-0.04, 0.5, 0), (0, 1.02, 0), (0.2, 1.08, 0), (0.26, 0.9, 0)]
    return group(
        tube(crook, (0.065, 0.045, 0.028), WOOD),
        place(acorn(True), (0.26, 0.88, 0), (-42, 0, 0), 1.3),
        lamp_mark((0.26, 0.55, 0)),
    )


def log(half_length: float, radius: float) -> Solid:
    """It lies from west to east."""
    trunk = bole([(radius, -half_length), (radius, 0), (radius, half_length)], 8)
    ends = [place(rings(radius * 0.92), (0, y, 0)) for y in (-half_length, half_length)]
    return group(place(group(trunk, *ends), (0, radius * 0.9, 0), (0, 0, 90)))


def woodpile() -> Solid:
    stack = ((-0.2, 0), (0, 0), (0.2, 0), (-0.1, 0.17), (0.1, 0.17), (0, 0.34))
    return group(*(place(log(0.22, 0.1), (x, y, 0), (0, 90, 0)) for x, y in stack))
