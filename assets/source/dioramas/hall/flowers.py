"""The ballroom's roses, palms and marble."""

import math
from collections.abc import Sequence
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, dyed, group, lathe, place, skin, tube
from assets.source.dioramas.hall.materials import (
    GILT,
    LEAF,
    LILAC_MARBLE,
    MARBLE,
)
from assets.source.dioramas.hall.upholstery import cloth
from assets.source.dioramas.kit import grounds, plants
from assets.source.dioramas.kit.paints import DYED, paint, ramp
from assets.source.emblems.forms import around

RED_ROSE = ("#70042c", "#d81438", "#ff5868")
CREAM_ROSE = ("#d87860", "#ffd0b0", "#fff8e8")
LILAC_ROSE = ("#6030a8", "#b088f0", "#ecdcff")
FOLIAGE = ("#084840", "#10784c", "#30a850", "#84d460")
WATER = ("#0860a8", "#1090c8", "#48c8e0")
MOSS = paint("#187048")
SPRAY = paint("#b8f0ff", shine=0.6, glow=0.45)
WHORLS = ((1, 0.45, 5), (0.76, 0.7, 5), (0.52, 0.85, 3), (0.27, 0.92, 3))
"""The rings of a rose's petals: their radius, their height, and how many there are."""
UP = (0, 1, 0)


def rose(colours: Sequence[str]) -> Solid:
    """A bloom of radius 1, which looks up."""
    x, z = outlines.circle(60).T
    shares = np.array((0, 0.4, 0.7, 0.9, 1, 0.9))
    whorls = []
    for radius, height, count in WHORLS:
        lobes = 0.78 + 0.22 * np.abs(np.sin(np.arctan2(z, x) * count / 2 + radius * 7)) ** 0.6
        spreads = radius * np.array((0, 0.55, 0.76, 0.88, 1, 1.08))
        rings = [
            np.column_stack((x * spread, np.full(60, height * share), z * spread)) * lobes[:, None]
            for spread, share in zip(spreads, shares, strict=True)
        ]
        whorls.append(dyed(skin(rings, DYED), ramp(np.repeat(shares**2, 60), colours)))
    return group(*whorls)


def _leafy_rose() -> Solid:
    leaves = [
        place(group(place(ball((0.55, 0.08, 0.3), LEAF), (1, 0.1, 0))), turn=(0, angle, 0))
        for angle in (-30, 215)
    ]
    return group(rose(RED_ROSE), *leaves)


def thrown_rose() -> Solid:
    return place(_leafy_rose(), turn=(22, 0, 0))


def petals() -> Solid:
    places = grounds.scattered(0.5, 3)[::2] + np.array((0, 0.03, 0))
    colours = ramp(np.linspace(0.1, 0.5, len(places)), CREAM_ROSE)
    return plants.leaves(places, np.broadcast_to(UP, places.shape), 0.11, colours, droop=0)


def _bouquet(colours: Sequence[str]) -> Solid:
    parts = [plants.clump((0.3, 0.2, 0.27), FOLIAGE, 0.16)]
    for tilt, bearing in ((0, 0), *((52, bearing) for bearing in range(0, 360, 60))):
        bloom = place(rose(colours), (0, 0.25, 0), (0, uniform(0, 90), 0), uniform(0.11, 0.13))
        parts.append(place(group(bloom), turn=(tilt, bearing, 0)))
    return group(*parts)


def _frond(length: float, rise: float) -> Solid:
    """A notched palm leaf that arches east."""
    along, across = np.meshgrid(np.linspace(0, 1, 57), np.linspace(-1, 1, 7))
    notches = 0.55 + 0.45 * np.abs(np.sin(along * np.pi * 7)) ** 0.5
    z = across * 0.2 * length * np.sin(along**1.3 * np.pi).clip(0.04) ** 0.7 * notches
    y = rise * np.sin(along * 2.1) - 0.35 * np.abs(z)
    shares = 0.1 + 0.3 * along + 0.45 * rise + 0.2 * (1 - np.abs(across))
    return cloth(np.dstack((along * length + 0.5 * np.abs(z), y, z)), shares, FOLIAGE)


