"""Things from the tea table: a pot of honey, a teapot and a loaf."""

import math

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE
from assets.source.blender.solids import Solid, ball, group, lathe, place, tube
from assets.source.charms.forms import VOXEL, spot
from assets.source.charms.paints import BIRCH, CLAY, CRUMB, CRUST
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, drum, slab, stroke
from assets.source.emblems.lights import OIL
from assets.source.hero.melting import melted
from assets.source.pieces.forms import hoop, symmetric

POT_RADIUS = 0.42
DRIPS = ((-68, 0.14), (-40, 0.04), (-14, 0.2), (14, 0.14), (42, 0.2), (70, 0.1))
"""The yaw of each drip of honey, and the height to which it has run down."""
POLKA_DOTS = ((0, 4), (-42, 20), (42, 20), (-34, -26), (34, -26), (-76, -6), (76, -6))
HALF_SLICE = ((0.27, -0.3), (0.26, 0.06), (0.35, 0.14), (0.31, 0.3), (0.14, 0.36))
SLASH = (0.02, 0.042, 0.042, 0.02)
"""The radii along a slash in the crust."""
CRUMBS = ((0.62, 0.12, 0.062), (0.66, -0.08, 0.04), (0.76, 0.12, 0.032), (0.58, 0.3, 0.036))
"""The x, z and size of each crumb."""


def _drip(yaw: float, end: float) -> Solid:
    heights = (0.3, (0.3 + end) / 2, end)
    path = [(0, y, math.sqrt(POT_RADIUS**2 - y**2)) for y in heights]
    return place(tube(path, (0.07, 0.045, 0.058), OIL), turn=(0, yaw, 0))


def _bee() -> Solid:
    wings = [
        place(ball((0.055, 0.1, 0.02), WHITE), (x, 0.15, 0), (0, 0, lean))
        for x, lean in ((-0.05, 24), (0.05, -20))
    ]
    stripes = [place(ball((0.04, 0.112, 0.075), paints.INK), (x, 0, 0)) for x in (-0.065, 0.025)]
    return group(
        ball((0.165, 0.115, 0.07), paints.YELLOW, 2.3),
        *stripes,
        *wings,
        place(ball(0.02, paints.INK), (0.11, 0.02, 0.05)),
    )


def honey_pot() -> Solid:
    """Honey runs over its lip, a dipper stands in it, and a bee has landed on it."""
    pot = [(0, -0.36), (0.24, -0.36), *arc(POT_RADIUS, -50, 48), (0, 0.32)]
    honey = [
        hoop(0.3, 0.07, OIL, 0.33),
        place(ball((0.32, 0.06, 0.32), OIL), (0, 0.34, 0)),
        *(_drip(yaw, end) for yaw, end in DRIPS),
    ]
    dipper = group(
        stroke([(0, 0), (0, 0.36)], 0.035, paints.WOOD),
        place(ball(0.06, paints.WOOD), (0, 0.38, 0)),
        *(place(drum(0.11, 0.028, OIL), (0, y, 0)) for y in (0.03, 0.09, 0.15)),
    )
    return group(
        lathe(pot, CLAY),
        melted(honey, OIL, VOXEL),
        place(dipper, (0.06, 0.35, 0), (0, 0, -38)),
        place(_bee(), (0.05, -0.13, 0.44), (0, 0, 10), 1.1),
    )


def teapot() -> Solid:
    dots = [spot(0.06, 0.37, yaw, rise, WHITE) for yaw, rise in POLKA_DOTS]
    spout = [(-0.28, -0.12), (-0.47, -0.1), (-0.47, 0.14), (-0.58, 0.22)]
    return group(
        place(group(ball(0.37, paints.TEAL), *dots), scale=(1, 0.92, 1)),
        stroke(spout, (0.11, 0.07, 0.05), paints.TEAL),
        stroke(arc(0.18, -125, 125, (0.38, 0.02)), 0.048, paints.TEAL),
        place(drum(0.23, 0.04, WHITE), (0, -0.32, 0)),
        hoop(0.2, 0.035, WHITE, 0.29),
        place(ball((0.2, 0.1, 0.2), paints.TEAL), (0, 0.31, 0)),
        place(ball(0.07, paints.POLISHED_GOLD), (0, 0.45, 0)),
    )


def loaf() -> Solid:
    """A tin loaf whose cut end faces the viewer, with crumbs before it."""
    section = outlines.rounded(symmetric(-0.3, HALF_SLICE, 0.37), 0.012)
    slashes = [
        tube([(-0.2, 0.35, z), (0, 0.42, z), (0.2, 0.38, z), (0.33, 0.28, z)], SLASH, CRUMB)
        for z in (-0.24, -0.02, 0.2)
    ]
    crumbs = [place(ball(size, BIRCH, 3), (x, -0.3, z), (20, 30, 35)) for x, z, size in CRUMBS]
    return group(
        slab(section, 0.44, 0.05, CRUST),
        place(slab(section * 0.93, 0.02, 0.015, CRUMB), (0, 0, 0.435)),
        *slashes,
        *crumbs,
    )
