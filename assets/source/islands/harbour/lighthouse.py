"""The harbour's beacon."""

from itertools import pairwise
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.harbour.chandlery import RED, WHITE
from assets.source.dioramas.kit import fittings, masonry
from assets.source.dioramas.kit.paints import BRASS, dimmed, light, paint
from assets.source.emblems.forms import arc, drum, slab
from assets.source.islands.kit.lens import lens

GALLERY = 3.05
LENS = (0, GALLERY + 0.84, 0.58)
STRIPES = (paint("#e82c24", 0.5), paint("#f8ece4", 0.3, 0.28))
DOME = ((0, 1.42), (0.54, 1.42), (0.5, 1.68), (0.28, 1.94), (0, 2.02))
NAVY = paint("#28407c", 0.5, 0.32)
STONE = paint("#c8b8b8")


def _girth(height: float) -> float:
    return 0.86 - 0.15 * height + 0.014 * height**2


def _tower() -> Solid:
    """Five stripes, each of three courses, with a brick standing proud here and there."""
    parts = []
    for course, (foot, top) in enumerate(pairwise(np.linspace(0.25, GALLERY - 0.2, 16))):
        stripe, low, high = STRIPES[course // 3 % 2], _girth(foot), _girth(top)
        profile = [
            (low - 0.015, foot),
            (low, foot + 0.015),
            (high, top - 0.015),
            (high - 0.015, top),
        ]
        parts.append(lathe(profile, stripe, 0))
        brick = box((0.11, 0.07, 0.04), dimmed(stripe, 0.92), 0.025)
        laid = group(place(brick, (0, (foot + top) / 2, low - 0.025)))
        parts.append(place(laid, turn=(0, (-1) ** course * uniform(26, 66), 0)))
    return group(*parts)


def _lamp_room(is_lit: bool) -> Solid:
    """The gallery, the lamp and its dome, from the gallery's floor."""
    glass = light("#e87818") if is_lit else paint("#5078b0", 1)
    parts = [
        lathe([(0.5, -0.35), (0.56, -0.15), (0.76, -0.04)], WHITE),
        drum(0.82, 0.07, NAVY),
        place(torus(0.77, 0.03, WHITE), (0, 0.27, 0), (90, 0, 0)),
        place(drum(0.5, 0.12, RED), (0, 0.15, 0)),
        place(drum(0.46, 0.62, glass), (0, 0.82, 0)),
        lathe(DOME, STRIPES[0]),
        place(torus(0.54, 0.05, BRASS), (0, 1.42, 0), (90, 0, 0)),
        tube([(0, 2, 0), (0, 2.42, 0)], 0.022, BRASS),
        place(slab([(0, 0.1), (0.36, 0), (0, -0.1)], 0.015, 0.012, BRASS), (0, 2.3, 0)),
        place(ball(0.11, BRASS), (0, 2.08, 0)),
        place(lens(0.45, is_lit), (0, LENS[1] - GALLERY, LENS[2])),
    ]
    for x, z in outlines.circle(18) * 0.77:
        parts.append(tube([(x, 0, z), (x, 0.27, z)], 0.024, WHITE))
    for x, z in outlines.circle(8) * 0.48:
        if z < 0.2:
            parts.append(tube([(x, 0.2, z), (x, 1.4, z)], 0.035, WHITE))
        rib = [(x * radius / 0.48, y, z * radius / 0.48) for radius, y in DOME[1:]]
        parts.append(tube(rib, 0.022, RED))
    return group(*parts)


def lighthouse(is_lit: bool) -> Solid:
    porch = np.array([(0.34, 0), *arc(0.34, 0, 180, (0, 0.5)), (-0.34, 0)])
    parts = [
        _tower(),
        place(_lamp_room(is_lit), (0, GALLERY, 0)),
        place(slab(porch, 0.2, 0.05, STONE), (0, 0, 0.8)),
        place(fittings.gate_door(is_lit), (0, 0.03, 1.03), scale=1.55),
    ]
    for step, (x, z) in enumerate(outlines.circle(14) * 0.84):
        if z < 0.8:
            block = masonry.stone((0.13, 0.19, 0.2), STONE)
            parts.append(place(block, (x, 0.15, z), (0, -step * 360 / 14, 0)))
    pane = light("#ffd060") if is_lit else paint("#3858a0", 1)
    for height in (1.55, 2.07):
        porthole = group(ball((0.13, 0.13, 0.04), pane), torus(0.14, 0.035, BRASS))
        parts.append(place(porthole, (0, height, _girth(height) + 0.01), (-12, 0, 0)))
    return group(*parts)
