"""The maze itself: amethyst glass set in gilt, the marble wall round it, and the bridge over it."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, box, dyed, group, hull, place, skin
from assets.source.dioramas.hall.materials import GILT, MARBLE, PEACOCK
from assets.source.dioramas.kit import fittings
from assets.source.dioramas.kit.paints import DYED, light, paint, ramp
from assets.source.dioramas.kit.roles import POST_HALF_WIDTH, WALL_HALF_WIDTH, WALL_HEIGHT
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import drum, oblong

HALF_LENGTH = 0.505
"""A wall just overlaps the next, so that no floor shows between them."""
RIM_HALF_WIDTH = WALL_HALF_WIDTH + 0.02
FRAME_HEIGHT = 0.22
PIER_HEIGHT = 0.29

GLASS = replace(DYED, roughness=0.25, coat=0.7, glow=0.36)
AMETHYST = ("#280870", "#5014b8", "#8030ec", "#cc90ff")
ORCHID = ("#340870", "#6014b4", "#9430e4", "#dc98ff")
IRIS = ("#200874", "#4418bc", "#7034f0", "#bc98ff")
"""The colours of a block of glass, from its darkest corner to its brightest."""
DEEP_PLUM = paint("#38146c", shine=0.4)
COPING = ("#38106c", "#501890", "#6824b0", "#8438cc", "#b068e8")
"""From its edge to its crown."""
PLUM_MARBLE = paint("#58209c", shine=0.4)


def moulding(
    half_height: float, half_width: float, material: Material, half_length: float = HALF_LENGTH
) -> Solid:
    """A round-edged bar that runs east. Its ends are open, to meet those of the next."""
    z, y = oblong(half_width, half_height, min(half_height, half_width, 0.06) * 0.95).T
    ends = [np.column_stack((np.full(len(y), x), y, z)) for x in (-half_length, half_length)]
    return skin(ends, material)


def _coordinates(solid: Solid) -> Points:
    return np.array([vertex.co for vertex in solid.data.vertices]).T


def _glass_block(half_length: float, half_width: float, colours: Sequence[str]) -> Solid:
    """A block with a broad bevel, which is brightest at its upper north-west corner."""
    levels = ((0, 0), (0.035, 0), (0.09, 0.045))
    corners = np.array(
        [
            (east * (half_length - inset), y, south * (half_width - inset))
            for (y, inset), east, south in itertools.product(levels, (-1, 1), (-1, 1))
        ]
    )
    block = hull(corners, GLASS, 0.012)
    x, y, z = _coordinates(block)
    shares = 0.22 + 5 * y - 0.17 * x / half_length - 0.16 * z / half_width
    return dyed(block, ramp(shares, colours))


def glass_wall(west: Sequence[str], east: Sequence[str]) -> Solid:
    """Two blocks of glass of those colours, in a gilt frame on dark marble."""
    side = WALL_HALF_WIDTH + 0.008
    parts = [
        place(moulding(0.03, side + 0.008, PLUM_MARBLE), (0, 0.03, 0)),
        place(moulding(0.12, side - 0.012, DEEP_PLUM), (0, 0.1, 0)),
        place(moulding(0.02, side + 0.008, GILT), (0, FRAME_HEIGHT - 0.015, 0)),
    ]
    for x, colours in ((-0.25, west), (0.25, east)):
        parts.append(place(_glass_block(0.24, side - 0.008, colours), (x, FRAME_HEIGHT, 0)))
    return group(*parts)


def _pillar(side: float, height: float) -> Solid:
    """A dark shaft on a foot, under a gilt capital."""
    return group(
        place(box((side, 0.04, side), PLUM_MARBLE, 0.03), (0, 0.03, 0)),
        place(box((side - 0.018, height / 2, side - 0.018), DEEP_PLUM, 0.03), (0, height / 2, 0)),
        place(box((side + 0.004, 0.026, side + 0.004), GILT, 0.025), (0, height - 0.015, 0)),
    )


def glass_post(colours: Sequence[str]) -> Solid:
    side, height = POST_HALF_WIDTH, FRAME_HEIGHT + 0.06
    cap = _glass_block(side - 0.02, side - 0.02, colours)
    return group(_pillar(side, height), place(cap, (0, height, 0)))


def _coping(half_length: float, half_width: float, height: float) -> Solid:
    """A plump stone whose upper half shows, and which is palest at its crown."""
    stone = ball((half_length, height, half_width), GLASS, 4.5)
    x, y, z = _coordinates(stone)
    crown = np.maximum(y / height, 0) ** 5
    return dyed(stone, ramp(0.85 * crown - 0.16 * z / half_width - 0.1 * x / half_length, COPING))


def outer_wall() -> Solid:
    """Solid marble, under a round coping with a gilt edge."""
    side = RIM_HALF_WIDTH
    roll = moulding(0.07, side - 0.004, GLASS)
    _x, y, z = _coordinates(roll)
    dyed(roll, ramp(0.4 + 6 * y - 0.4 * (z / side) ** 2 - 0.12 * z / side, COPING))
    return group(
        place(moulding(0.035, side + 0.004, PLUM_MARBLE), (0, 0.03, 0)),
        place(moulding(0.13, side - 0.012, DEEP_PLUM), (0, 0.09, 0)),
        place(moulding(0.022, side + 0.012, GILT), (0, FRAME_HEIGHT - 0.015, 0)),
        place(roll, (0, WALL_HEIGHT - 0.075, 0)),
    )


def pier() -> Solid:
    """It is barely wider than the outer wall, so that a stepped edge stays one form."""
    side = POST_HALF_WIDTH + 0.02
    cap = _coping(side - 0.02, side - 0.02, 0.085)
    return group(_pillar(side, PIER_HEIGHT - 0.03), place(cap, (0, PIER_HEIGHT - 0.025, 0)))


def lamp_pier() -> Solid:
    """Its lamp is sunk in its cap, to leave room for a gate beside it."""
    top = PIER_HEIGHT + 0.055
    return group(
        pier(),
        place(drum(0.1, 0.016, GILT), (0, top, 0)),
        place(ball((0.074, 0.035, 0.074), light("#ffe8b0")), (0, top + 0.014, 0)),
        lamp_mark((0, top, 0)),
    )


def carpeted_bridge() -> Solid:
    return fittings.arched_bridge([PEACOCK], MARBLE, GILT)
