"""The tall ship that comes home, and the gulls that fly over it."""

import math

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, box, group, place, skin, torus, tube
from assets.source.dioramas.harbour import boats, creatures, sea
from assets.source.dioramas.harbour.chandlery import RED, SPAR, WHITE
from assets.source.dioramas.kit import fittings
from assets.source.dioramas.kit.paints import BRASS, light, paint, ramp
from assets.source.dioramas.pond.shapes import sheet
from assets.source.emblems.forms import disc, drum, slab
from assets.source.islands.harbour.amusements import flag

HULL = (0.72, 0.34, 0.28)
HEADING = -16
MASTS = ((-0.42, 1.15, 0.2), (-0.02, 1.55, 0.28), (0.38, 1.25, 0.22))
"""Where each stands, its height, and the half width of its lowest sail."""


def _square_sail(half_width: float, height: float) -> Solid:
    """It hangs from a yard at the origin, and bellies to the south."""
    down, across = np.linspace(0, 1, 16)[:, None], np.linspace(-1, 1, 71)[None, :]
    belly = 0.13 * np.sin(down * 2.4) * (1.1 - 0.6 * across**2)
    y = -height * down * (0.88 + 0.12 * across**2)
    stripes = (np.cos(across * math.pi * 2.5) > 0) * np.ones_like(down)
    dye = ramp(stripes, (boats.CANVAS, boats.SCARLET))
    return group(
        sheet(across * half_width * (0.86 + 0.14 * down), y, belly + 0.03, dye, boats.SAILCLOTH),
        tube([(-half_width, 0, 0.03), (half_width, 0, 0.03)], 0.016, SPAR),
    )


def _hull() -> Solid:
    """Four strakes under a gilded rail, which sweeps up to the bow."""
    length, height, beam = HULL
    along, aside = boats.PLAN.T

    def ring(spread: float, level: float) -> Points:
        sheer = level * height * (1 + 0.4 * along.clip(0) ** 2)
        return np.column_stack((along * length * spread, sheer, aside * beam * spread))

    parts = [skin([ring(0.99, 0.9), ring(0, 0.9)], paint(boats.DECKING))]
    for strake, colour in enumerate((boats.SCARLET, boats.NAVY, boats.NAVY, boats.NAVY)):
        low, spread = strake / 4, 0.87 + 0.04 * strake
        rings = [
            ring(spread - 0.03, low),
            ring(spread, low + 0.03),
            ring(spread + 0.01, low + 0.26),
        ]
        parts.append(skin(rings, paint(colour, 0.5, 0.36)))
    rail = ring(1, 1)[::2]
    return group(*parts, tube([*rail, rail[0]], 0.024, BRASS))


def tall_ship() -> Solid:
    parts = [
        _hull(),
        place(box((0.17, 0.13, 0.21), paint("#b86830"), 0.04), (-0.52, 0.4, 0)),
        place(box((0.2, 0.02, 0.24), RED, 0.018), (-0.52, 0.54, 0)),
        place(fittings.lantern(BRASS), (-0.72, 0.52, 0.1), scale=0.7),
        tube([(0.65, 0.44, 0), (1, 0.62, 0)], (0.026, 0.014), SPAR),
        slab([(0.5, 1.1), (0.58, 0.6), (0.95, 0.63)], 0.006, 0.005, WHITE),
        *(
            place(box((0.03, 0.04, 0.01), light("#ffc450"), 0.008), (x, 0.44, 0.21))
            for x in (-0.59, -0.47)
        ),
    ]
    for x, z in ((-0.36, 0.275), (-0.14, 0.28), (0.08, 0.275), (0.3, 0.24)):
        parts.append(
            place(
                group(disc(0.036, 0.01, light("#ffc450")), torus(0.04, 0.012, BRASS)), (x, 0.23, z)
            )
        )
    for x, height, half_width in MASTS:
        drop = (height - 0.62) / 2
        parts += [
            tube([(x, 0.25, 0), (x, height, 0)], (0.028, 0.018), SPAR),
            place(flag(boats.SUNNY, 0.3), (x, height - 0.04, 0), scale=0.7),
            place(drum(0.045, 0.02, BRASS), (x, height - 0.02, 0)),
            place(
                _square_sail(half_width, drop * 1.1), (x, height - 0.1 - drop * 0.85, 0), (0, 42, 0)
            ),
            place(_square_sail(half_width * 0.75, drop * 0.8), (x, height - 0.08, 0), (0, 42, 0)),
        ]
    ship = place(group(*parts), turn=(0, HEADING, 0))
    foam = place(sea.wash(0.68, 0.26, 0.14), turn=(0, HEADING, 0))
    return group(place(group(place(group(ship), (0, -0.05, 0.03), (-12, 0, 0)), foam), scale=1.8))


def flying_gull() -> Solid:
    parts = [
        tube([(0.12, 0, 0), (0, -0.01, 0), (-0.24, 0.02, 0)], (0.07, 0.08, 0.025), WHITE),
        place(ball(0.07, WHITE), (0.18, 0.04, 0)),
        tube([(0.23, 0.035, 0), (0.33, 0.02, 0)], (0.026, 0.008), creatures.BEAK),
        place(ball(0.015, creatures.INK), (0.2, 0.075, 0.055)),
    ]
    for side in (-1, 1):
        wing = tube(
            [(0, 0, 0), (0.02, 0.2, 0.2 * side), (-0.03, 0.14, 0.46 * side)],
            (0.04, 0.04, 0.016),
            WHITE,
        )
        tip = tube(
            [(-0.02, 0.15, 0.42 * side), (-0.04, 0.12, 0.54 * side)], (0.022, 0.008), creatures.WING
        )
        parts.append(place(group(wing, tip), scale=(2.2, 1, 1)))
    return group(place(group(*parts), turn=(0, -125, 0)))
