"""The islets round the garden, and the trees and stone lanterns that stand on them."""

import math
from random import choice, uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import (
    Solid,
    Vector,
    ball,
    box,
    dyed,
    group,
    lathe,
    mesh,
    place,
    tube,
)
from assets.source.dioramas.kit import grounds, plants
from assets.source.dioramas.kit.paints import DYED, paint, ramp
from assets.source.dioramas.kit.plants import Foliage
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.garden import LIT_PAPER
from assets.source.dioramas.pond.lilies import blades
from assets.source.dioramas.pond.shapes import GRANITE, boulder, graded, hip_roof
from assets.source.dioramas.pond.water import BANK_STONES, ripples
from assets.source.emblems.forms import slab

CHERRY = ("#a84888", "#e070a8", "#f898c0", "#ffbcd8", "#ffe0ec")
MAPLE = ("#6c1030", "#a81828", "#dc3020", "#f45820", "#ff8830")
PINE = ("#0c4838", "#1c7840", "#48a840", "#90d050")
BAMBOO = ("#247038", "#58a830", "#a4d444")
BARK = paint("#70402c")
STONE = paint("#b8b0c4")
FIVE_PETALS = outlines.circle(30) * np.resize((0.5, 0.85, 1, 0.96, 1, 0.85), 30)[:, None]
MAPLE_LEAF = outlines.star(5, 1.15, 0.5)
BOUGHS = (
    ((-0.5, 0.92, 0.02), 0.3),
    ((0.52, 0.98, 0), 0.3),
    ((-0.24, 1.16, -0.32), 0.32),
    ((0.28, 1.2, -0.3), 0.31),
    ((-0.17, 1.14, 0.1), 0.28),
    ((0.2, 1.22, 0.06), 0.28),
    ((0, 1.45, -0.14), 0.28),
)
"""The middle and the radius of each cloud in a tree's crown."""


def _islet(radius: float) -> Solid:
    """A mound of moss in a ring of stones."""
    parts = [boulder((radius, 0.2, radius * 0.85), 0.9), ripples(radius + 0.17, 1)]
    parts.append(place(blades(0.24, 7), (-radius * 0.6, 0.1, radius * 0.4), scale=0.8))
    for x, z in outlines.circle(round(radius * 21)) * (radius, radius * 0.85):
        size = uniform(0.11, 0.18)
        stone = boulder((size, size * 1.15, size * 0.9), choice((0, 0, 0.2)), choice(BANK_STONES))
        parts.append(place(stone, (x, 0, z)))
    return group(*parts)


def _cloud(radii: Vector, outline: Points, size: float, foliage: Foliage) -> Solid:
    """A ball that is covered with flat flowers or leaves of that outline."""
    chance = grounds.generator()
    count = round(5.5 * (radii[0] / size) ** 2)
    up = np.linspace(1, -0.45, count)
    turns = np.arange(count) * plants.GOLDEN_ANGLE
    level = np.sqrt(1 - up**2)
    outward = np.column_stack((np.cos(turns) * level, up, np.sin(turns) * level))
    facing = outward + chance.normal((0, 0.5, 0.3), 0.2, outward.shape)
    facing /= np.linalg.norm(facing, axis=1, keepdims=True)
    across = np.cross(facing, chance.normal(size=outward.shape))
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    axes = np.stack((across, np.cross(facing, across)), axis=1)
    middles = outward * radii * chance.uniform(1, 1.12, (count, 1))
    vertices = middles[:, None] + size * np.vstack((outline, (0, 0))) @ axes
    sides = len(outline)
    fan = np.array([(corner, (corner + 1) % sides, sides) for corner in range(sides)])
    faces = fan + (sides + 1) * np.arange(count)[:, None, None]
    shares = 0.5 + 0.38 * up + chance.normal(0, 0.08, count)
    darker_middle = np.append(np.zeros(sides), -0.3)
    cover = mesh(vertices.reshape(-1, 3), faces.reshape(-1, 3).tolist(), DYED)
    return group(
        graded(ball(radii, DYED), foliage[:3]),
        dyed(cover, ramp(shares[:, None] + darker_middle, foliage)),
    )


