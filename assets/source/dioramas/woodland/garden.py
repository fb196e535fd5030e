"""The woodland maze itself: its turf, paving, hedges, wall and gate."""

import math
from collections.abc import Callable
from random import choice, uniform

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, ball, group, lathe, place
from assets.source.dioramas.kit import fittings, grounds, masonry, plants
from assets.source.dioramas.kit.paints import paint, ramp
from assets.source.dioramas.kit.roles import (
    FLOOR_SIDE,
    GROUND_SIDE,
    POST_HALF_WIDTH,
    POST_HEIGHT,
    WALL_HALF_WIDTH,
    WALL_HEIGHT,
)
from assets.source.dioramas.woodland import forest
from assets.source.emblems.forms import drum

BOX_LEAVES = ("#083c2c", "#106830", "#309c28", "#90d830")
TURF = ("#2c7c34", "#409834", "#60b038")
FLAGSTONES = [paint(colour) for colour in ("#f0c684", "#ecbe7c", "#f2cc90", "#e6ba80", "#f0c890")]
WALL_STONES = [paint(colour) for colour in ("#a898a0", "#8c86a0", "#a89484", "#807c98", "#988c94")]
MOSS = paint("#70b028")


def turf() -> Solid:
    patches = grounds.noise(96, 3)
    places = grounds.scattered(GROUND_SIDE, 64)
    x, _y, z = ((places / GROUND_SIDE + 0.5) * len(patches)).astype(int).T
    shares = patches[z, x] + grounds.generator().normal(0.06, 0.07, len(places))
    upward = np.broadcast_to((0, 1, 0.5), places.shape)
    blades = plants.leaves(places + np.array((0, 0.02, 0)), upward, 0.1, ramp(shares, TURF), -2)
    return group(grounds.field(GROUND_SIDE, ramp(patches, TURF)), blades)


def paving() -> Solid:
    earth = grounds.field(FLOOR_SIDE, ramp(grounds.noise(64, 4), ("#f0c488", "#e8bc7c", "#c4bc68")))
    stones = [
        grounds.plate(outline, 0, 0.016, 0.014, choice(FLAGSTONES))
        for outline in grounds.crazy_paving(FLOOR_SIDE, 9, 0.012)
    ]
    return group(earth, *stones)


def verge() -> Solid:
    """The brighter grass of the clearing."""
    return grounds.halo(0.5, 1.5, 0, ("#90c83c70", "#80c03c30", "#70b83c00"))


def _grassy_foot() -> Solid:
    """The low grass along both sides of a hedge, which seats it in the paving."""
    chance = grounds.generator()
    sides = np.resize((-1, 1), 70) * chance.uniform(0.12, 0.155, 70)
    places = np.column_stack((np.linspace(-0.5, 0.5, 70), np.full(70, 0.015), sides))
    upward = np.broadcast_to((0, 1.0, 0), places.shape)
    return plants.leaves(places, upward, 0.06, ramp(chance.uniform(0.3, 1, 70), TURF), droop=0)


def hedge(petal: Material | None = None) -> Solid:
    parts = [plants.hedge(WALL_HALF_WIDTH, WALL_HEIGHT, BOX_LEAVES, 0.15), _grassy_foot()]
    if petal:
        for x in (-0.2, -0.06, 0.12):
            at = x + uniform(-0.03, 0.03), WALL_HEIGHT + 0.05, uniform(-0.05, 0.07)
            parts.append(place(plants.flower(petal, 0.042), at))
    return group(*parts)


def knot() -> Solid:
    radii = (POST_HALF_WIDTH * 0.94, WALL_HEIGHT * 0.6, POST_HALF_WIDTH * 0.94)
    return place(plants.clump(radii, BOX_LEAVES, 0.15, 3), (0, WALL_HEIGHT * 0.55, 0))


def topiary() -> Solid:
    """A knot under a clipped ball, of the hedge's own leaves."""
    return group(knot(), place(plants.clump(0.17, BOX_LEAVES[1:], 0.11), (0, POST_HEIGHT, 0)))


def stump() -> Solid:
    radius, top = POST_HALF_WIDTH, POST_HEIGHT + 0.02
    bark = lathe(
        [(radius * 1.3, 0), (radius, top * 0.3), (radius, top), (radius * 0.8, top)], plants.BARK
    )
    rings = [
        place(drum(radius * share, 0.006, paint(colour)), (0, top + 0.01 * (1 - share), 0))
        for share, colour in (
            (0.86, "#d89c58"),
            (0.6, "#b87838"),
            (0.44, "#d89c58"),
            (0.18, "#b87838"),
        )
    ]
    return group(bark, *rings, place(plants.tuft(0.13, forest.BLADE), (0.1, 0, 0.13)))


def moss() -> Solid:
    cushions = []
    for _cushion in range(6):
        radii = uniform(0.035, 0.06), 0.022, uniform(0.03, 0.05)
        cushions.append(place(ball(radii, MOSS), (uniform(-0.08, 0.08), 0, uniform(-0.05, 0.05))))
    return group(*cushions)


def ivy() -> Solid:
    """Leaves that lie over a wall's coping, and hang down both its faces."""
    chance = grounds.generator()
    angles = chance.uniform(-0.5, math.pi + 0.5, 34)
    outward = np.column_stack((np.zeros(34), np.sin(angles), np.cos(angles)))
    places = outward * (0, 0.14, 0.16) + np.outer(chance.normal(0, 0.09, 34), (1, 0, 0))
    colours = ramp(chance.uniform(0.45, 1, 34), BOX_LEAVES)
    return group(place(plants.leaves(places, outward, 0.11, colours), (0, -0.11, 0)))


def wall(growth: Callable[[], Solid] | None = None) -> Solid:
    parts = [masonry.stone_wall(WALL_HALF_WIDTH + 0.015, WALL_HEIGHT, WALL_STONES)]
    if growth:
        parts.append(place(growth(), (uniform(-0.15, 0.15), WALL_HEIGHT, 0)))
    return group(*parts)


def pillar(is_mossy: bool = False) -> Solid:
    parts = [masonry.stone_pillar(POST_HALF_WIDTH + 0.015, POST_HEIGHT + 0.03, WALL_STONES)]
    if is_mossy:
        parts.append(place(moss(), (-0.03, POST_HEIGHT + 0.04, 0)))
    return group(*parts)


def lamp_pillar() -> Solid:
    lantern = group(fittings.lantern(paint("#5c3420")))
    return group(pillar(), place(lantern, (0, POST_HEIGHT + 0.03, 0.02), scale=1.1))


def toadstool_house(is_open: bool) -> Solid:
    stalk = place(ball((0.31, 0.44, 0.17), forest.STALK, 3), (0, 0.24, -0.17))
    cap = place(forest.toadstool_cap(), (0, 0.56, -0.2), (-12, 0, 3), (0.54, 0.55, 0.38))
    step = place(masonry.stone((0.24, 0.03, 0.08), WALL_STONES[0]), (0, 0.01, 0.29))
    return group(fittings.leaning(stalk, cap, fittings.gate_door(is_open)), step)


def log_bridge() -> Solid:
    planks = [paint("#d88c40"), paint("#c87830")]
    return fittings.arched_bridge(planks, paint("#84441c"), paint("#f0c078"))