def _basin(radius: float, height: float) -> Solid:
    """A scalloped bowl of rippling water."""
    wall = [(0.8, 0), (0.95, 0.3), (1.04, 0.9), (0.98, 1.15), (0.86, 1.05), (0.84, 0.6)]
    reach, turn = np.meshgrid(np.linspace(0, 1, 48), np.linspace(0, math.tau, 49))
    level = np.full_like(reach, height * 0.8)
    spread = reach * radius * 0.88
    water = np.dstack((spread * np.cos(turn), level, spread * np.sin(turn)))
    ripples = 0.85 - 0.6 * reach + 0.22 * np.sin(spread * 34 + 0.6 * np.sin(turn * 5))
    scallops = [
        place(
            ball((radius * 0.11, height * 0.5, radius * 0.16), LILAC_MARBLE),
            (radius * 0.97, height * 0.4, 0),
        )
        for _scallop in range(18)
    ]
    bowl = lathe(np.array(wall) * (radius, height), MARBLE)
    return group(bowl, cloth(water, ripples, WATER), around(scallops, UP))


def fountain() -> Solid:
    jet = [(0, 1.05, 0), (0.06, 1.35, 0), (0.22, 1.3, 0), (0.27, 0.84, 0)]
    fall = [(0.4, 0.86, 0), (0.5, 0.8, 0), (0.54, 0.2, 0)]
    return group(
        _basin(0.76, 0.24),
        lathe([(0.22, 0.15), (0.08, 0.35), (0.14, 0.55), (0.3, 0.72)], MARBLE),
        place(_basin(0.4, 0.14), (0, 0.72, 0)),
        lathe([(0.1, 0.8), (0.04, 0.9), (0.11, 1), (0, 1.12)], GILT),
        around([tube(jet, (0.014, 0.026), SPRAY) for _jet in range(5)], UP),
        around([tube(fall, (0.016, 0.03), SPRAY) for _fall in range(6)], UP),
        around([place(ball((0.07, 0.03, 0.07), SPRAY), fall[-1]) for _splash in range(6)], UP),
    )


def _tub(side: float) -> Solid:
    """A square marble tub of earth, on a broad foot. Its lip is as high as `side`."""
    return group(
        place(box((side * 1.1, 0.035, side * 1.1), LILAC_MARBLE, 0.03), (0, 0.03, 0)),
        place(box((side * 0.9, side / 2, side * 0.9), MARBLE), (0, side / 2, 0)),
        place(box((side, 0.03, side), GILT, 0.028), (0, side, 0)),
        place(box((side * 0.82, 0.01, side * 0.82), MOSS, 0.01), (0, side + 0.025, 0)),
    )


def planter(colours: Sequence[str]) -> Solid:
    return group(_tub(0.3), place(_bouquet(colours), (0, 0.38, 0), scale=1.1))


def _crown(scale: float) -> Solid:
    """Two rings of fronds."""
    rings = []
    for count, length, rise in ((9, 0.8, 0.25), (6, 0.58, 0.5)):
        fronds = [_frond(length * uniform(0.88, 1.05), rise) for _number in range(count)]
        rings.append(place(around(fronds, UP), turn=(0, uniform(0, 90), 0)))
    return group(place(group(*rings), scale=scale))


def fern() -> Solid:
    return group(_tub(0.26), place(_crown(0.56), (0, 0.32, 0)))


def palm() -> Solid:
    trunk = [
        place(ball((0.09, 0.08, 0.09), plants.BARK), (0, y, 0)) for y in np.linspace(0.4, 1, 6)
    ]
    return group(_tub(0.36), *trunk, place(_crown(0.95), (0, 1, 0)))


def topiary() -> Solid:
    return group(_tub(0.24), place(plants.clump(0.27, FOLIAGE, 0.13), (0, 0.48, 0)))
