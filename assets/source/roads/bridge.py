"""The bridge of a crossing. It runs east, and is as wide as a road."""

import math

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, box, group, mesh, place, tube
from assets.source.dioramas.kit.paints import dimmed, paint
from assets.source.emblems.forms import arc
from assets.source.roads.plan import ROAD_END, ROAD_HALF_WIDTH

HEIGHT = 0.21
PLANKS = 9
SIDE = ROAD_HALF_WIDTH + 0.02
ARCH_HALF_WIDTH = 0.26
ARCH_SPLAY = 0.07
"""How far the feet of the arch stand out, so that it shows from above."""


def _deck(x: Points, z: float, above: float = 0) -> Points:
    """Points over the deck, at those distances east."""
    heights = HEIGHT * np.cos(x * math.pi) ** 1.4 + above
    return np.column_stack((x, heights, np.full_like(x, z)))


def _planks(colour: str) -> Solid:
    """They are darker the lower they lie."""
    joints = _deck(np.linspace(-ROAD_END, ROAD_END, PLANKS + 1), 0, -0.012)
    planks = []
    for middle, step in zip((joints[1:] + joints[:-1]) / 2, np.diff(joints, axis=0), strict=True):
        wood = dimmed(paint(colour, glow=0.3), 0.93 + 0.07 * middle[1] / HEIGHT)
        plank = box((math.hypot(*step) / 2 + 0.002, 0.016, SIDE), wood, 0.009)
        planks.append(place(plank, middle, (0, 0, math.degrees(math.atan2(step[1], step[0])))))
    return group(*planks)


def _parapet(z: float, rail: Material, knob: Material) -> Solid:
    parts = [tube(_deck(np.linspace(-0.45, 0.45, 13), z, 0.025), 0.033, rail)]
    for x, y, _z in _deck(np.array((-0.44, -0.16, 0.16, 0.44)), z):
        parts += [
            tube([(x, y, z), (x, y + 0.06, z)], 0.036, rail),
            place(ball((0.029, 0.026, 0.025), knob), (x, y + 0.095, z)),
        ]
    return group(*parts)


def _archway(rail: Material) -> Solid:
    """The south wall, through which the other road runs."""
    x, y = arc(1, 0, 180).T
    arch = np.column_stack(
        (x * ARCH_HALF_WIDTH, y * HEIGHT * 0.9 - 0.02, SIDE + 0.02 + ARCH_SPLAY * (1 - y))
    )
    count = len(arch)
    beam = _deck(np.linspace(0.46, -0.46, count), SIDE)
    faces = [(n, count + n, count + n + 1, n + 1) for n in range(count - 1)]
    wall = mesh(np.vstack((arch, beam)), faces, paint(rail.tones.shadow))
    return group(wall, tube(arch, 0.022, rail))


def bridge(deck: str, rail: Material, knob: Material) -> Solid:
    """A hump of planks of that colour, between two parapets."""
    return group(_planks(deck), _archway(rail), *(_parapet(z, rail, knob) for z in (-SIDE, SIDE)))
