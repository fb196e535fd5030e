"""What is moored and what sails round the quay. A boat is built with its bow to the east."""

import math
from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import (
    Solid,
    Vector,
    ball,
    box,
    dyed,
    group,
    lathe,
    place,
    skin,
    torus,
    tube,
)
from assets.source.dioramas.harbour import chandlery, creatures, sea
from assets.source.dioramas.harbour.chandlery import CHESTNUT, IRON, SPAR, VARNISH, WHITE
from assets.source.dioramas.kit.paints import BRASS, paint, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import disc, drum, slab

NAVY = "#28449c"
SCARLET = "#ec3c2c"
SUNNY = "#ffb824"
JADE = "#14b490"
CANVAS = "#fff8ec"
DECKING = "#e8b068"
HALF_PLAN = ((1.08, 0), (0.7, 0.66), (0.1, 1), (-0.5, 0.98), (-1, 0.66))
PLAN = outlines.rounded([*HALF_PLAN, *((x, -z) for x, z in HALF_PLAN[:0:-1])], 0.018)
GLASS = paint("#2878c8", 1, 0.4)
SAILCLOTH = replace(VARNISH, coat=0, glow=0.46)
DRAUGHT = 0.2
"""The share of a hull's height by which it is sunk."""
LEAN = -20
"""Boats heel away from the viewer by this much, which shows their sides and sails."""


def _hull(size: Vector, colour: str, well: float = 0.06) -> Solid:
    """A planked hull of that half length, height and half beam, with its deck sunk by `well`."""
    length, height, beam = size
    sheer = 1 + 0.4 * np.maximum(PLAN[:, 0], 0) ** 2

    def ring(spread: float, y: float) -> Points:
        return np.column_stack(
            (PLAN[:, 0] * length * spread, y * sheer, PLAN[:, 1] * beam * spread)
        )

    levels = np.linspace(-0.8, 1, 46)
    strakes = [ring(1 - 0.13 * (1 - y) ** 1.5 - 0.014 * (y * 4 % 1), y * height) for y in levels]
    outside = skin(strakes, paint(colour, 0.5, 0.36))
    inside = skin([ring(0.98, height), ring(0.88, height - well)], SPAR)
    boards = skin([ring(0.9, height - well), ring(0, height - well)], paint(DECKING))
    gunwale = ring(1, height)[::2]
    parts = [outside, inside, boards, tube([*gunwale, gunwale[0]], 0.026, WHITE)]
    edge = ring(0.88, height - well + 0.004)
    for z in np.linspace(-0.72, 0.72, 7) * beam:
        beside = edge[np.abs(edge[:, 2]) >= abs(z), 0]
        xs = np.linspace(beside.min() + 0.03, beside.max() - 0.03, 6)
        ys = (height - well) * (1 + 0.4 * np.maximum(xs / length / 0.88, 0) ** 2)
        plank = tube(np.column_stack((xs, ys, 0 * xs)), beam * 0.12, paint(DECKING))
        parts.append(place(plank, (0, 0, z)))
    return group(*parts)


def _launched(size: Vector, heading: float, *parts: Solid) -> Solid:
    """A boat's parts on the water, turned anticlockwise from the east."""
    boat = place(group(*parts), turn=(0, heading, 0))
    foam = place(sea.wash(size[0] * 0.92, size[2] * 0.9), turn=(0, heading, 0))
    return group(place(group(boat), (0, -DRAUGHT * size[1], 0.05), (LEAN, 0, 0)), foam)


def _sail(foot: float, height: float, colours: list[str]) -> Solid:
    """A full sail that reaches `foot` east of its mast, in bands of colour from the bottom."""
    ups = np.linspace(0, 0.995, 90)
    outs = np.concatenate((np.linspace(0, 1, 12), np.linspace(1, 0, 12)))
    sides = np.repeat((0.004, -0.004), 12)
    rings = []
    for up in ups:
        width = foot * (1 - up**1.5)
        belly = 0.22 * abs(width) * np.sin(outs * math.pi) * math.sin(0.5 + up * 2.6)
        rings.append(
            np.column_stack((outs * width, np.full(len(outs), up * height), belly + sides))
        )
    bands = np.floor(ups * len(colours)) / max(len(colours) - 1, 1)
    return dyed(skin(rings, SAILCLOTH), ramp(np.repeat(bands, len(outs)), colours))


def _pennant(colour: str) -> Solid:
    return slab([(0, 0.055), (-0.2, 0), (0, -0.055)], 0.008, 0.006, paint(colour, glow=0.4))


def _rig(height: float, boom: float, colour: str) -> Solid:
    """A mast with a striped mainsail."""
    stripes = [colour, CANVAS, colour, CANVAS, colour, colour]
    return group(
        tube([(0, 0, 0), (0, height + 0.3, 0)], (0.028, 0.016), SPAR),
        tube([(0, 0.18, 0), (-boom - 0.04, 0.18, 0)], 0.02, SPAR),
        place(_sail(-boom, height, stripes), (-0.025, 0.2, 0)),
        place(_pennant(SUNNY), (0, height + 0.25, 0)),
    )


def yacht(hull: str, sail: str, heading: float) -> Solid:
    size = (0.68, 0.24, 0.27)
    return _launched(
        size,
        heading,
        _hull(size, hull),
        place(_rig(0.9, 0.62, sail), (0.08, 0.2, 0)),
        place(_sail(0.52, 0.78, [CANVAS]), (0.13, 0.42, 0)),
        place(_wheelhouse(hull), (-0.16, 0.17, 0), scale=(0.7, 0.42, 0.65)),
    )


