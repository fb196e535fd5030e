"""A still life of Roads' tiles. They lie on the ground, where y is 0."""

import numpy as np

from assets.source.blender.materials import Material, Tones
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place, tube
from assets.source.cards.hedges import flower, gate
from assets.source.cards.scenery import ground
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, oblong, slab

HALF_WIDTH = 0.19
TURF = paints.matt(Material(Tones("#28a028", "#04501c", "#0c701c", "#209818", "#44b420")))
ARROW = ((-0.2, 0), (0, -0.19), (0, -0.07), (0.18, -0.07), (0.18, 0.07), (0, 0.07), (0, 0.19))
"""It points to the left."""


def _tile(left: Points, right: Points) -> Solid:
    """A block of turf, with a road between two kerbs. Their y is north."""
    return group(
        ground(oblong(0.4, 0.4, 0.05), 0, 0.1, TURF),
        ground(oblong(0.38, 0.38, 0.05), -0.09, 0.17, paints.WOOD),
        ground(np.vstack((left, right[::-1])), 0.02, 0.025, paints.SAND),
        *(tube([(x, 0.02, -y) for x, y in kerb], 0.05, paints.WOOD) for kerb in (left, right)),
    )


def _bend(turn: float) -> Solid:
    """Until it is turned anticlockwise, its road joins the south to the east."""
    kerbs = (arc(0.5 + aside, 176, 94, (0.5, -0.5)) for aside in (HALF_WIDTH, -HALF_WIDTH))
    return group(place(_tile(*kerbs), turn=(0, turn, 0)))


def _straight() -> Solid:
    return _tile(*(np.array(((x, -0.46), (x, 0.46))) for x in (-HALF_WIDTH, HALF_WIDTH)))


def tiles() -> Solid:
    """A road to the gate, whose last tile is sliding into place."""
    arrow = slab(ARROW, 0.06, 0.05, paints.matt(paints.BLUE))
    return group(
        place(_straight(), (-0.51, 0, -0.51)),
        place(_bend(90), (-0.51, 0, 0.51)),
        place(_bend(-90), (0.72, 0.04, 0.53), (0, -5, 0)),
        place(arrow, (0.66, 0.1, -0.5), (-62, 0, 0), 1.3),
        *(place(flower(), at, (-70, 0, 0), 0.28) for at in ((-0.77, 0.05, 0.76), (1, 0.09, 0.3))),
        place(gate(), (-0.51, 0, -0.62), (-18, 0, 0), 0.72),
    )
