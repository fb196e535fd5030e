"""Outlines and simple solids that several pieces are made of."""

from collections.abc import Callable, Sequence

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material, Tones
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import Solid, Vector, ball, group, place, skin, torus, tube

PUPIL = Material(Tones(*["#1c1038"] * 5), coat=0)
EYE_WHITE = Material(WHITE.tones, coat=0, glow=0.7)


def symmetric(bottom: float, right_side: PointsLike, top: float) -> Points:
    """A polygon from its right side, which runs upward between two heights on the middle line."""
    right = np.array(right_side)
    return np.vstack(((0, bottom), right, (0, top), right[::-1] * (-1, 1)))


def arc(radius: float, start: float, end: float) -> Points:
    """Points along a circle, between two angles measured anticlockwise from the right."""
    angles = np.radians(np.linspace(start, end, 24))
    return np.column_stack((radius * np.cos(angles), radius * np.sin(angles)))


def blade(half_width: float, length: float) -> Points:
    """The outline of a petal, which rises from the origin to a point."""
    along = np.linspace(0, 1, 20)[1:-1]
    side = np.column_stack((half_width * np.sin(np.pi * along**0.9) ** 0.8, length * along))
    return outlines.rounded(symmetric(0, side, length), 0.01)


def stroke(path: PointsLike, radii: float | Vector, material: Material, z: float = 0) -> Solid:
    """A tube along a flat path."""
    return tube([(x, y, z) for x, y in path], radii, material)


def rail(outline: Points, radius: float, material: Material, z: float = 0) -> Solid:
    """A tube round a closed outline."""
    return stroke(np.vstack((outline, outline[:2])), radius, material, z)


def hoop(radius: float, thickness: float, material: Material, y: float) -> Solid:
    """A ring round the y axis."""
    return place(torus(radius, thickness, material), (0, y, 0), (90, 0, 0))


def paired(right_half: Callable[[], Solid]) -> Solid:
    """A model and its mirror image."""
    return group(right_half(), place(group(right_half()), scale=(-1, 1, 1)))


def gores(profile: PointsLike, materials: Sequence[Material]) -> Solid:
    """A turned solid in plump upright stripes, one of each material. The first faces the viewer."""
    across = np.linspace(-0.5, 0.5, 9)
    swell = 1 - 0.22 * across**2
    stripes = []
    for index, material in enumerate(materials):
        turns = (index + across) * 2 * np.pi / len(materials)
        rings = []
        for radius, y in outlines.smoothed(profile):
            reach = radius * swell
            face = np.column_stack((reach * np.sin(turns), np.full(9, y), reach * np.cos(turns)))
            rings.append(np.vstack((face, face[::-1] * (0.9, 1, 0.9))))
        stripes.append(skin(rings, material))
    return group(*stripes)


def eye(gaze: Vector) -> Solid:
    """An eye of radius 1, whose pupil lies toward `gaze`."""
    x, y = gaze
    return group(
        ball((1, 1.08, 0.7), EYE_WHITE),
        place(ball((0.62, 0.7, 0.3), PUPIL), (x, y, 0.58)),
        place(ball((0.23, 0.23, 0.1), EYE_WHITE), (x - 0.18, y + 0.28, 0.9)),
    )
