"""The harbour's gate."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, group, lathe, place, torus, tube
from assets.source.dioramas.harbour import chandlery
from assets.source.dioramas.harbour.chandlery import IRON, RED, WHITE
from assets.source.dioramas.kit import fittings, masonry
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import arc, drum, slab

STRIPES = ("#fff8f0", "#f03428") * 3
TOWER = ((0.35, -0.12), (0.335, 0.06), (0.305, 0.22), (0.272, 0.37), (0.24, 0.52), (0.21, 0.65))
GALLERY = 0.76
STONE = paint("#b0a4b8")


def _lamp_room() -> Solid:
    """The gallery, the lamp and its dome, from the gallery's floor."""
    parts = [
        drum(0.255, 0.026, IRON),
        place(torus(0.235, 0.012, WHITE), (0, 0.085, 0), (90, 0, 0)),
        place(ball((0.14, 0.15, 0.14), light("#ffd848"), 4), (0, 0.13, 0)),
        place(ball((0.055, 0.07, 0.03), light("#fffce8")), (0, 0.14, 0.125)),
        lathe([(0, 0.23), (0.2, 0.225), (0.15, 0.28), (0.11, 0.36), (0, 0.385)], RED),
        place(ball(0.034, BRASS), (0, 0.405, 0)),
        lamp_mark((0, 0.14, 0.1)),
    ]
    for x, z in outlines.circle(14) * 0.235:
        parts.append(tube([(x, 0, z), (x, 0.085, z)], 0.009, WHITE))
    for x, z in outlines.circle(6) * 0.152:
        parts.append(tube([(x, 0, z), (x, 0.24, z)], 0.011, RED))
    return group(*parts)


def lighthouse(is_open: bool) -> Solid:
    tower = group(
        chandlery.banded((*TOWER, (0.19, GALLERY)), STRIPES), place(_lamp_room(), (0, GALLERY, 0))
    )
    arch = np.array([(0.21, -0.1), *arc(0.21, 0, 180, (0, fittings.DOOR_SHOULDER)), (-0.21, -0.1)])
    porch = place(slab(arch, 0.08, 0.02, WHITE), (0, 0, -0.09))
    door = place(group(porch, fittings.gate_door(is_open)), scale=0.86)
    step = place(masonry.stone((0.22, 0.03, 0.06), STONE), (0, 0.01, 0.28))
    rocks = [place(masonry.rock((0.1, 0.11, 0.1), STONE), (x, 0.03, 0.17)) for x in (-0.27, 0.27)]
    building = fittings.leaning(place(tower, (0, 0, -0.21), scale=(0.94, 0.81, 0.62)), door)
    return group(building, step, *rocks)
