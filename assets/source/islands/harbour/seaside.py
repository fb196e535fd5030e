"""What lies on the harbour's beaches and squares."""

from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.harbour import chandlery
from assets.source.dioramas.harbour.chandlery import CHESTNUT, IRON, SPAR, WHITE
from assets.source.dioramas.kit import fittings, plants
from assets.source.dioramas.kit.paints import light, paint, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.shapes import boulder, sheet
from assets.source.emblems.forms import plump_star, slab

SHORE_STONE = ("#584068", "#a07068", "#d0a078", "#ecc898")
FRONDS = ("#0c5840", "#18843c", "#40b038", "#90d844")
FLAGS = ("#f03c30", "#ffc428", "#fff8f0", "#2c88e8")


def _frond(length: float) -> Solid:
    """A notched leaf that arches to the east."""
    along, across = np.linspace(0, 1, 37)[:, None], np.linspace(-1, 1, 5)[None, :]
    width = 0.19 * np.abs(np.sin(along**0.8 * np.pi)) * (0.72 + 0.28 * (along * 6 % 1))
    y = 0.7 * along - 0.95 * along**2 - 0.45 * width * np.abs(across)
    dye = ramp(0.55 + 0.4 * along - 0.3 * np.abs(across), FRONDS)
    return sheet(along * length, y * length, width * across * length, dye)


def palm(bend: float) -> Solid:
    """Its crown leans that far east."""
    shares = np.linspace(0, 1, 8)
    spine = np.column_stack((bend * shares**2, shares, -0.2 * shares))
    trunk = [tube(spine[n : n + 2], (0.06 - n / 400, 0.08 - n / 400), SPAR) for n in range(7)]
    fronds = [
        place(_frond(uniform(0.5, 0.6) - 0.12 * (n % 2)), turn=(0, n * 30, 32 * (n % 2)))
        for n in range(12)
    ]
    nuts = [place(ball(0.055, paint("#74401c", 0.4)), (x, -0.06, 0.1)) for x in (-0.05, 0.05)]
    return group(*trunk, place(group(*fronds, *nuts), tuple(spine[-1]), (-10, 0, 0)))


def starfish() -> Solid:
    return place(plump_star(paint("#ff7048")), (0, 0.02, 0), (-90, 0, 0), (0.24, 0.24, 0.16))


def scallop() -> Solid:
    shell = paint("#fff0e8", 0.3)
    ribs = [
        tube([(0, 0.01, 0.06), (x, 0.02, -0.06 + abs(x) / 2)], (0.012, 0.024), shell)
        for x in np.linspace(-0.07, 0.07, 5)
    ]
    return group(*ribs)


def marram() -> Solid:
    blade = paint("#88b440")
    return group(plants.tuft(0.26, blade), place(plants.tuft(0.17, blade), (0.17, 0, 0.07)))


def shore_rocks() -> Solid:
    return group(
        boulder((0.3, 0.3, 0.24), 0, SHORE_STONE),
        place(boulder((0.16, 0.15, 0.14), 0, SHORE_STONE), (0.32, 0, 0.14)),
        place(boulder((0.09, 0.08, 0.08), 0, SHORE_STONE), (-0.26, 0, 0.2)),
    )


def campfire() -> Solid:
    parts = [place(boulder((0.08, 0.08, 0.07)), (x, 0, z)) for x, z in outlines.circle(9) * 0.21]
    for size, colour, z in ((1, "#ff7820", 0), (0.62, "#ffd850", 0.07)):
        flame = lathe([(0, 0), (0.15, 0.08), (0.07, 0.22), (0, 0.38)], light(colour))
        parts.append(place(flame, (0, 0.03, z), scale=size))
    log = place(
        chandlery.timber((0.26, 0.07, 0.07), CHESTNUT[1:], 2.3), (-0.42, 0.06, -0.12), (0, 60, 0)
    )
    return group(*parts, log, lamp_mark((0, 0.3, -0.3)))


def jetty() -> Solid:
    """It runs south from the origin, with a lantern at its end."""
    boards = [
        place(box((0.24, 0.025, 0.062), paint(("#d89850", "#c88440")[n % 2]), 0.018), (0, 0.22, z))
        for n, z in enumerate(np.arange(0, 0.95, 0.135))
    ]
    piles = [
        place(chandlery.stump(0.055, 0.38, CHESTNUT), (x, 0, z))
        for x in (-0.24, 0.24)
        for z in (0.35, 0.95)
    ]
    return group(*boards, *piles, place(fittings.lantern(IRON), (0.24, 0.37, 0.95)))


def flower_bed() -> Solid:
    """It is low enough for the big wheel to stand over."""
    petals = [paint(colour, glow=0.42) for colour in FLAGS[:3]]
    blooms = [
        place(plants.flower(petals[ring], 0.07), (x, 0.15, z * 0.6))
        for ring, (count, reach) in enumerate(((14, 0.46), (9, 0.27), (3, 0.08)))
        for x, z in outlines.circle(count) * reach
    ]
    kerb = place(torus(0.6, 0.06, WHITE), (0, 0.04, 0), (90, 0, 0), (1, 0.62, 1))
    return group(kerb, ball((0.58, 0.13, 0.36), paint(FRONDS[1])), *blooms)


def bench() -> Solid:
    slats = [((0, 0.14, 0.03), (0.24, 0.018, 0.08)), ((0, 0.27, -0.06), (0.24, 0.06, 0.016))]
    legs = [place(box((0.018, 0.1, 0.07), IRON, 0.01), (x, 0.06, 0.01)) for x in (-0.18, 0.18)]
    return group(*legs, *(place(box(sides, SPAR, 0.014), at) for at, sides in slats))


def bunting(span: float) -> Solid:
    """Flags and bulbs on a line between two poles."""
    shares = np.linspace(-1, 1, round(span / 0.16) | 1)
    line = np.column_stack((shares * span / 2, 0.58 + 0.22 * shares**2, 0 * shares))
    parts = [tube(line, 0.01, WHITE), lamp_mark((0, 0.5, 0))]
    for end in line[[0, -1]]:
        parts.append(tube([(end[0], 0, 0), tuple(end)], 0.026, WHITE))
        parts.append(place(ball(0.07, light("#ffd468")), (end[0], 0.86, 0)))
    for number, at in enumerate(line[1:-1]):
        cloth = paint(FLAGS[number % len(FLAGS)], glow=0.4)
        pennant = slab([(-0.06, 0), (0, -0.16), (0.06, 0)], 0.006, 0.005, cloth)
        parts.append(place(pennant, tuple(at), (-20, 0, uniform(-8, 8))))
    return group(*parts)
