"""The harbour maze itself: its deck, breakwaters, rail and stone footing."""

import itertools
from collections.abc import Callable
from random import choice, uniform

import numpy as np

from assets.source.blender.solids import (
    Solid,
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
from assets.source.dioramas.harbour import chandlery, sea
from assets.source.dioramas.harbour.chandlery import IRON, RED, SPAR, WHITE
from assets.source.dioramas.kit import fittings, grounds
from assets.source.dioramas.kit.paints import BRASS, UNLIT, light, paint, ramp
from assets.source.dioramas.kit.roles import (
    FLOOR_SIDE,
    POST_HALF_WIDTH,
    POST_HEIGHT,
    WALL_HALF_WIDTH,
    WALL_HEIGHT,
)
from assets.source.dioramas.kit.stage import lamp_mark

HONEY = ("#ecb468", "#fcd088", "#ffe4ac")
CAULK = "#e0a460"
NAIL = paint("#dca868")
PLANKS_PER_ROOM = 4
PLANK_POINTS = 48
SEA_PAINT = ("#06307c", "#0650ac", "#0878cc", "#28a8ec")
STAKE_PAINT = ("#08286c", "#0c58b8", "#1478d4")
STAKES = 8
BOLT = paint("#687098", 1)
PEG = paint("#70c4f4", 0.5)
RAIL_WOOD = ("#441814", "#7c3018", "#b05424", "#e08c40")
COPING = [paint(colour) for colour in ("#c4b8b4", "#b0acbc", "#ccbcac")]
DRY_STONES = [paint(colour) for colour in ("#b4a8b0", "#989cb4", "#c0aca4")]
WET_STONES = [paint(colour, 0.3) for colour in ("#487c84", "#54708c", "#3c8474")]
FOOTING_HALF_SIDE = 0.75


def _plank(west: float, east: float) -> Solid:
    """One board of the deck, whose edges fall away into the seams."""
    half_width = 0.5 / PLANKS_PER_ROOM - 0.003
    xs = np.linspace(west + 0.004, east - 0.004, PLANK_POINTS)
    xs[[1, -2]] = west + 0.014, east - 0.014
    zs = np.linspace(-half_width, half_width, PLANK_POINTS)
    crown = 0.012 * (1 - (zs / half_width) ** 12)
    rows = [np.column_stack((np.full(PLANK_POINTS, x), crown, zs)) for x in xs]
    for row in (rows[0], rows[-1]):
        row[:, 1] = 0
    contours = np.sin(grounds.noise(PLANK_POINTS, 1.6).T * 11 + zs * 95)
    streaks = grounds.noise(PLANK_POINTS, 6, 4).T - 0.5
    shares = uniform(0.42, 0.72) + 0.07 * contours + 0.2 * streaks
    nails = [
        place(ball((0.011, 0.004, 0.011), NAIL), (x, 0.012, z))
        for x, z in itertools.product((west + 0.055, east - 0.055), (-0.055, 0.055))
    ]
    return group(dyed(skin(rows, UNLIT), ramp(shares, HONEY)), *nails)


def deck() -> Solid:
    parts = [place(grounds.field(FLOOR_SIDE, ramp(np.zeros((2, 2)), [CAULK])), (0, -0.001, 0))]
    for row in range(FLOOR_SIDE * PLANKS_PER_ROOM):
        start = row * 0.53 % 1.33 - FLOOR_SIDE / 2 - 0.6
        joints = np.array((0, uniform(1.2, 1.46), uniform(2.54, 2.8), FLOOR_SIDE)) + start
        z = (row + 0.5) / PLANKS_PER_ROOM - FLOOR_SIDE / 2
        parts += [place(_plank(*ends), (0, 0, z)) for ends in itertools.pairwise(joints)]
    return group(*parts)


def breakwater(is_lashed: bool = False) -> Solid:
    """A row of painted stakes under a heavy cap."""
    parts = [
        place(box((0.51, 0.135, 0.085), paint(STAKE_PAINT[1]), 0.01), (0, 0.135, 0)),
        place(
            chandlery.timber((0.506, 0.05, WALL_HALF_WIDTH), SEA_PAINT, 3.2, 0.26),
            (0, WALL_HEIGHT - 0.05, 0),
        ),
    ]
    for x in (np.arange(STAKES) + 0.5) / STAKES - 0.5:
        stake = chandlery.stump(0.5 / STAKES, 0.23, STAKE_PAINT)
        parts.append(place(stake, (x, 0, 0.066)))
    for x, z in itertools.product((-0.43, 0.43), (-0.045, 0.045)):
        parts.append(place(ball((0.014, 0.008, 0.014), PEG), (x, WALL_HEIGHT - 0.001, z)))
    if is_lashed:
        lashing = chandlery.lashing(WALL_HALF_WIDTH + 0.006, WALL_HEIGHT + 0.006, 8)
        parts.append(place(lashing, (uniform(-0.1, 0.1), 0, 0)))
    return group(*parts)


def bollard() -> Solid:
    return group(
        chandlery.stump(POST_HALF_WIDTH, POST_HEIGHT, SEA_PAINT),
        chandlery.collar(POST_HALF_WIDTH, [0.25], 0.021),
    )


def rail(is_lashed: bool = False) -> Solid:
    """Two heavy baulks, one on the other."""
    half_width = WALL_HALF_WIDTH + 0.015
    lower = chandlery.timber((0.506, 0.08, half_width), RAIL_WOOD[:3], 3.5, 0.4)
    upper = chandlery.timber((0.506, 0.08, half_width), RAIL_WOOD, 2.7, 0.5)
    parts = [
        place(box((0.51, 0.13, 0.1), paint(RAIL_WOOD[1]), 0.01), (0, 0.13, 0)),
        place(lower, (0, 0.07, 0)),
        place(upper, (0, WALL_HEIGHT - 0.08, 0)),
    ]
    for x in (-0.3, 0.3):
        parts.append(place(ball((0.022, 0.014, 0.022), BOLT), (x, WALL_HEIGHT, 0)))
    if is_lashed:
        parts.append(chandlery.lashing(half_width + 0.006, WALL_HEIGHT + 0.006, 6))
    return group(*parts)


def pile() -> Solid:
    radius = POST_HALF_WIDTH + 0.015
    return group(
        chandlery.stump(radius, POST_HEIGHT + 0.02, RAIL_WOOD),
        chandlery.collar(radius, (0.21, 0.255)),
    )


def lamp_pile() -> Solid:
    glass = lathe([(0.06, 0.03), (0.1, 0.12), (0.085, 0.21)], light("#ffbc48"))
    bars = [
        tube([(x * 0.7, 0.03, 0.05), (x * 1.15, 0.12, 0.09), (x, 0.21, 0.07)], 0.008, IRON)
        for x in (-0.045, 0.045)
    ]
    foot = lathe([(0.09, -0.04), (0.095, 0.03), (0, 0.04)], IRON)
    roof = lathe([(0, 0.2), (0.125, 0.195), (0.06, 0.26), (0, 0.28)], IRON)
    knob = place(ball(0.022, BRASS), (0, 0.29, 0))
    lantern = group(glass, *bars, foot, roof, knob, lamp_mark((0, 0.12, 0)))
    return group(pile(), place(lantern, (0, POST_HEIGHT + 0.04, 0.01), (-32, 0, 0), 1.15))


def hung_lifebuoy() -> Solid:
    return place(chandlery.lifebuoy(0.095), (-0.06, -0.13, 0.08), (-24, 0, 0))


def fender() -> Solid:
    tyre = place(torus(0.07, 0.036, IRON), (-0.05, -0.17, 0.07), (-20, 0, 0))
    cord = [(-0.05, 0.01, -0.1), (-0.05, 0.02, 0.04), (-0.05, -0.11, 0.11)]
    return group(tyre, tube(cord, 0.013, paint(chandlery.HEMP[1])))


def ladder() -> Solid:
    sides = [tube([(x, 0.04, 0.01), (x, -sea.DEPTH, 0.1)], 0.02, SPAR) for x in (-0.15, 0.07)]
    rungs = [
        tube([(-0.15, -y, 0.02 + y / 4), (0.07, -y, 0.02 + y / 4)], 0.015, paint(HONEY[0]))
        for y in (0.04, 0.15, 0.26)
    ]
    return group(*sides, *rungs)


def footing(gear: Callable[[], Solid] | None = None) -> Solid:
    """Courses of stone, weedy at the water, with piles before them. Some have gear hung there."""
    half = FOOTING_HALF_SIDE
    core = box((half - 0.02, sea.DEPTH / 2 - 0.02, half - 0.04), paint("#585078"), 0.01)
    parts = [place(core, (0, -sea.DEPTH / 2 - 0.02, 0))]
    for x, z in itertools.product((-0.5, 0, 0.5), repeat=2):
        parts.append(place(box((0.247, 0.05, 0.247), choice(COPING), 0.035), (x, -0.05, z)))
    courses = (
        (-0.165, np.linspace(-half, half, 7), DRY_STONES),
        (-0.295, (-half, *np.linspace(-0.625, 0.625, 6), half), WET_STONES),
    )
    for y, joints, stones in courses:
        for west, east in itertools.pairwise(joints):
            stone = ball(((east - west) / 2, 0.068, 0.08), choice(stones), 4.5)
            parts.append(place(stone, ((west + east) / 2, y, half - 0.1 - y / 4)))
    for x in (-0.5, 0.5):
        post = group(chandlery.stump(0.07, 0.33, RAIL_WOOD), chandlery.collar(0.07, [0.2], 0.016))
        parts.append(place(post, (x, -sea.DEPTH, half + 0.06)))
    parts.append(place(sea.surf(), (0, -sea.DEPTH, half + 0.06)))
    if gear:
        parts.append(place(group(gear()), (0, 0, half)))
    return group(*parts)


def gangway() -> Solid:
    planks = [paint("#b4602c"), paint("#c87434")]
    return fittings.arched_bridge(planks, WHITE, RED)
