"""The station itself: its deck, its bulkheads and its outer wall."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from random import choice

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import (
    Solid,
    ball,
    box,
    dyed,
    group,
    place,
)
from assets.source.dioramas.kit import fittings, grounds
from assets.source.dioramas.kit.paints import paint, ramp
from assets.source.dioramas.kit.roles import (
    FLOOR_SIDE,
    POST_HALF_WIDTH,
    POST_HEIGHT,
    WALL_HALF_WIDTH,
    WALL_HEIGHT,
    Model,
)
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.space.finishes import (
    GLOSS,
    NAVY,
    NEON,
    ORANGE,
    SHELL,
    vertices_of,
)
from assets.source.emblems.forms import drum

PANELS = [paint(colour, glow=0.3) for colour in ("#f4d8ac", "#f2d4a6", "#f5dab0", "#f1d3a8")]
INLAY = paint("#f6ddb4", glow=0.3)
SEAM = "#dcb488"
RIVET = paint("#e6c494", glow=0.3)
CHAMFER = 0.11

CASING = replace(GLOSS, coat=0.4, glow=0.34)
BULKHEAD = ("#0c3060", "#084c70", "#046c84", "#0490a0", "#08acb0")
ARMOUR = ("#701838", "#981c30", "#c83424", "#ec5424", "#fc7430")
"""The colours of the inner and the outer walls, from foot to top."""
GASKET = paint("#0c3050")
HATCH = paint("#40d8cc", 0.5, 0.32)
PLATE = paint("#ffac58", 0.5, 0.32)
VENT = paint("#087088")
RIM_HALF_WIDTH = WALL_HALF_WIDTH + 0.02


def _octagon(half_side: float, chamfer: float) -> Points:
    short = half_side - chamfer
    corners = np.array(
        ((half_side, -short), (half_side, short), (short, half_side), (-short, half_side))
    )
    return outlines.rounded(np.vstack((corners, -corners)), 0.003, 160)


def _panel(has_inlay: bool) -> Solid:
    """One room's plate, with either a hatch in its middle or four rivets round some treads."""
    parts = [grounds.plate(_octagon(0.49, CHAMFER), 0, 0.02, 0.02, choice(PANELS))]
    if has_inlay:
        parts.append(grounds.plate(_octagon(0.285, 0.1), 0.01, 0.022, 0.002, RIVET))
        parts.append(grounds.plate(_octagon(0.262, 0.09), 0.01, 0.034, 0.012, INLAY))
    else:
        for x, z in itertools.product((-0.27, 0.27), repeat=2):
            parts.append(place(ball((0.024, 0.01, 0.024), RIVET), (x, 0.02, z)))
        for z in (-0.12, 0, 0.12):
            parts.append(place(ball((0.15, 0.012, 0.026), INLAY, 4), (0, 0.02, z)))
    return group(*parts)


def deck() -> Solid:
    parts = [grounds.field(FLOOR_SIDE, ramp(np.zeros((2, 2)), [SEAM]))]
    for column, row in itertools.product(range(FLOOR_SIDE), repeat=2):
        x, z = np.array((column, row)) + 0.5 - FLOOR_SIDE / 2
        parts.append(place(_panel(has_inlay=(column + row) % 2 == 0), (x, 0, z)))
    return group(*parts)


def _module(half_length: float, half_width: float, height: float, colours: Sequence[str]) -> Solid:
    """A round-shouldered block, of which only the upper half stands above the floor."""
    block = ball((half_length, height, half_width), CASING, 6)
    heights = vertices_of(block)[:, 1] / height
    return dyed(block, ramp(np.maximum(heights, 0) ** 3, colours))


def hatch() -> Solid:
    return ball((0.15, 0.022, 0.062), HATCH, 5)


def vent() -> Solid:
    slots = [place(ball((0.024, 0.012, 0.066), VENT, 4), (x, 0, 0)) for x in (-0.09, 0, 0.09)]
    return group(*slots)


def bulkhead(west: Model, east: Model) -> Solid:
    """An inner wall of two modules, with those fittings on their tops."""
    parts = [box((0.505, WALL_HEIGHT - 0.06, WALL_HALF_WIDTH - 0.025), GASKET, 0.02)]
    for x, fitting in ((-0.25, west), (0.25, east)):
        parts += [
            place(_module(0.256, WALL_HALF_WIDTH + 0.014, WALL_HEIGHT, BULKHEAD), (x, 0, 0)),
            place(fitting(), (x, WALL_HEIGHT - 0.004, 0)),
        ]
    return group(*parts)


def hub() -> Solid:
    side, height = POST_HALF_WIDTH + 0.01, POST_HEIGHT - 0.025
    return group(
        _module(side, side, height, BULKHEAD),
        place(drum(0.105, 0.016, VENT), (0, height, 0)),
        place(ball((0.08, 0.04, 0.08), HATCH), (0, height + 0.012, 0)),
    )


def outer_wall() -> Solid:
    """One long plate of armour, with a painted panel above and a lit window in front."""
    side = RIM_HALF_WIDTH
    return group(
        box((0.505, WALL_HEIGHT - 0.06, side - 0.025), NAVY, 0.02),
        _module(0.52, side + 0.008, WALL_HEIGHT, ARMOUR),
        place(ball((0.33, 0.022, 0.055), PLATE, 5), (0, WALL_HEIGHT - 0.004, 0)),
        place(ball((0.2, 0.05, 0.012), NAVY, 5), (0, 0.13, side + 0.003)),
        place(ball((0.17, 0.028, 0.012), NEON, 5), (0, 0.13, side + 0.01)),
    )


def pier() -> Solid:
    side, height = POST_HALF_WIDTH + 0.025, POST_HEIGHT - 0.025
    cap = place(ball((0.095, 0.022, 0.095), SHELL, 4), (0, height - 0.002, 0))
    return group(_module(side, side, height, ARMOUR), cap)


def beacon_pier() -> Solid:
    return group(
        pier(),
        place(drum(0.115, 0.022, SHELL), (0, POST_HEIGHT, 0)),
        place(ball((0.082, 0.07, 0.082), NEON), (0, POST_HEIGHT + 0.02, 0)),
        lamp_mark((0, POST_HEIGHT, 0)),
    )


def gangway() -> Solid:
    return fittings.arched_bridge(
        [paint("#8470e8", 0.3, 0.34), paint("#745cd8", 0.3, 0.34)], ORANGE, SHELL
    )