def _tree(outline: Points, size: float, foliage: Foliage) -> Solid:
    """A crooked tree on its islet. It leans back, so that its trunk is seen."""
    fork = (uniform(-0.08, 0.08), 0.6, 0)
    parts = [tube([(0, 0, 0), (0.1, 0.3, 0), fork], (0.19, 0.09, 0.08), BARK)]
    for middle, radius in BOUGHS:
        x, y, z = np.array(middle) + grounds.generator().uniform(-0.05, 0.05, 3)
        parts.append(tube([fork, (x * 0.7, 0.72, z * 0.7), (x, y, z)], (0.06, 0.03), BARK))
        cloud = _cloud((radius, radius * 0.75, radius), outline, size, foliage)
        parts.append(place(cloud, (x, y, z)))
    fallen = [
        place(
            slab(outline * size * 0.6, 0.004, 0.002, paint(foliage[3])),
            (x, 0.2, z + 0.1),
            (-90, 0, 0),
        )
        for x, _y, z in grounds.scattered(0.56, 3)
    ]
    return group(_islet(0.42), *fallen, place(group(*parts), (0, -0.08, 0.1), (-6, 0, 0), 0.98))


def cherry() -> Solid:
    return _tree(FIVE_PETALS, 0.068, CHERRY)


def maple() -> Solid:
    return _tree(MAPLE_LEAF, 0.082, MAPLE)


def cloud_pine() -> Solid:
    """A pine that is pruned into flat cushions."""
    trunk = [(0.1, 0, 0), (-0.22, 0.4, 0), (0.22, 0.85, 0), (0, 1.35, 0)]
    parts = [tube(trunk, (0.12, 0.075, 0.05), BARK)]
    cushions = ((-0.5, 0.62, 0.26), (0.5, 0.78, 0.28), (-0.33, 1.1, 0.25), (0.1, 1.42, 0.32))
    for x, y, radius in cushions:
        parts.append(tube([(0, y - 0.2, 0), (x * 0.7, y - 0.15, 0), (x, y, 0)], 0.04, BARK))
        needles = _cloud((radius, 0.13, radius * 0.75), outlines.star(9, 1.1, 0.5), 0.06, PINE)
        parts.append(place(needles, (x, y, 0), (14, 0, 0)))
    return group(_islet(0.46), place(group(*parts), (0, 0.05, 0.05), (-10, 0, 0)))


def stone_lantern() -> Solid:
    """A lit lantern on a boulder."""
    foot = lathe([(0.15, 0), (0.14, 0.05), (0.06, 0.07), (0.06, 0.2), (0.16, 0.25)], STONE)
    jambs = [place(box((0.022, 0.1, 0.1), STONE, 0.012), (x, 0.37, 0)) for x in (-0.1, 0.1)]
    lantern = group(
        foot,
        place(box((0.155, 0.025, 0.14), STONE, 0.02), (0, 0.26, 0)),
        place(box((0.09, 0.1, 0.085), LIT_PAPER, 0.01), (0, 0.37, 0)),
        *jambs,
        place(hip_roof(0.2, 0.16, GRANITE[:3], STONE, material=DYED), (0, 0.51, 0)),
        place(ball((0.045, 0.055, 0.045), STONE), (0, 0.7, 0)),
        lamp_mark((0, 0.36, 0.1)),
    )
    return group(
        boulder((0.3, 0.2, 0.26), 0.35),
        place(boulder((0.13, 0.12, 0.11)), (0.27, 0, 0.15)),
        place(lantern, (0, 0.19, 0.04), (-24, 0, 0)),
        ripples(0.38, 1),
    )


def lantern_islet() -> Solid:
    """A stone lantern beside a stand of bamboo."""
    parts = [_islet(0.52), place(stone_lantern(), (0.22, 0.02, 0.12), scale=1.1)]
    for x, z, joints in ((-0.42, 0, 4), (-0.26, -0.16, 6), (-0.08, -0.26, 5), (-0.24, 0.12, 3)):
        parts.append(place(_bamboo(joints), (x, 0.1, z), (-14, 0, -x * 28 - 3)))
    return group(*parts)


def _bamboo(joints: int) -> Solid:
    length = 0.24
    profile = [(0.058, 0), (0.044, 0.03), (0.044, length - 0.03), (0.058, length), (0, length)]
    parts = [
        place(graded(lathe(profile, DYED, 1), BAMBOO), (0, joint * length, 0))
        for joint in range(joints)
    ]
    for joint in range(joints - 1, joints + 1):
        for angle in np.linspace(0, math.tau, 5, endpoint=False) + joint:
            leaf = place(ball((0.13, 0.01, 0.032), paint(choice(BAMBOO[1:])), 1.5), (0.15, 0, 0))
            parts.append(place(group(leaf), (0, joint * length, 0), (0, math.degrees(angle), 0)))
    return group(*parts)
