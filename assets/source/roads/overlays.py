"""What stands on a tile of any place, to mark it as fixed, turning or one way."""

import itertools

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, group, place, torus
from assets.source.dioramas.kit.paints import paint
from assets.source.dioramas.tricks import layers, wind
from assets.source.emblems.forms import arc, around, slab, stroke

STEEL = paint("#a8b8d8", shine=1, glow=0.34)
WASHER = paint("#4c5888", shine=0.6)
TEAL = paint("#10c8c0", shine=0.8, glow=0.34)
SKY = paint("#20a0f8", shine=1, glow=0.36)
RIVET_OFFSET = 0.362
RING_RADIUS = 0.4
ARROWHEAD = ((-0.09, 0), (0, 0.01), (0.09, 0), (0, 0.14))


def _rivet() -> Solid:
    """A steel dome on a dark washer."""
    return group(ball((0.074, 0.074, 0.014), WASHER), ball((0.054, 0.054, 0.046), STEEL))


def nails() -> Solid:
    corners = itertools.product((-RIVET_OFFSET, RIVET_OFFSET), repeat=2)
    return layers.lying(*(place(_rivet(), (x, y - 0.01, 0)) for x, y in corners))


def _clockwise_arrow() -> Solid:
    """It lies over the ring's upper right, between two roads."""
    path = arc(RING_RADIUS, 64, 42)
    head = slab(outlines.rounded(ARROWHEAD, 0.01), 0.024, 0.018, TEAL)
    return group(stroke(path, (0.024, 0.042), TEAL), place(head, (*path[-1], 0), (0, 0, 42 - 187)))


def turntable() -> Solid:
    arrows = place(around([_clockwise_arrow() for _arrow in range(4)]), (0, 0, 0.02))
    return layers.lying(torus(RING_RADIUS, 0.023, TEAL), arrows)


def _chevron() -> Solid:
    return group(
        *(stroke([(0.055, 0), (0, y / 2), (-0.055, y)], 0.052, SKY) for y in (-0.11, 0.11))
    )


def one_way(direction: str) -> Solid:
    """Three chevrons along the road."""
    chevrons = [place(_chevron(), (x, 0, 0.02)) for x in (-0.25, 0, 0.25)]
    return layers.lying(place(group(*chevrons), turn=(0, 0, wind.HEADINGS[direction])))
