"""The harbour's beacon."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, group, lathe, place, torus, tube
from assets.source.dioramas.harbour import chandlery
from assets.source.dioramas.harbour.chandlery import RED, WHITE
from assets.source.dioramas.kit import fittings, masonry
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.emblems.forms import arc, drum, slab
from assets.source.islands.kit.lens import lens

GALLERY = 3.3
LENS = (0, GALLERY + 0.82, 0.5)
STRIPES = ("#f03428", "#fff8f0") * 2 + ("#f03428",)
NAVY = paint("#28407c", 0.5, 0.32)
STONE = paint("#d8c8c0")


def _girth(height: float) -> float:
    return 0.86 - 0.15 * height + 0.014 * height**2


def _lamp_room(is_lit: bool) -> Solid:
    """The gallery, the lamp and its dome, from the gallery's floor."""
    glass = light("#ffc840") if is_lit else paint("#5078b0", 1)
    parts = [
        lathe([(0.5, -0.35), (0.56, -0.15), (0.76, -0.04)], WHITE),
        drum(0.82, 0.07, NAVY),
        place(torus(0.77, 0.03, WHITE), (0, 0.27, 0), (90, 0, 0)),
        place(drum(0.5, 0.12, RED), (0, 0.15, 0)),
        place(drum(0.46, 0.55, glass), (0, 0.75, 0)),
        lathe([(0, 1.28), (0.66, 1.26), (0.56, 1.42), (0.42, 1.72), (0, 1.86)], RED),
        place(ball(0.11, BRASS), (0, 1.92, 0)),
        place(lens(0.43, is_lit), (0, LENS[1] - GALLERY, LENS[2])),
    ]
    for x, z in outlines.circle(18) * 0.77:
        parts.append(tube([(x, 0, z), (x, 0.27, z)], 0.024, WHITE))
    for x, z in outlines.circle(6) * 0.48:
        parts.append(tube([(x, 0.2, z), (x, 1.3, z)], 0.035, WHITE))
    return group(*parts)


def lighthouse(is_lit: bool) -> Solid:
    profile = [(_girth(height), height) for height in np.linspace(0.25, GALLERY - 0.2, 6)]
    porch = np.array([(0.34, 0), *arc(0.34, 0, 180, (0, 0.5)), (-0.34, 0)])
    parts = [
        chandlery.banded(profile, STRIPES),
        place(_lamp_room(is_lit), (0, GALLERY, 0)),
        place(slab(porch, 0.2, 0.05, WHITE), (0, 0, 0.72)),
        place(fittings.gate_door(is_lit), (0, 0.03, 0.94), scale=1.55),
    ]
    for step, (x, z) in enumerate(outlines.circle(14) * 0.84):
        block = masonry.stone((0.13, 0.19, 0.2), STONE)
        parts.append(place(block, (x, 0.15, z), (0, -step * 360 / 14, 0)))
    pane = light("#ffd060") if is_lit else paint("#3858a0", 1)
    for height in (1.66, 2.26):
        porthole = group(ball((0.13, 0.13, 0.04), pane), torus(0.14, 0.035, BRASS))
        parts.append(place(porthole, (0, height, _girth(height) + 0.01), (-12, 0, 0)))
    return group(*parts)
