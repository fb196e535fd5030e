"""The ballroom's piano."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, box, group, lathe, place, tube
from assets.source.dioramas.hall.furniture import rug
from assets.source.dioramas.hall.materials import (
    DEEP_PEACOCK,
    EBONY,
    GILT,
    MARBLE,
    PEACOCK_VELVET,
    ROSEWOOD,
)
from assets.source.dioramas.hall.upholstery import quilted_pad
from assets.source.dioramas.kit.paints import paint
from assets.source.emblems.forms import rim, slab

PAPER = paint("#fff4dc")
STRING = paint("#fff0c0", glow=0.5)
PIANO_CASE = outlines.rounded(
    [(-0.5, 0), (0.5, 0), (0.5, 0.42), (0.16, 0.6), (0.06, 1), (-0.2, 1.14), (-0.5, 1.02)], 0.016
)
WHITE_KEYS = 14
BLACK_KEYS = (1, 2, 4, 5, 6, 8, 9, 11, 12, 13)
"""The white keys that have a black one on their left."""


def _keyboard() -> Solid:
    pitch = 0.88 / WHITE_KEYS
    parts = [place(box((0.51, 0.05, 0.14), MARBLE), (0, -0.04, 0))]
    parts.append(place(box((0.45, 0.01, 0.115), EBONY, 0.005), (0, 0.008, 0)))
    for key in range(WHITE_KEYS):
        x = (key - WHITE_KEYS / 2) * pitch
        parts.append(
            place(box((pitch * 0.44, 0.014, 0.11), PAPER, 0.006), (x + pitch / 2, 0.022, 0))
        )
        if key in BLACK_KEYS:
            parts.append(place(box((pitch * 0.3, 0.016, 0.065), EBONY, 0.006), (x, 0.045, -0.04)))
    return group(*parts)


def _flat(solid: Solid, y: float) -> Solid:
    """A shape that faced south, laid on its back at a height."""
    return place(solid, (0, y, 0), (-90, 0, 0))


def piano() -> Solid:
    """A white grand, with its lid propped open."""
    inside = PIANO_CASE.mean(axis=0) * 0.12 + PIANO_CASE * 0.88
    lid = group(slab(PIANO_CASE, 0.018, 0.015, MARBLE), rim(PIANO_CASE, 0.022, GILT))
    parts = [
        _flat(slab(PIANO_CASE, 0.11, 0.03, MARBLE), 0.5),
        _flat(slab(inside, 0.01, 0.005, ROSEWOOD), 0.61),
        _flat(rim(inside, 0.018, GILT), 0.62),
        place(group(place(lid, (0.5, 0, 0), (-90, 0, 0))), (-0.5, 0.64, 0), (0, 0, 50)),
        tube([(0.44, 0.6, -0.3), (0.08, 1.32, -0.3)], 0.018, GILT),
        place(_keyboard(), (0, 0.5, 0.15)),
        place(quilted_pad((0.27, 0.09, 0.13), 0.2, PEACOCK_VELVET), (0, 0.26, 0.56)),
        place(box((0.28, 0.025, 0.14), GILT, 0.02), (0, 0.25, 0.56)),
    ]
    for x in np.linspace(-0.36, 0.36, 10):
        length = np.interp(x, (-0.1, 0.12, 0.4), (0.98, 0.54, 0.36))
        parts.append(tube([(x, 0.63, -0.1), (x, 0.63, -length)], 0.008, STRING))
    leg = [(0.05, 0), (0.03, 0.08), (0.08, 0.32), (0.05, 0.42)]
    for x, z in ((-0.43, 0.14), (0.43, 0.14), (-0.2, -0.95)):
        parts.append(place(lathe(leg, GILT), (x, 0, z)))
    for x in (-0.22, 0.22):
        parts.append(place(lathe(leg, GILT), (x, 0, 0.64), scale=0.6))
    return group(
        rug(0.8, DEEP_PEACOCK),
        place(group(place(group(*parts), (0, 0, 0.25))), turn=(0, -28, 0), scale=0.88),
    )
