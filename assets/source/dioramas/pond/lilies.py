"""What grows in the pond and floats on it: lily pads, lotuses, irises, reeds and petals."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import choice, uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, cushion, dyed, group, place, tube
from assets.source.dioramas.kit import grounds, plants
from assets.source.dioramas.kit.paints import DYED, paint, ramp
from assets.source.dioramas.pond.shapes import GLAZED, boulder, graded, mixed, polar, sheet
from assets.source.dioramas.pond.water import ripples
from assets.source.emblems.forms import around

PAD_GREENS = (
    ("#1c8038", "#48ac34", "#80cc40"),
    ("#288830", "#68b830", "#a4d848"),
    ("#147040", "#309844", "#60bc48"),
)
VEIN = ("#b8e870",)
ROSE = ("#fff8e8", "#ffe0e8", "#ffa8c8", "#f870a8")
IVORY = ("#ffe890", "#fffcf0", "#ffffff", "#ffe8f0")
VIOLET = ("#ffe060", "#8850f0", "#7840e0", "#a878ff")
BLADES = ("#14603c", "#389c38", "#90d448")
PETAL = replace(DYED, glow=0.42)
WHORLS = ((9, 1, 14), (8, 0.88, 38), (6, 0.7, 62))
"""The rings of a lotus's petals: how many there are, their length, and how steeply they rise."""

Pads = Sequence[tuple[float, float, float]]
"""The x, z and radius of each."""


def pad(radius: float) -> Solid:
    """A veined leaf with a notch, whose edge curls up."""
    shares, turns = polar(14, 120)
    angles = 0.2 + turns * (1 - 0.4 / math.tau)
    veins = np.abs(np.sin(turns * 5))
    reach = radius * shares * (0.96 + 0.04 * veins**0.6)
    y = 0.035 + radius * (0.07 * shares**8 + 0.025 * veins * shares)
    greens = ramp(0.15 + 0.5 * shares + 0.35 * shares**12, choice(PAD_GREENS))
    colours = mixed(greens, ramp(shares, VEIN), (1 - veins * shares * 7).clip(0) * 0.5)
    x, z = reach * np.cos(angles), reach * np.sin(angles)
    underside = sheet(x, y - 0.03, z, ramp(shares, ("#0c5434",)))
    return place(group(sheet(x, y, z, colours), underside), turn=(0, uniform(0, 360), 0))


def _petal(colours: Sequence[str], curl: float) -> Solid:
    """A cupped, pointed petal, which reaches east from the origin to 1."""
    along = np.linspace(0, 1, 14)[:, None]
    across = np.linspace(-1, 1, 9)[None, :]
    z = across * 0.3 * np.abs(np.sin(along**1.25 * math.pi)) ** 0.8
    dye = ramp(along**1.4 + 0.2 * across**2 * along, colours)
    return sheet(along, curl * along**2 + 1.2 * z**2, z, dye, PETAL)


def lotus(radius: float, colours: Sequence[str] = ROSE) -> Solid:
    parts = [place(ball((0.2, 0.14, 0.2), plants.POLLEN), (0, 0.3, 0))]
    for count, length, rise in WHORLS:
        petals = [
            place(_petal(colours, 0.2), (0.08, 0, 0), (0, 0, rise), length) for _ in range(count)
        ]
        parts.append(place(around(petals, (0, 1, 0)), turn=(0, rise * 1.6, 0)))
    return group(place(group(*parts), scale=radius))


def _pads(pads: Pads) -> Solid:
    floating = [
        place(group(pad(radius), ripples(radius + 0.05, 1)), (x, 0, z)) for x, z, radius in pads
    ]
    return group(*floating)


def lotus_bed() -> Solid:
    return group(
        _pads(((-0.2, -0.1, 0.46), (0.5, 0.2, 0.3), (0, 0.58, 0.24), (0.44, -0.42, 0.2))),
        place(lotus(0.38), (-0.2, 0.09, -0.08)),
        place(lotus(0.2, IVORY), (0.52, 0.08, 0.2)),
    )


