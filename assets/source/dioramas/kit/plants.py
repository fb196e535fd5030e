"""Leaves, and the hedges, bushes, trees and flowers that are made of them."""

import math
from collections.abc import Sequence
from random import uniform

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, Vector, ball, dyed, group, lathe, mesh, place, tube
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import DYED, paint, ramp

Foliage = Sequence[str]
"""The colours of a plant's leaves, from its lowest to its highest."""

HALF_LEAF = ((0.26, -0.3, -0.01), (0.37, 0, -0.05), (0.27, 0.31, -0.08))
LEAF = np.array(
    (
        (0, -0.48, 0),
        *HALF_LEAF,
        (0, 0.54, -0.12),
        *((-across, along, out) for across, along, out in reversed(HALF_LEAF)),
        (0, 0, 0.07),
    )
)
"""A leaf's outline and then its middle: across it, toward its tip, and out from the plant."""
LEAF_FACES = np.array([(corner, (corner + 1) % 8, 8) for corner in range(8)])
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
BARK = paint("#9c5c2c")
POLLEN = paint("#ffc020", glow=0.45)


def _unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def leaves(
    places: Points, outward: Points, size: float, colours: Points, droop: float = 1
) -> Solid:
    """One mesh of leaves. Each faces roughly `outward`, and the more `droop`, the more it hangs."""
    chance = generator()
    out = _unit(outward + chance.normal(0, 0.16, places.shape))
    along = chance.normal(0, 0.5, places.shape) + droop * np.array((0, -1, 0.3))
    along = _unit(along - out * np.sum(along * out, axis=1, keepdims=True))
    axes = np.stack((np.cross(along, out), along + out * 0.32, out), axis=1)
    sizes = size * chance.uniform(0.85, 1.15, (len(places), 1, 1))
    vertices = places[:, None] + sizes * (LEAF @ axes)
    faces = LEAF_FACES + len(LEAF) * np.arange(len(places))[:, None, None]
    paler_tips = 1 + np.outer(LEAF[:, 1], (0.4, 0.4, 0.4, 0))
    foliage = mesh(vertices.reshape(-1, 3), faces.reshape(-1, 3).tolist(), DYED)
    return dyed(foliage, colours[:, None] * paler_tips)


def _by_height(shares: Points, foliage: Foliage) -> Points:
    return ramp(shares + generator().normal(0, 0.045, len(shares)), foliage)


def clump(radii: float | Vector, foliage: Foliage, leaf: float, squareness: float = 2) -> Solid:
    """A ball of leaves of that size about the origin. It is squared as `solids.ball` is."""
    sides = np.broadcast_to(radii, 3)
    count = round(17 * squareness**0.5 * 1.4 * sides.mean() ** 2 / leaf**2) + 8
    numbers = np.arange(count)
    y = 1 - 1.75 * (numbers + 0.5) / count
    turns = numbers * GOLDEN_ANGLE + uniform(0, math.tau)
    points = np.column_stack((np.cos(turns), y, np.sin(turns)))
    points[:, ::2] *= np.sqrt(1 - y**2)[:, None]
    points /= np.linalg.norm(points, ord=squareness, axis=1, keepdims=True)
    outward = _unit(np.sign(points) * np.abs(points) ** (squareness - 1))
    colours = _by_height(0.46 + 0.46 * points[:, 1], foliage)
    return group(
        ball(tuple(sides * 0.93), paint(foliage[1]), squareness),
        leaves(points * sides, outward, leaf, colours),
    )


def hedge(half_width: float, height: float, foliage: Foliage, leaf: float = 0.125) -> Solid:
    """A clipped hedge that runs east from -0.5 to 0.5."""
    places, outward = [], []
    for row, angle in enumerate(np.linspace(-0.5, math.pi + 0.5, 14)):
        facing = np.array((0, math.sin(angle), math.cos(angle)))
        edge = facing / np.linalg.norm(facing, ord=3.4) * (0, height * 0.55, half_width)
        for x in np.arange(-0.5 + row % 2 * leaf / 4, 0.52, leaf / 2):
            swell = 1 + 0.06 * math.cos(x * 3 * math.tau)
            places.append(edge * swell + (x + uniform(-0.01, 0.01), height * 0.42, 0))
            outward.append(facing + np.array((0, 0.25, 0)))
    heights = np.clip(np.array(places)[:, 1] / height, 0, 1)
    core = ball((0.5, height * 0.47, half_width * 0.92), paint(foliage[0]), 8)
    return group(
        place(core, (0, height * 0.46, 0)),
        leaves(np.array(places), np.array(outward), leaf, _by_height(0.9 * heights**2, foliage)),
    )


def flower(petal: Material, radius: float = 0.05) -> Solid:
    """A flower of five petals, which looks up and toward the viewer."""
    petals = [
        place(group(place(ball((0.5, 0.14, 0.38), petal), (0.55, 0, 0))), turn=(0, angle, 0))
        for angle in range(18, 360, 72)
    ]
    eye = place(ball((0.3, 0.2, 0.3), POLLEN), (0, 0.1, 0))
    return group(
        place(group(*petals, eye), turn=(uniform(15, 40), 0, uniform(-20, 20)), scale=radius)
    )


def tuft(height: float, material: Material, count: int = 8) -> Solid:
    """Blades of grass that spring from the origin."""
    blades = []
    for number in range(count):
        tall = height * uniform(0.6, 1)
        path = [(height * 0.1, 0, 0), (height * 0.22, tall * 0.7, 0), (height * 0.62, tall, 0)]
        blade = tube(path, (height * 0.13, height * 0.1, height * 0.03), material)
        blades.append(place(blade, turn=(0, number * 137.5, 0)))
    return group(*blades)


def bush(foliage: Foliage, leaf: float = 0.15) -> Solid:
    """Three clumps, about one room across together."""
    mounds = (((0, 0.22, -0.05), 0.32), ((-0.3, 0.13, 0.1), 0.22), ((0.28, 0.14, 0.12), 0.24))
    return group(*(place(clump(radius, foliage, leaf), at) for at, radius in mounds))


def trunk(radius: float, height: float) -> Solid:
    profile = [(radius * 2, 0), (radius * 1.1, height * 0.14), (radius, height * 0.5)]
    return lathe([*profile, (radius * 1.2, height)], BARK)


def tree(foliage: Foliage, leaf: float = 0.2) -> Solid:
    """A round tree, about two rooms across."""
    boughs = []
    for angle in np.linspace(0, math.tau, 6, endpoint=False) + uniform(0, 1):
        at = 0.5 * math.cos(angle), uniform(1, 1.2), 0.42 * math.sin(angle)
        boughs.append(place(clump(uniform(0.34, 0.42), foliage[:-1], leaf), at))
    crown = place(clump((0.52, 0.46, 0.5), foliage[1:], leaf), (0, 1.5, 0))
    return group(trunk(0.13, 1.1), crown, *boughs)
