"""The hilltop maze's inner walls: banks of brown stone under plump turf, and their posts."""

import math
from random import choice, uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, dyed, group, lathe, place, skin, torus
from assets.source.dioramas.hills import flowers
from assets.source.dioramas.hills.sprigs import BLADE, dome, sprigs
from assets.source.dioramas.kit import grounds, masonry, plants
from assets.source.dioramas.kit.paints import DYED, paint, ramp
from assets.source.dioramas.kit.roles import POST_HALF_WIDTH, WALL_HALF_WIDTH, WALL_HEIGHT

TURF = ("#0c5828", "#248428", "#4cac28", "#90d030")
VERGE = ("#2c8c2c", "#68bc30")
STONES = [paint(colour) for colour in ("#b0602c", "#9c5028", "#c07034", "#a45830")]
EARTH = paint("#582810")
STAVES = [paint(colour, 0.2) for colour in ("#b86428", "#d08038")]
HOOP = paint("#50485c", shine=0.5)
WATER = paint("#187898", shine=1)
PLASTER = paint("#fff0d8", glow=0.4)
ROOF = paint("#d0582c", shine=0.4)
TURF_PROFILE = outlines.smoothed(
    ((0, 0), (0.4, -0.004), (0.82, -0.03), (1, -0.075), (0.96, -0.11), (0.7, -0.115)), 2
)
"""From the crown to the hem: a share of the turf's half width, and a height from its top."""
LOBES_PER_ROOM = 4
LOBES_PER_KNOLL = 6
TURF_HALF_WIDTH = WALL_HALF_WIDTH + 0.006
STONE_HEIGHT = 0.21
KNOLL_HEIGHT = WALL_HEIGHT + 0.04


def _turf_sections(lobes: Points, half_width: float, top: float) -> tuple[Points, Points, Points]:
    """The reach, height and colour of the turf's profile, at each depth of lobe from 0 to 1."""
    shares, drops = TURF_PROFILE.T
    hem = drops / drops.min()
    swell = lobes[:, None] - 0.6
    reach = half_width * shares * (1 + 0.24 * swell * hem)
    heights = top + drops - 0.06 * swell * hem**2
    return reach, heights, ramp(0.96 - 0.95 * hem**0.8 + 0.2 * swell * hem, TURF)


def _turf_strip() -> Solid:
    """It is the same at both ends, so that any strip continues any other."""
    x = np.linspace(-0.525, 0.525, 106)
    halves, dyes = [], []
    for side in (-1, 1):
        wander = uniform(-0.06, 0.06) * np.cos(x * math.pi) ** 2
        lobes = np.abs(np.sin(((x + wander) * LOBES_PER_ROOM + side / 4) * math.pi))
        reach, y, colours = _turf_sections(lobes, TURF_HALF_WIDTH, WALL_HEIGHT)
        halves.append(np.dstack(np.broadcast_arrays(x[:, None], y, side * reach))[:, 1:][:, ::side])
        dyes.append(colours[:, 1:][:, ::side])
    return dyed(skin(list(np.hstack(halves)), DYED), np.hstack(dyes))


def _turf_cap() -> Solid:
    angles = np.linspace(0, math.tau, 96, endpoint=False)[:, None]
    lobes = np.abs(np.sin(angles[:, 0] * LOBES_PER_KNOLL / 2 + uniform(0, math.pi)))
    reach, y, colours = _turf_sections(lobes, POST_HALF_WIDTH + 0.015, KNOLL_HEIGHT)
    points = np.dstack((reach * np.cos(angles), y, reach * np.sin(angles)))
    return dyed(skin(list(points.swapaxes(0, 1)), DYED), colours.swapaxes(0, 1))


def _tufts(roots: Points, colours: tuple[str, ...], length: float) -> Solid:
    """Three fat blades from each root."""
    chance = grounds.generator()
    roots = np.repeat(roots, 3, axis=0)
    headings = np.resize(((-0.8, 1, 0), (0, 1, -0.3), (0.8, 1, 0)), roots.shape)
    dye = ramp(chance.random(len(roots)), colours)
    return sprigs(BLADE * (1.9, 1), roots, chance.normal(headings, 0.15), length, dye)


def _daisy(x: float, y: float, z: float) -> Solid:
    return place(plants.flower(flowers.DAISY, 0.046), (x, y + 0.018, z))


def bank(daisies: int = 0) -> Solid:
    chance = grounds.generator()
    along = np.linspace(-0.36, 0.36, 4) + chance.uniform(-0.08, 0.08, 4)
    sides = np.resize((-1, 1), 4)
    feet = np.column_stack((along, np.zeros(4), sides * (WALL_HALF_WIDTH + 0.03)))
    crown = np.column_stack((along, np.full(4, WALL_HEIGHT - 0.012), sides * 0.025))
    stones = masonry.course(3, STONE_HEIGHT * 0.58, WALL_HALF_WIDTH + 0.028, STONES)
    return group(
        place(ball((0.5, STONE_HEIGHT / 2, WALL_HALF_WIDTH * 0.9), EARTH, 9), (0, 0.09, 0)),
        place(stones, (0, STONE_HEIGHT * 0.32, 0)),
        _turf_strip(),
        _tufts(feet, VERGE, 0.085),
        _tufts(chance.permutation(crown)[:2], TURF[2:], 0.06),
        *(_daisy(0.11 * n - 0.1, WALL_HEIGHT, 0.05 * (n % 2) - 0.02) for n in range(daisies)),
    )


def knoll() -> Solid:
    """A round end to a bank."""
    stones = [
        place(masonry.stone((0.085, 0.15, 0.085), choice(STONES), 3), (x, 0.08, z))
        for x, z in outlines.circle(5) * POST_HALF_WIDTH * 0.68
    ]
    return group(*stones, _turf_cap())


def daisy_knoll() -> Solid:
    spots = dome(3) * (0.085, 0, 0.085)
    return group(knoll(), *(_daisy(x, KNOLL_HEIGHT, z) for x, _y, z in spots))


def water_butt() -> Solid:
    radius, height = POST_HALF_WIDTH + 0.01, KNOLL_HEIGHT + 0.03
    profile = [(radius * 0.85, 0), (radius * 1.15, height / 2), (radius * 0.9, height)]
    hoops = [
        place(torus(radius * 1.02, 0.014, HOOP), (0, height * share, 0), (90, 0, 0))
        for share in (0.26, 0.7)
    ]
    return group(
        lathe(profile, STAVES[0]),
        *hoops,
        place(torus(radius * 0.84, 0.028, STAVES[1]), (0, height, 0), (90, 0, 0)),
        place(ball((radius * 0.8, 0.012, radius * 0.8), WATER), (0, height, 0)),
    )


def birdhouse() -> Solid:
    """It sits on a knoll, and leans back to show its door."""
    slopes = [
        place(ball((0.1, 0.022, 0.085), ROOF, 5), (side * 0.06, 0.17, 0), (0, 0, -side * 42))
        for side in (-1, 1)
    ]
    house = group(
        place(ball((0.085, 0.1, 0.07), PLASTER, 3.5), (0, 0.08, 0)),
        place(ball((0.034, 0.036, 0.012), EARTH), (0, 0.085, 0.066)),
        *slopes,
    )
    return group(knoll(), place(house, (0, KNOLL_HEIGHT - 0.01, 0.06), (-32, 0, 0), 1.1))
