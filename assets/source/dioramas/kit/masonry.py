"""Stones, and the walls and pillars that are laid of them."""

import itertools
from collections.abc import Sequence
from random import choice, uniform

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector, ball, group, hull, place
from assets.source.dioramas.kit.grounds import generator


def stone(half_sides: Vector, material: Material, squareness: float = 4.5) -> Solid:
    """A worn block, a little askew."""
    askew = (uniform(-3, 3), uniform(-4, 4), uniform(-3, 3))
    return group(place(ball(half_sides, material, squareness), turn=askew))


def rock(radii: Vector, material: Material) -> Solid:
    """A boulder with a few soft facets."""
    points = generator().normal(size=(36, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    return hull(points * radii, material, min(radii) * 0.14)


def course(count: int, half_height: float, half_width: float, stones: Sequence[Material]) -> Solid:
    """One row of stones of uneven lengths, which runs east from -0.5 to 0.5."""
    joints = [(joint + uniform(-0.2, 0.2)) / count - 0.5 for joint in range(1, count)]
    row = []
    for west, east in itertools.pairwise((-0.5, *joints, 0.5)):
        half_sides = ((east - west) / 2 + 0.006, half_height, half_width)
        row.append(place(stone(half_sides, choice(stones)), ((west + east) / 2, 0, 0)))
    return group(*row)


def stone_wall(half_width: float, height: float, stones: Sequence[Material]) -> Solid:
    """Two courses under a wider coping."""
    return group(
        place(course(4, height * 0.2, half_width * 0.94, stones), (0, height * 0.17, 0)),
        place(course(5, height * 0.19, half_width * 0.9, stones), (0, height * 0.5, 0)),
        place(course(3, height * 0.19, half_width, stones), (0, height * 0.82, 0)),
    )


def stone_pillar(half_width: float, height: float, stones: Sequence[Material]) -> Solid:
    """Two blocks under a wider cap."""
    block = (half_width * 0.92, height * 0.2, half_width * 0.92)
    return group(
        *(place(stone(block, choice(stones), 6), (0, height * y, 0)) for y in (0.17, 0.53)),
        place(
            stone((half_width * 1.08, height * 0.17, half_width * 1.08), stones[0]),
            (0, height * 0.86, 0),
        ),
    )
