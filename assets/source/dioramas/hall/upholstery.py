"""Velvet that is buttoned."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, Vector, dyed, mesh
from assets.source.dioramas.kit.paints import DYED, ramp

Velvet = Sequence[str]
SHEEN = replace(DYED, roughness=0.42, glow=0.32)


def cloth(points: Points, shares: Points, velvet: Velvet) -> Solid:
    """A sheet over a grid of points, each dyed by its share of the way along a velvet's colours."""
    rows, columns = shares.shape
    corners = np.arange(shares.size).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    faces = corners + np.array((0, columns, columns + 1, 1))
    return dyed(mesh(points.reshape(-1, 3), faces.tolist(), SHEEN), ramp(shares, velvet))


def quilting(along: Points, across: Points) -> Points:
    """How far diamond quilting swells, from 0 to 1. It is buttoned at whole numbers."""
    first, second = np.abs(np.sin(np.pi * np.array((along + across, along - across))))
    return np.asarray(0.55 * np.sqrt(first * second) + 0.45 * np.sqrt((first + second) / 2))


def quilted_pad(half_sides: Vector, pitch: float, velvet: Velvet, squareness: float = 4) -> Solid:
    """The upper half of a pillow, with a button in the middle and others `pitch` apart."""
    reach, turn = np.meshgrid(np.linspace(0, np.pi / 2, 36), np.linspace(0, 2 * np.pi, 121))
    outline = np.dstack((np.cos(turn), np.sin(turn)))
    outline /= np.linalg.norm(outline, ord=squareness, axis=2, keepdims=True)
    x, z = (outline[..., axis] * np.sin(reach) * half_sides[2 * axis] for axis in (0, 1))
    swell = quilting(x / pitch, z / pitch)
    dome = np.cos(reach) ** 0.6
    y = dome * (half_sides[1] - pitch * 0.13 * (1 - swell))
    return cloth(np.dstack((x, y, z)), swell * (0.5 + 0.5 * dome), velvet)
