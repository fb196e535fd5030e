"""The pond maze's inner walls: fat canes of bamboo, and the posts that hold them."""

import itertools
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, dyed, group, lathe, place, skin, torus
from assets.source.dioramas.kit.paints import DYED, paint, ramp
from assets.source.dioramas.kit.roles import (
    POST_HALF_WIDTH,
    POST_HEIGHT,
    WALL_HALF_WIDTH,
    WALL_HEIGHT,
)
from assets.source.dioramas.pond.shapes import GLAZED, boulder, graded, mixed, polar, sheet

JADE = ("#04402c", "#0c7040", "#20a04c", "#70d05c")
NODE = ("#d8ec88",)
GROOVE = ("#08482c",)
CUT = ("#58902c", "#94b83c", "#d0d868")
VERGE = ("#0c4824", "#246c24", "#4c9428")
ROCK = ("#282850", "#585480", "#8c84a4", "#b4a8b8")
RIND = paint("#48b450", shine=0.4)
LEAF = paint("#8cd438", shine=0.3, glow=0.34)
CANE_HALF_HEIGHT = 0.082


def _cane(half_width: float, nodes: tuple[float, ...], brightness: float) -> Solid:
    """A cane that runs east, and swells to a pale ring at each node."""
    x = np.linspace(-0.51, 0.51, 205)[:, None]
    _shares, angles = polar(1, 32)
    up, aside = -np.cos(angles), np.sin(angles)
    distance = np.abs(x - nodes).min(axis=1, keepdims=True)
    ring, groove = np.exp(-((distance / 0.03) ** 2)), np.exp(-((distance / 0.008) ** 2))
    girth = 0.92 + 0.07 * np.exp(-distance / 0.08) + 0.09 * ring - 0.07 * groove
    colours = ramp(brightness * (0.3 + 0.7 * up * np.abs(up)) + np.zeros_like(x), JADE)
    colours = mixed(colours, ramp(up, NODE), ring * brightness * (0.35 + 0.3 * up))
    colours = mixed(colours, ramp(up, GROOVE), groove + np.zeros_like(up))
    return sheet(x, CANE_HALF_HEIGHT * girth * up, half_width * girth * aside, colours, GLAZED)


def _shoot() -> Solid:
    """Three leaves, which fan eastward from the origin."""
    leaves = []
    for angle in (-42, 0, 42):
        leaf = place(ball((0.09, 0.012, 0.032), LEAF, 1.6), (0.085, 0, 0))
        leaves.append(place(group(leaf), turn=(0, angle, 0)))
    return group(*leaves)


def _moss(spots: Points) -> Solid:
    """A low cushion at each x and z."""
    cushions = [
        place(
            graded(ball((uniform(0.08, 0.13), 0.035, uniform(0.035, 0.055)), DYED), VERGE),
            (x, 0.01, z),
        )
        for x, z in spots
    ]
    return group(*cushions)


def fence() -> Solid:
    """One cane on another, in a verge of moss."""
    verge = itertools.product(np.linspace(-0.42, 0.42, 6), (-WALL_HALF_WIDTH, WALL_HALF_WIDTH))
    nodes = uniform(-0.27, -0.21), uniform(0.21, 0.27)
    return group(
        place(
            _cane(WALL_HALF_WIDTH, (uniform(-0.05, 0.05),), 0.7), (0, CANE_HALF_HEIGHT - 0.01, 0)
        ),
        place(_cane(WALL_HALF_WIDTH, nodes, 1), (0, WALL_HEIGHT - CANE_HALF_HEIGHT, 0)),
        _moss(np.array(list(verge))),
    )


def sprouting_fence() -> Solid:
    return group(fence(), place(_shoot(), (-0.2, WALL_HEIGHT + 0.015, 0), (0, -20, 0)))


def post() -> Solid:
    """An upright cane, which is cut off just above a node."""
    radius, top = POST_HALF_WIDTH, POST_HEIGHT - 0.02
    heights = np.linspace(0, top, 48)
    ring = np.exp(-(((heights - top * 0.55) / 0.025) ** 2))
    across, deep = outlines.circle(40).T
    rings = [
        np.column_stack((girth * across, np.full(40, y), -girth * deep))
        for y, girth in zip(heights, radius * (0.98 + 0.08 * ring), strict=True)
    ]
    colours = mixed(ramp(0.15 + 0.75 * heights / top, JADE), ramp(ring, NODE), 0.5 * ring)
    cut = [(0, -0.01), (radius * 0.55, -0.01), (radius * 0.62, 0.02), (radius * 0.86, 0.02)]
    return group(
        dyed(skin(rings, GLAZED), np.repeat(colours, 40, axis=0)),
        place(torus(radius * 0.88, 0.022, RIND), (0, top, 0), (90, 0, 0)),
        place(graded(lathe(cut[::-1], DYED), CUT), (0, top, 0)),
        _moss(outlines.circle(9) * radius * (0.55, 0.9)),
    )


def sprouting_post() -> Solid:
    return group(post(), place(_shoot(), (0, POST_HEIGHT + 0.02, 0), (0, uniform(20, 160), 0)))


def mossy_rock() -> Solid:
    radius = POST_HALF_WIDTH * 1.25
    return group(
        boulder((radius, POST_HEIGHT, radius), 0.17, ROCK),
        _moss(outlines.circle(9) * radius * (0.55, 0.85)),
    )
