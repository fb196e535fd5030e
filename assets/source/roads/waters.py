"""The tiles that hold water: the harbour's boardwalk, and the pond's raked sand."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from assets.source.blender.solids import Solid, group
from assets.source.dioramas.harbour import boats, chandlery, creatures, islets, sea
from assets.source.dioramas.kit import grounds
from assets.source.dioramas.kit.paints import BRASS, ramp
from assets.source.dioramas.pond import creatures as pond_creatures
from assets.source.dioramas.pond import garden, lilies
from assets.source.roads import parts
from assets.source.roads.bridge import bridge
from assets.source.roads.parts import KERB_END, Look
from assets.source.roads.plan import Kerb, Plan, eased, mosaic, noise

TEAK = ("#40160c", "#7c3414", "#b85c20", "#e89440")
SEA = ("#04509c", "#047cc0", "#08a8d8", "#30d4e8", "#b8f8ff")
DRIFTWOOD = ("#a87858", "#e0c098", "#f8e4c4", "#fff6e4")
PLANKS = 7
SLATE = ("#1c1840", "#3c3870", "#6460a0", "#9c98cc")
POND = ("#035070", "#04788c", "#08a0a8", "#28c8bc", "#a0f8e4")
SAND = ("#d0b090", "#f4e0c0", "#fff6e4")
CANE = ("#06482c", "#1c8830", "#58bc34", "#a4e050", "#f4f8b0")


def _water(tile: Plan, colours: Sequence[str], glitter: float) -> Solid:
    """It is deepest at its edges, and a net of light lies on it."""
    depths, _shares = mosaic(6, 0.09, 0.008)
    net = eased(depths, 0.011, -0.004) * (0.6 + noise(3)) + 0.3 * eased(depths, 0.05, 0)
    shore = parts.shore(tile)
    lapping = np.exp(-(((shore - 0.02 + 0.014 * noise(9)) / 0.006) ** 2))
    shares = 0.2 + 0.24 * eased(shore, 0, 0.1) + 0.16 * noise(2) + glitter * (net + lapping)
    return parts.ground(tile, ramp(shares, colours))


def _boardwalk(tile: Plan) -> Solid:
    along, aside = tile.lanes
    planks, shares = np.divmod((along + 0.5) * PLANKS, 1)
    crown = eased(0.5 - np.abs(shares - 0.5), 0, 0.09)
    tones = grounds.generator().uniform(-0.07, 0.07, PLANKS)[planks.astype(int) % PLANKS]
    grain = np.sin(along * 230 + 2.5 * np.sin(aside * 14 + planks * 2) + 5 * noise(4))
    colours = ramp(0.3 + 0.48 * crown + tones + 0.035 * grain, DRIFTWOOD)
    return parts.road(tile, colours, 0.006 * (crown - 1))


def _roped(kerb: Kerb) -> Solid:
    """A rope on a dark beam, between two bollards."""
    bollard = partial(chandlery.stump, 0.04, 0.115, (*TEAK[1:], "#f8b860"))
    return group(
        parts.rail(kerb, (0.036, 0.022), TEAK[:3], squareness=3),
        chandlery.rope(kerb.at_height(0.028), 0.021, (0, 1, 0)),
        parts.at_each(kerb.points[[0, -1]], -0.05, bollard),
    )


def _harbour(tile: Plan) -> Solid:
    return group(
        parts.block(TEAK, 0.3),
        _water(tile, SEA, 0.24),
        _boardwalk(tile),
        *map(_roped, tile.kerbs(0.234, 0.445)),
    )


def _raked_sand(tile: Plan) -> Solid:
    furrows = np.abs(np.cos(tile.across * np.pi / 0.066)) ** 0.7
    shares = 0.52 + 0.24 * furrows + 0.12 * noise(4) + 0.12 * noise(70)
    return parts.road(tile, ramp(shares, SAND), 0.005 * (furrows - 1))


def _cane(kerb: Kerb) -> Solid:
    from_node = kerb.from_joint(0.24)
    ring, groove = (np.exp(-((from_node / width) ** 2)) for width in (0.018, 0.006))
    girth = 0.92 + 0.2 * ring - 0.12 * groove
    return parts.rail(kerb, (0.042, 0.052), CANE, girth, 0.34 * ring - 0.6 * groove - 0.1)


def _pond(tile: Plan) -> Solid:
    return group(
        parts.block(SLATE, 0.08),
        _water(tile, POND, 0.2),
        _raked_sand(tile),
        *map(_cane, tile.kerbs(0.236, KERB_END)),
    )


HARBOUR = Look(
    _harbour,
    partial(bridge, "#f8e4c4", chandlery.RED, chandlery.WHITE),
    well="#0c2858",
    large=((boats.rowing_boat, 0.5), (creatures.turtle, 0.42), (islets.gull_rocks, 0.5)),
    small=((sea.crests, 0.24), (islets.skerry, 0.22), (sea.shoal, 0.22)),
)
KOI_POND = Look(
    _pond,
    partial(bridge, "#f8dcb4", garden.VERMILION, BRASS),
    well="#0c2c44",
    large=(
        (partial(lilies.lily, lilies.IVORY), 0.44),
        (partial(pond_creatures.koi, pond_creatures.KOHAKU, 30), 0.5),
        (lilies.young_pads, 0.28),
    ),
    small=((lilies.young_pads, 0.21), (partial(lilies.pad, 0.2), 0.28)),
)
