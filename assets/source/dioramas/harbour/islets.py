"""The sandy islets and the rocks that stand in the sea."""

import math
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, dyed, group, place, skin, tube
from assets.source.dioramas.harbour import chandlery, creatures, sea
from assets.source.dioramas.harbour.chandlery import SPAR, VARNISH, WHITE
from assets.source.dioramas.kit import grounds, masonry, plants
from assets.source.dioramas.kit.paints import DYED, light, paint, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import slab

SAND = ("#d0a468", "#f0cc88", "#f8dc9c", "#fce4ac")
GREENS = ("#0c5840", "#18843c", "#40b038", "#90d844")
ROCK = paint("#a094ac", 0.2)
BLADE = paint("#60b838")
SAND_HEIGHT = 0.12


def _beach(across: float, deep: float) -> Solid:
    circle = outlines.circle(96)
    shore = circle * (across, deep) * (0.88 + 0.22 * grounds.noise(len(circle), 3)[0, :, None])
    shares = np.linspace(1, 0, 16)
    rings = [np.insert(shore * share, 1, SAND_HEIGHT * (1 - share**4), axis=1) for share in shares]
    sand = dyed(skin(rings, DYED), ramp(np.repeat(1 - shares**3, len(circle)), SAND))
    return group(sand, sea.wash(across, deep, 0.26, sea.LAGOON))


def _frond(length: float) -> Solid:
    """A notched leaf that arches to the east."""
    shares = np.linspace(0, 1, 41)
    rings = []
    for share in shares:
        width = length * 0.2 * math.sin(share**0.8 * math.pi) * (0.75 + 0.25 * (share * 5 % 1))
        x, y = share * length, length * (0.75 * share - 1.0 * share**2)
        edge = y - width * 0.4
        rings.append(np.array(((x, y, 0), (x, edge, width), (x, y - 0.02, 0), (x, edge, -width))))
    tints = 0.4 + 0.4 * shares[:, None] + np.array((0.25, -0.1, -0.3, -0.1))
    return dyed(skin(rings, VARNISH), ramp(tints, GREENS))


def _palm(height: float, bend: float) -> Solid:
    shares = np.linspace(0, 1, 8)
    spine = np.column_stack((bend * shares**2, height * shares, -0.25 * shares))
    trunk = [
        tube(spine[joint : joint + 2], np.array((0.05, 0.068)) * (1 - joint / 22), SPAR)
        for joint in range(len(spine) - 1)
    ]
    fronds = [
        place(_frond(uniform(0.48, 0.58)), turn=(0, angle, 24 * (angle % 2)))
        for angle in range(0, 360, 45)
    ]
    nuts = [place(ball(0.05, paint("#74401c", 0.4)), (x, -0.04, 0.09)) for x in (-0.05, 0.05)]
    return group(*trunk, place(group(*fronds, *nuts), tuple(spine[-1]), (-8, 0, 0)))


def palm_islet() -> Solid:
    return group(
        _beach(0.7, 0.5),
        place(_palm(0.95, -0.2), (-0.1, 0.08, 0)),
        place(_palm(0.75, 0.3), (0.2, 0.08, 0.1), scale=0.72),
        place(masonry.rock((0.16, 0.14, 0.13), ROCK), (-0.48, 0.08, 0.18)),
        place(chandlery.barrel(), (0.3, 0.08, 0.3), (-10, 0, -12), 0.6),
        place(plants.tuft(0.18, BLADE), (-0.12, 0.1, 0.1)),
    )


def _cottage(walls: str, tiles: str) -> Solid:
    """A tall house, whose gable faces south."""
    gable = [(-0.2, -0.2), (0.2, -0.2), (0.2, 0.4), (0, 0.6), (-0.2, 0.4)]
    parts = [
        slab(gable, 0.17, 0.015, paint(walls, glow=0.38)),
        place(box((0.055, 0.1, 0.015), paint("#28449c"), 0.014), (-0.08, 0, 0.17)),
        place(box((0.04, 0.09, 0.04), WHITE, 0.012), (0.13, 0.62, -0.06)),
        lamp_mark((0, 0.3, 0.18)),
    ]
    for x, y in ((0.09, 0.08), (0, 0.33)):
        parts.append(place(box((0.06, 0.066, 0.012), WHITE, 0.01), (x, y, 0.17)))
        for pane in (-0.024, 0.024):
            glass = box((0.019, 0.048, 0.01), light("#f8a830"), 0.004)
            parts.append(place(glass, (x + pane, y, 0.177)))
    for side in (-1, 1):
        for row, x in enumerate((0.04, 0.125, 0.21)):
            for z in (-0.135, 0, 0.135):
                tile = box((0.075, 0.02, 0.068), paint(tiles, 0.3), 0.018)
                parts.append(place(tile, (x * side, 0.615 - row * 0.085, z), (0, 0, -36 * side)))
    return group(*parts)


def cottage_islet() -> Solid:
    boards = [
        place(box((0.11, 0.014, 0.035), SPAR, 0.01), (0.05, 0.12, z))
        for z in np.linspace(0.36, 0.66, 5)
    ]
    piles = [
        place(chandlery.stump(0.03, 0.2, chandlery.CHESTNUT), (x, 0, 0.66)) for x in (-0.07, 0.17)
    ]
    return group(
        _beach(0.74, 0.52),
        place(ball((0.56, 0.07, 0.32), BLADE), (0, SAND_HEIGHT - 0.02, -0.06)),
        place(_cottage("#fff0d4", "#e8602c"), (-0.2, 0.19, -0.06), (-22, 8, 0)),
        place(_cottage("#ffc848", "#3868c0"), (0.26, 0.19, -0.02), (-22, -8, 0), 0.8),
        place(plants.clump(0.14, GREENS, 0.1), (-0.52, 0.2, 0.06)),
        place(plants.clump(0.1, GREENS, 0.09), (0.52, 0.17, 0.12)),
        *boards,
        *piles,
    )


def gull_rocks() -> Solid:
    return group(
        place(masonry.rock((0.27, 0.32, 0.23), ROCK), (0, 0.04, -0.03)),
        place(masonry.rock((0.17, 0.16, 0.15), ROCK), (0.24, 0.02, 0.11)),
        place(masonry.rock((0.12, 0.1, 0.11), ROCK), (-0.24, 0.02, 0.12)),
        place(creatures.gull(), (0, 0.32, 0), (-24, -12, 0)),
        place(sea.wash(0.35, 0.22), (0.02, 0, 0.04)),
    )


def seal_rock() -> Solid:
    return group(
        masonry.rock((0.42, 0.17, 0.28), ROCK),
        place(creatures.seal(), (0.03, 0.14, 0.03), (-26, 0, 0)),
        sea.wash(0.38, 0.26),
    )


def skerry() -> Solid:
    return group(
        masonry.rock((0.13, 0.14, 0.11), ROCK),
        place(masonry.rock((0.07, 0.07, 0.07), ROCK), (0.12, 0, 0.05)),
        place(sea.wash(0.15, 0.1, 0.13), (0.03, 0, 0.01)),
    )
