"""The farm round the hilltop maze: its cottage, its sheep and its hay."""

import itertools
import math
from random import choice, uniform

import numpy as np

from assets.source.blender.solids import Solid, ball, box, group, hull, lathe, place, tube
from assets.source.dioramas.hills import flowers
from assets.source.dioramas.hills.sprigs import STRAW, dome, sprigs
from assets.source.dioramas.kit import grounds, plants
from assets.source.dioramas.kit.paints import light, paint, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import disc, pad

PLASTER = paint("#ffecd0", glow=0.4)
TRIM = paint("#fffaf0", glow=0.42)
SHUTTER = paint("#18a8a8", glow=0.38)
TIMBER = paint("#cc8844")
TILES = [paint(colour, 0.3) for colour in ("#2c88b8", "#3498c4", "#287cb0")]
WOOL = paint("#fff8ec", glow=0.38)
MUZZLE = paint("#584050", shine=0.2)
HAY = ("#a86818", "#cc9024", "#e4b038", "#f0cc58")
HALF_WIDTH = 0.56
HALF_DEPTH = 0.42
EAVES = 0.62
RIDGE = 1.08
"""The measures of the cottage, whose gable faces south."""


def _house(*details: Solid) -> Solid:
    """A gabled house that leans back. Its details are built on a front whose z is 0."""
    gable = [(side * HALF_WIDTH, y) for side in (-1, 1) for y in (-0.4, EAVES)] + [(0, RIDGE)]
    parts = [hull([(x, y, z) for x, y in gable for z in (0, -2 * HALF_DEPTH)], PLASTER, 0.03)]
    slope = math.atan2(RIDGE - EAVES, HALF_WIDTH)
    rows = itertools.product((-1, 1), np.linspace(0.09, 0.62, 4), np.linspace(0, -0.82, 6))
    for side, x, z in rows:
        tile = ball((0.135, 0.038, 0.09), choice(TILES), 3)
        at = side * x, RIDGE + 0.05 - x * math.tan(slope), z
        parts.append(place(tile, at, (0, 0, -side * (math.degrees(slope) - 9))))
    parts.append(tube([(0, RIDGE + 0.06, 0.05), (0, RIDGE + 0.06, -0.86)], 0.055, TILES[1]))
    for side in (-1, 1):
        parts.append(tube([(0, RIDGE, 0.07), (side * 0.68, EAVES - 0.1, 0.07)], 0.034, TRIM))
    return place(group(*parts, *details), (0, 0, HALF_DEPTH), (-16, 0, 0))


def _round_window() -> Solid:
    window = group(disc(0.11, 0.02, TRIM), disc(0.078, 0.028, light("#ffd468")))
    return group(window, lamp_mark((0, 0, 0)))


def _shuttered_window() -> Solid:
    return group(
        box((0.1, 0.11, 0.015), light("#ffd468"), 0.01),
        box((0.012, 0.11, 0.025), TRIM, 0.008),
        box((0.1, 0.012, 0.025), TRIM, 0.008),
        *(place(box((0.04, 0.12, 0.025), SHUTTER, 0.015), (x, 0, 0)) for x in (-0.14, 0.14)),
        place(box((0.16, 0.035, 0.05), TIMBER, 0.015), (0, -0.15, 0.04)),
        lamp_mark((0, 0, 0)),
    )


def cottage() -> Solid:
    house = _house(
        place(pad((0.13, 0.28, 0.03), SHUTTER, 0.12), (-0.26, 0.18, 0)),
        place(ball(0.022, TRIM), (-0.19, 0.2, 0.04)),
        place(_shuttered_window(), (0.22, 0.37, 0)),
        place(_round_window(), (0, 0.74, 0)),
        place(box((0.085, 0.2, 0.085), PLASTER, 0.02), (0.3, 1.02, -0.5)),
        place(box((0.105, 0.03, 0.105), TIMBER, 0.02), (0.3, 1.22, -0.5)),
        place(box((0.055, 0.01, 0.055), MUZZLE, 0.008), (0.3, 1.25, -0.5)),
    )
    return group(house, place(flowers.may_bush(), (0.56, 0, 0.52), scale=0.5))


def _sheep() -> Solid:
    """It stands side on, and turns its face to the viewer."""
    fleece = [place(ball((0.27, 0.19, 0.19), WOOL), (0, 0.3, 0))]
    for curl in dome(36, -0.6):
        at = curl * (0.25, 0.16, 0.16) + (0, 0.3, 0)
        fleece.append(place(ball(uniform(0.07, 0.09), WOOL), tuple(at)))
    legs = [
        tube([(x, 0.2, z), (x, 0.02, z * 1.3)], 0.036, MUZZLE)
        for x, z in itertools.product((-0.14, 0.16), (-0.1, 0.12))
    ]
    head = [ball((0.105, 0.125, 0.1), MUZZLE, 2.3)]
    for side in (-1, 1):
        head += [
            place(ball((0.07, 0.032, 0.025), MUZZLE), (side * 0.14, 0.04, 0), (0, 0, -side * 22)),
            place(ball(0.032, TRIM), (side * 0.046, 0.02, 0.078)),
            place(ball(0.017, paint("#201020")), (side * 0.043, 0.017, 0.102)),
            place(ball(0.052, WOOL), (side * 0.05, 0.11, 0.02)),
        ]
    head.append(place(ball(0.058, WOOL), (0, 0.135, 0.04)))
    head.append(place(ball((0.028, 0.018, 0.015), paint("#f8a0a8")), (0, -0.06, 0.094)))
    face = place(group(*head), (-0.26, 0.38, 0.18), (-26, -14, 6), 1.1)
    return group(place(group(*fleece, *legs, face), (0, 0.03, 0), (-18, 0, 0)))


def ewe() -> Solid:
    return place(_sheep(), scale=(-0.85, 0.85, 0.85))


def ewe_and_lamb() -> Solid:
    return group(
        place(_sheep(), (0.14, 0, -0.1), scale=0.85),
        place(_sheep(), (-0.22, 0, 0.24), scale=(-0.55, 0.55, 0.55)),
    )


def haystack() -> Solid:
    """Straw thatched round a pole."""
    chance = grounds.generator()
    outward = dome(420, 0.1) + chance.normal(0, 0.02, (420, 3))
    heights = outward[:, 1]
    sideways = outward * (1, 0, 1)
    roots = sideways * 0.33 * (1.1 - 0.35 * heights[:, None]) + outward * (0, 0.62, 0)
    headings = sideways + np.outer(1.7 - 1.45 * heights, (0, -1, 0))
    colours = ramp(0.25 + 0.6 * heights + chance.normal(0, 0.13, len(roots)), HAY)
    stack = group(
        lathe([(0.37, -0.1), (0.33, 0.25), (0.16, 0.54), (0, 0.6)], paint(HAY[1])),
        sprigs(STRAW * (1.2, 1), roots, headings, 0.22, colours),
        tube([(0, 0.5, 0), (0.02, 0.82, 0)], 0.028, plants.BARK),
    )
    return group(place(stack, turn=(-12, 0, 0)))
