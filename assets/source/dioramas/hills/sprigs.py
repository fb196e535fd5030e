"""Many small, round shoots in one mesh: blades of grass, straw and buds."""

import itertools
from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, dyed, mesh
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import DYED
from assets.source.dioramas.kit.plants import GOLDEN_ANGLE

SUNLIT = replace(DYED, glow=0.42)
"""Crowded shoots shade each other, so they glow more than leaves do."""
SIDES = 6
BLADE = np.array(((0.11, 0), (0.12, 0.4), (0.07, 0.8), (0, 1)))
STRAW = np.array(((0, 0), (0.06, 0.05), (0.06, 0.9), (0, 1)))
BUD = np.array(((0, 0), (0.4, 0.15), (0.52, 0.5), (0.4, 0.85), (0, 1)))
"""Profiles: the radius and the height of each ring of a shoot whose length is 1."""


def sprigs(
    profile: Points, roots: Points, headings: Points, length: float, colours: Points
) -> Solid:
    """A shoot of about that length from each root. Each has its own colour, paler at the tip."""
    along = headings / np.linalg.norm(headings, axis=1, keepdims=True)
    across = np.cross(along, generator().normal(size=along.shape))
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    axes = np.stack((across, np.cross(along, across), along), axis=1)
    section = outlines.circle(SIDES)
    shape = np.array([(*point * radius, y) for radius, y in profile for point in section])
    lengths = length * generator().uniform(0.85, 1.15, (len(roots), 1, 1))
    vertices = roots[:, None] + lengths * (shape @ axes)

    quads = []
    for ring, side in itertools.product(range(len(profile) - 1), range(SIDES)):
        here, beside = ring * SIDES + side, ring * SIDES + (side + 1) % SIDES
        quads.append((here, beside, beside + SIDES, here + SIDES))
    faces = np.array(quads) + len(shape) * np.arange(len(roots))[:, None, None]
    paler_tips = 1 + np.outer(shape[:, 2] - 0.5, (0.6, 0.6, 0.3, 0))
    shoots = mesh(vertices.reshape(-1, 3), faces.reshape(-1, 4).tolist(), SUNLIT)
    return dyed(shoots, colours[:, None] * paler_tips)


def dome(count: int, lowest: float = 0) -> Points:
    """That many points spread evenly over a unit ball, from its top down to a height."""
    numbers = np.arange(count)
    y = 1 - (1 - lowest) * (numbers + 0.5) / count
    turns = numbers * GOLDEN_ANGLE
    radii = np.sqrt(1 - y**2)
    return np.column_stack((np.cos(turns) * radii, y, np.sin(turns) * radii))