def dinghy() -> Solid:
    size = (0.36, 0.18, 0.17)
    return _launched(size, 12, _hull(size, SUNNY), place(_rig(0.52, 0.4, NAVY), (0.12, 0.11, 0)))


def _wheelhouse(roof: str) -> Solid:
    parts = [
        place(box((0.22, 0.19, 0.17), WHITE, 0.05), (0, 0.19, 0)),
        place(ball((0.27, 0.045, 0.2), paint(roof, 0.6, 0.34), 4), (0, 0.39, 0)),
        lamp_mark((0, 0.22, 0)),
    ]
    for x in (-0.1, 0.1):
        for z in (-0.17, 0.17):
            porthole = group(disc(0.052, 0.008, GLASS), torus(0.056, 0.013, BRASS))
            parts.append(place(porthole, (x, 0.22, z)))
    return group(*parts)


def tug() -> Solid:
    size = (0.7, 0.27, 0.33)
    profile = ((0.1, 0), (0.095, 0.42), (0.093, 0.52), (0.1, 0.6), (0, 0.59))
    funnel = chandlery.banded(profile, (SUNNY, CANVAS, NAVY, "#202040"))
    puffs = [
        place(ball(radius, WHITE), (-0.3 - drift, 0.9 + rise, 0))
        for drift, rise, radius in ((0.03, 0, 0.055), (0.12, 0.11, 0.08), (0.22, 0.15, 0.065))
    ]
    tyres = [
        place(torus(0.055, 0.028, IRON), (x, 0.18, z))
        for x, z in ((-0.36, 0.34), (-0.04, 0.35), (0.28, 0.31))
    ]
    return _launched(
        size,
        -16,
        _hull(size, SCARLET),
        place(_wheelhouse(NAVY), (0.1, 0.22, 0)),
        place(funnel, (-0.26, 0.22, 0), (0, 0, 5)),
        place(chandlery.collar(0.06, (0.27, 0.31)), (-0.5, 0, 0)),
        *puffs,
        *tyres,
    )


def trawler() -> Solid:
    size = (0.72, 0.26, 0.3)
    masthead, stem = np.array((0.14, 1.1, 0)), np.array((0.72, 0.42, 0))
    stern = np.array((-0.5, 0.66, 0))
    parts = [tube([(0.14, 0.2, 0), tuple(masthead)], 0.024, SPAR)]
    for end in (stem, stern):
        parts.append(tube(np.array((masthead, end)), 0.007, WHITE))
        for share, colour in zip(
            (0.2, 0.42, 0.64, 0.86), (SCARLET, CANVAS, SUNNY, SCARLET), strict=True
        ):
            at = masthead + (end - masthead) * share
            parts.append(place(_pennant(colour), tuple(at), (0, 0, 90), (0.6, 0.85, 1)))
    return _launched(
        size,
        192,
        _hull(size, JADE),
        place(_wheelhouse(SCARLET), (-0.3, 0.2, 0)),
        place(chandlery.crate(), (0.36, 0.23, 0), (0, 20, 0), 0.75),
        place(chandlery.barrel(), (0.08, 0.2, -0.12), scale=0.7),
        *(place(chandlery.lifebuoy(0.055), (x, 0.17, -0.31)) for x in (-0.3, 0.05)),
        *parts,
    )


def rowing_boat() -> Solid:
    size = (0.42, 0.2, 0.2)
    parts = [_hull(size, SCARLET, well=0.085)]
    for x in (-0.2, 0.08):
        parts.append(place(box((0.045, 0.012, 0.18), WHITE, 0.01), (x, 0.18, 0)))
    for side in (-1, 1):
        path = [(0.06, 0.26, 0.04 * side), (-0.18, 0.2, 0.4 * side)]
        parts.append(tube(path, (0.014, 0.014, 0.014, 0.04), SPAR))
    return _launched(size, 24, *parts)


def bell_buoy() -> Solid:
    profile = ((0.2, -0.1), (0.23, 0.08), (0.21, 0.14), (0, 0.16))
    legs = [
        tube([(x * 0.16, 0.14, z * 0.16), (x * 0.07, 0.5, z * 0.07)], 0.018, paint(JADE))
        for x, z in ((-0.7, -0.7), (-0.7, 0.7), (0.7, -0.7), (0.7, 0.7))
    ]
    buoy = group(
        chandlery.banded(profile, (JADE, CANVAS, JADE)),
        *legs,
        lathe([(0.085, 0.26), (0.055, 0.3), (0.05, 0.4), (0, 0.41)], BRASS),
        place(drum(0.1, 0.022, paint(JADE)), (0, 0.5, 0)),
        place(creatures.gull(), (0, 0.52, 0), (0, 200, 0), 0.8),
    )
    return group(place(buoy, turn=(LEAN, 0, 7)), sea.wash(0.22, 0.22))


def raft() -> Solid:
    logs = [
        place(
            chandlery.timber((0.36, 0.06, 0.06), CHESTNUT[1:], 2.3), (0.02 * (-1) ** row, 0.03, z)
        )
        for row, z in enumerate(np.linspace(-0.22, 0.22, 5))
    ]
    ties = [place(chandlery.lashing(0.285, 0.095, 6), (x, 0, 0)) for x in (-0.27, 0.27)]
    cargo = (
        place(chandlery.crate(), (-0.1, 0.08, 0.05), (0, -12, 0)),
        place(chandlery.barrel(), (0.16, 0.08, -0.07)),
    )
    return place(group(*logs, *ties, *cargo, sea.wash(0.38, 0.3)), turn=(0, -20, 0))
