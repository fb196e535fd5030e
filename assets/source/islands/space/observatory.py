"""The beacon of space: an observatory, whose telescope holds the lens."""

import numpy as np

from assets.source.blender.solids import Solid, box, group, lathe, place, torus, tube
from assets.source.dioramas.kit import fittings
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.dioramas.space.finishes import NAVY, ORANGE, STEEL, TEAL
from assets.source.dioramas.space.outpost import UPRIGHT, hoop
from assets.source.emblems.forms import arc, around, disc, drum, plump_star, slab, stroke
from assets.source.islands.kit.lens import lens

HULL = paint("#f4f0f4", 0.5, 0.28)
COBALT = paint("#2878e8", 0.9, 0.34)
GALLERY = 2.2
DOME = 1.08
LENS = (0, GALLERY + 1.5, 1.15)


def _porthole(radius: float, is_lit: bool) -> Solid:
    pane = light("#ffd060") if is_lit else paint("#3868c0", 1)
    return group(disc(radius, 0.03, pane), torus(radius, 0.035, BRASS))


def _dome(is_lit: bool) -> Solid:
    """A starry dome, and the telescope that looks out of its slit."""
    barrel = group(
        lathe([(0.3, 0), (0.34, 1.1), (0.5, 1.15), (0.54, 1.5)], HULL, 0),
        hoop(0.53, 0.05, 1.2, ORANGE),
    )
    slit = arc(DOME + 0.01, 0, 150)
    parts = [
        lathe(arc(DOME, 0, 90), COBALT),
        place(stroke(slit, 0.06, NAVY), turn=(0, -90, 0), scale=(1, 1, 5)),
        *(place(stroke(slit * 0.97, 0.06, BRASS), (x, 0, 0), (0, -90, 0)) for x in (-0.33, 0.33)),
        place(barrel, (0, 0.42, -0.22), (60, 0, 0)),
        place(lens(0.56, is_lit), (0, LENS[1] - GALLERY - 0.3, LENS[2])),
        tube([(0, 1, -0.3), (0, 1.85, -0.3)], 0.03, BRASS),
        place(plump_star(BRASS), (0, 2, -0.3), (-35, 0, 0), 0.42),
    ]
    for side in (-1, 1):
        for bearing, rise, size in ((42, 14, 0.26), (70, 34, 0.2), (82, 8, 0.15), (100, 56, 0.2)):
            star = place(plump_star(BRASS), (0, 0, DOME), scale=(size, size, 0.08))
            parts.append(place(group(star), turn=(-rise, side * bearing, 0)))
    return group(*parts)


def observatory(is_lit: bool) -> Solid:
    porch = np.array([(0.38, 0), *arc(0.38, 0, 180, (0, 0.52)), (-0.38, 0)])
    fins = [
        place(box((0.07, 0.36, 0.14), ORANGE, 0.06), (0, 0.4, 1.14), (-12, 0, 0)) for _ in range(6)
    ]
    posts = [tube([(1.27, 0, 0), (1.27, 0.26, 0)], 0.022, HULL) for _ in range(22)]
    gallery = group(
        drum(1.32, 0.06, ORANGE),
        around(posts, UPRIGHT),
        hoop(1.27, 0.032, 0.27, HULL),
        place(drum(DOME + 0.03, 0.16, HULL), (0, 0.16, 0)),
        hoop(DOME + 0.02, 0.05, 0.32, BRASS),
        place(_dome(is_lit), (0, 0.3, 0)),
    )
    portholes = [place(_porthole(0.13, is_lit), (0, 1.38, 0.93), (-6, 0, 0)) for _ in range(10)]
    return group(
        place(drum(1.3, 0.08, STEEL), (0, 0.06, 0)),
        lathe([(1.16, 0.1), (1.08, 0.8), (0.92, 1), (0.88, 1.9), (1.15, GALLERY)], HULL),
        hoop(1.04, 0.07, 0.9, TEAL),
        place(around(fins, UPRIGHT), turn=(0, 30, 0)),
        around(portholes, UPRIGHT),
        place(gallery, (0, GALLERY, 0)),
        place(slab(porch, 0.2, 0.05, TEAL), (0, 0, 1.12)),
        place(fittings.gate_door(is_lit), (0, 0.05, 1.34), scale=1.6),
    )
