"""The garden's waterworks: pools, cascades and jets, and the islets in its lake."""

import math
from dataclasses import replace
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import PointsLike
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, tube
from assets.source.dioramas.hall.flowers import SPRAY
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import UNLIT, paint, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.shapes import polar, sheet
from assets.source.dioramas.pond.water import ripples
from assets.source.dioramas.space.outpost import hoop
from assets.source.emblems.forms import drum
from assets.source.islands.hall import glazing
from assets.source.islands.hall.garden import PLUMAGE
from assets.source.islands.hall.glazing import GOLD, MARBLE

POOL = ("#0880a8", "#10b0c8", "#48d8dc", "#a8f8f0")
FALL = ("#18a8d0", "#58d8ec", "#c8f8f8", "#ffffff")
VEIL = ("#48c8e860", "#98e8f8a0", "#ffffffe0")
SHEER = replace(UNLIT, glow=0.55)
SANDSTONE = paint("#e0c0a0")


def veil(profile: PointsLike) -> Solid:
    """A sheer bell of falling water, from its top to the foam at its hem."""
    radii, heights = outlines.smoothed(profile, 3).T[..., None]
    angles = np.linspace(0, math.tau, 73)
    streaks = np.resize(generator().random(72), 73)
    down = np.linspace(0, 1, len(radii))[:, None]
    colours = ramp(0.6 * streaks + 0.5 * np.abs(2 * down - 1) ** 2, VEIL)
    hem = float(radii[-1, 0])
    foam = [
        place(ball(uniform(0.035, 0.06) + 0.03 * hem, PLUMAGE), (x, heights[-1, 0], z))
        for x, z in outlines.circle(round(10 + 26 * hem)) * hem
    ]
    water = sheet(radii * np.cos(angles), heights, radii * np.sin(angles), colours, SHEER)
    water.visible_shadow = False
    return group(water, *foam)


def jet() -> Solid:
    """A small fountain that springs from the water."""
    return group(
        tube([(0, 0, 0), (0, 0.5, 0), (0, 0.92, 0)], (0.05, 0.035, 0.06), SPRAY),
        veil(((0.02, 0.5), (0.1, 0.72), (0.3, 0.55), (0.34, 0.02))),
        ripples(0.46),
    )


def pool(half_width: float, half_depth: float) -> Solid:
    """An oval basin with a scalloped rim, and a jet in it."""
    shares, angles = polar(40, 97)
    reach = shares * (1 + 0.06 * np.cos(angles * 8) * shares)
    x, z = reach * np.cos(angles) * half_width, reach * np.sin(angles) * half_depth
    lights = 0.75 - 0.62 * shares**2 + 0.1 * np.sin(np.hypot(x, z) * 26)
    rim = np.column_stack((x[-1], np.full(len(x[-1]), 0.08), z[-1]))
    return group(
        sheet(x, 0 * x + 0.07, z, ramp(lights, POOL), UNLIT),
        tube(rim, 0.075, MARBLE),
        lamp_mark((0, 0.35, -0.3)),
        place(group(jet()), (0, 0.08, 0), scale=0.85),
    )


def cascade(half_width: float, drop: float) -> Solid:
    """A sheet of water that falls southward from a golden lip, to the origin's level."""
    down, across = np.mgrid[0:1:24j, -1:1:28j]
    streaks = generator().random(28) * 0.45
    lights = 0.05 + 0.5 * down**2 + streaks + 0.1 * np.sin(down * 12 + streaks * 30)
    x, y = across * half_width * (1 + 0.15 * down), drop * (1 - down**2)
    foam = [
        place(ball(0.075 + 0.03 * (number % 2), PLUMAGE), (x, 0.02, 0.02 + 0.05 * (number % 3)))
        for number, x in enumerate(np.linspace(-1.2, 1.2, 9) * half_width)
    ]
    return group(
        sheet(x, y, (down - 1) * 0.4, ramp(lights, FALL), glazing.CRYSTAL),
        place(box((half_width + 0.06, 0.04, 0.1), GOLD, 0.03), (0, drop, -0.48)),
        place(ripples(half_width + 0.2), scale=(1, 1, 0.6)),
        *foam,
    )


def islet(radius: float) -> Solid:
    """A round lawn in a marble wall, 0.3 above the water."""
    return group(
        lathe([(radius + 0.04, -0.1), (radius, 0.3)], SANDSTONE, 0),
        hoop(radius - 0.04, 0.075, 0.3, MARBLE),
        place(drum(radius - 0.05, 0.02, paint("#6cb840")), (0, 0.28, 0)),
    )
