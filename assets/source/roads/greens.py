"""The tiles that grow: the woodland's hedged path, and the hills' farm track."""

from collections.abc import Sequence
from functools import partial
from random import choice

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place
from assets.source.dioramas.hills import farm, flowers
from assets.source.dioramas.hills.sprigs import BLADE, sprigs
from assets.source.dioramas.kit import grounds, plants
from assets.source.dioramas.kit.paints import DYED, paint, ramp
from assets.source.dioramas.woodland import forest, garden
from assets.source.roads import parts
from assets.source.roads.bridge import bridge
from assets.source.roads.parts import GROUND_LEVEL, KERB_END, Look
from assets.source.roads.plan import Kerb, Plan, X, Z, eased, mosaic, noise

BARK = ("#301408", "#60300c", "#945020", "#c88038")
MOSS = ("#084028", "#0e6034", "#1c843c", "#44a844")
BOX_LEAVES = ("#0c4c28", "#208428", "#58b828", "#a8e038")
FLAGSTONE = ("#a89478", "#dcc8a8", "#f4e4cc", "#fff6e8")
TERRACOTTA = ("#40140c", "#782818", "#ac4420", "#d46834")
MEADOW = ("#146c30", "#248830", "#40a430", "#74c43c")
TRACK = ("#d0a880", "#f4dcb8", "#fff4dc")
FIELDSTONE = ("#582810", "#9c5424", "#cc8440", "#ecb468")
BANK = ("#1c7028", "#50ac24", "#98d830", "#c8f050")
PETALS = (flowers.DAISY, flowers.DAISY, flowers.DAISY, flowers.TULIPS[1])
HEDGE_HALF_WIDTH = 0.05
HEDGE_HEIGHT = 0.075


def _roots(tile: Plan, weights: Points, count: int) -> tuple[Points, Points]:
    """Places on the ground, about `count` to a bare tile, and the weight at each of them."""
    is_picked = grounds.generator().random(X.shape) < count / X.size
    is_picked &= parts.shore(tile) > 0.012
    x, z = X[is_picked], Z[is_picked]
    return np.column_stack((x, np.full_like(x, GROUND_LEVEL), z)), weights[is_picked]


def _turf(tile: Plan, colours: Sequence[str]) -> Solid:
    """Ground that is darkest at its edges, under tufts of three blades."""
    shares = 0.25 + 0.35 * eased(parts.shore(tile), 0, 0.09) + 0.3 * noise(3)
    roots, tones = (np.repeat(values, 3, axis=0) for values in _roots(tile, shares, 330))
    chance = grounds.generator()
    fanned = np.resize(((-0.7, 1, -0.4), (0, 1, -0.7), (0.7, 1, -0.4)), roots.shape)
    dye = ramp(tones + chance.normal(0.08, 0.06, len(tones)), colours)
    return group(
        parts.ground(tile, ramp(shares + 0.14 * noise(30), colours)),
        sprigs(BLADE * (1.6, 1), roots, chance.normal(fanned, 0.15), 0.036, dye),
    )


def _flagstones(tile: Plan) -> Solid:
    depths, tones = mosaic(7, 0.015, 0.008)
    crown = eased(depths, -0.002, 0.011)
    shares = 0.3 + crown * (0.38 + 0.2 * tones) + 0.07 * noise(14)
    return parts.road(tile, ramp(shares, FLAGSTONE), 0.006 * (crown - 1))


def _hedge(kerb: Kerb) -> Solid:
    chance = grounds.generator()
    angles = np.resize(np.linspace(-0.3, np.pi + 0.3, 7), len(kerb.points))
    angles = np.concatenate((angles, np.roll(angles, 3) + 0.25))
    sideways = np.tile(np.insert(kerb.sideways, 1, 0, axis=1), (2, 1))
    outward = sideways * np.cos(angles)[:, None] + np.outer(np.sin(angles), (0, 1, 0))
    facing = outward + np.array((0, 0.4, 0))
    radii = (HEDGE_HALF_WIDTH, HEDGE_HEIGHT, HEDGE_HALF_WIDTH)
    places = np.tile(kerb.at_height(0), (2, 1)) + outward * radii
    shares = 0.25 + 0.6 * np.sin(angles).clip(0) ** 2 + chance.normal(0, 0.08, len(angles))
    return group(
        parts.rail(kerb, radii[:2], BOX_LEAVES[:2], material=DYED),
        plants.leaves(places, facing, 0.056, ramp(shares, BOX_LEAVES), 0.3),
        parts.at_each(kerb.points[[3, -4]], 0.005, partial(plants.clump, 0.05, BOX_LEAVES, 0.05)),
    )


def _woodland(tile: Plan) -> Solid:
    return group(
        parts.block(BARK, 0.35),
        _turf(tile, MOSS),
        _flagstones(tile),
        *map(_hedge, tile.kerbs(0.255, 0.445)),
    )


def _track(tile: Plan) -> Solid:
    ruts = np.exp(-(((tile.across - 0.095 + 0.012 * noise(6)) / 0.026) ** 2))
    grit = eased(noise(34), 0.34, 0.46)
    shares = 0.76 - 0.24 * ruts + 0.16 * noise(5) + 0.08 * noise(60) - 0.14 * grit
    return parts.road(tile, ramp(shares, TRACK), 0.003 * grit - 0.006 * ruts)


def _stones(kerb: Kerb) -> Solid:
    girth = 0.35 + 0.65 * parts.rounded_off(kerb.from_joint(0.09), 0.022)
    tint = 0.1 * np.sin(kerb.along * 21 + kerb.length * 9)
    return parts.rail(kerb, (0.026, 0.036), FIELDSTONE, girth, tint, DYED, 2.8)


def _bank(kerb: Kerb) -> Solid:
    """Plump turf, with a few flowers along it."""
    chance = grounds.generator()
    lobes = parts.rounded_off(kerb.from_joint(0.13), 0.065)
    spots = kerb.points[10:-6:15]
    spots = (spots + chance.uniform(-0.016, 0.016, spots.shape))[chance.random(len(spots)) < 0.42]
    return group(
        parts.rail(kerb, (0.048, 0.07), BANK, 0.74 + 0.26 * lobes, 0.2 * lobes - 0.1, DYED),
        parts.at_each(spots, 0.075, lambda: plants.flower(choice(PETALS), 0.023)),
    )


def _hills(tile: Plan) -> Solid:
    return group(
        parts.block(TERRACOTTA, 0.06),
        _turf(tile, MEADOW),
        _track(tile),
        *map(_stones, tile.kerbs(0.222, KERB_END)),
        *map(_bank, tile.kerbs(0.272, 0.465)),
    )


def _stump() -> Solid:
    return place(garden.stump(), scale=(1, 0.5, 1))


WOODLAND = Look(
    _woodland,
    partial(bridge, "#f8dcb4", paint("#84441c"), paint("#d89848")),
    well="#10282c",
    large=((forest.fallen_log, 0.46), (forest.toadstools, 0.5), (_stump, 0.3)),
    small=((forest.daisies, 0.22), (forest.bluebells, 0.22)),
)
HILLS = Look(
    _hills,
    partial(bridge, "#f8dcb4", paint("#10989c", 0.6), flowers.DAISY),
    well="#242448",
    large=(
        (flowers.may_bush, 0.6),
        (farm.ewe, 0.44),
        (partial(flowers.drift, flowers.POPPY), 0.38),
    ),
)