def lily(colours: Sequence[str]) -> Solid:
    pads = _pads(((-0.1, -0.04, 0.3), (0.33, 0.16, 0.16)))
    flower = place(lotus(0.25, colours), (-0.1, 0.08, -0.03))
    return place(group(pads, flower), turn=(0, uniform(0, 360), 0))


def young_pads() -> Solid:
    pads = _pads(((-0.07, 0, 0.15), (0.16, 0.1, 0.085)))
    return place(pads, turn=(0, uniform(0, 360), 0))


def blades(height: float, count: int) -> Solid:
    """A fan of long leaves."""
    fan = []
    for number in range(count):
        tall = height * uniform(0.65, 1)
        path = [(0.05, 0, 0), (0.09, tall * 0.65, 0), (uniform(0.25, 0.55) * height, tall, 0)]
        blade = graded(tube(path, (0.026, 0.03, 0.006), DYED), BLADES)
        fan.append(place(blade, turn=(0, number * 137.5, 0)))
    return group(*fan)


def _iris() -> Solid:
    falls = around([place(_petal(VIOLET, -0.55), scale=(1, 1, 1.4)) for _ in range(3)], (0, 1, 0))
    standards = [place(_petal(VIOLET[1:], 0.2), turn=(0, 60, 0), scale=0.6) for _ in range(3)]
    return place(group(falls, place(around(standards, (0, 1, 0)), scale=(1, 4, 1))), scale=0.15)


def irises() -> Solid:
    parts = [
        blades(0.52, 14),
        ripples(0.27),
        place(boulder((0.15, 0.14, 0.12), 0.3), (0.14, 0, 0.13)),
    ]
    for x, y, z in ((-0.2, 0.52, 0.04), (0.02, 0.7, -0.06), (0.21, 0.54, 0), (-0.02, 0.42, 0.14)):
        parts.append(tube([(x / 4, 0, z), (x, y, z)], 0.014, paint(BLADES[1])))
        parts.append(place(group(_iris()), (x, y + 0.02, z), (10, uniform(0, 120), 0)))
    return group(*parts)


def reeds() -> Solid:
    parts = [blades(0.36, 9), ripples(0.15, 1)]
    for x, top in ((-0.1, 0.5), (0.02, 0.64), (0.13, 0.46)):
        parts.append(tube([(x / 4, 0, 0), (x, top + 0.05, -0.06)], 0.01, paint(BLADES[2])))
        parts.append(tube([(x * 0.8, top - 0.14, -0.04), (x, top, -0.055)], 0.03, plants.BARK))
    return group(*parts)


def _cherry_petal() -> Solid:
    """A plump, notched petal that faces the viewer, and points up from the origin to 1."""
    half = ((0.36, 0.42), (0.38, 0.78), (0.17, 1.04))
    corners = [(0, 0), *half, (0, 0.84), *((-x, y) for x, y in reversed(half))]
    petal = cushion(outlines.rounded(corners, 0.016), 0.13, replace(GLAZED, glow=0.42))
    reach = np.array([vertex.co.y for vertex in petal.data.vertices])
    return dyed(petal, ramp(reach, ("#f8609c", "#ffb0d0", "#ffd8e8", "#ffeef4")))


def fallen_petals() -> Solid:
    petals = [
        place(_cherry_petal(), (x, 0.02, z), (-90, uniform(0, 360), 0), uniform(0.1, 0.13))
        for x, _y, z in grounds.scattered(0.46, 2)
    ]
    return group(*petals)


def cherry_blossom() -> Solid:
    stamens = around([place(ball(0.06, plants.POLLEN), (0, 0.2, 0.16)) for _ in range(5)])
    flower = group(around([_cherry_petal() for _ in range(5)]), stamens)
    return place(flower, turn=(-50, 0, 0))
