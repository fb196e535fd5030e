"""Fields over the ground, such as heights and colours: one value for each point of a fine grid."""

import itertools

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid
from assets.source.dioramas.kit.grounds import generator
from assets.source.islands.kit.batches import quads
from assets.source.kit.relief import blurred

STEP = 0.035
WEST, NORTH = -12.6, -11.6
SIDE = 720
Z, X = np.mgrid[:SIDE, :SIDE] * STEP + np.array((NORTH, WEST))[:, None, None]
FAR = 2.6
"""Distances are measured no further than this."""

Window = tuple[slice, slice]


def window(x: float, z: float, reach: float) -> Window:
    """The part of the grid that is within reach of a point."""
    rows, columns = (
        slice(max(0, int((along - reach) / STEP)), max(0, int((along + reach) / STEP) + 2))
        for along in (z - NORTH, x - WEST)
    )
    return rows, columns


def sample(field: Points, points: Points) -> Points:
    """A field's value under each point, whose first axis is x and whose last is z."""
    rows = np.clip(np.rint((points[..., -1] - NORTH) / STEP), 0, SIDE - 1).astype(int)
    columns = np.clip(np.rint((points[..., 0] - WEST) / STEP), 0, SIDE - 1).astype(int)
    return np.asarray(field[rows, columns])


def nearest(line: Points, reach: float = FAR) -> tuple[Points, Points]:
    """How far the ground is from a line of the model's points, and that line's height there."""
    distances, heights = np.full(X.shape, reach), np.zeros(X.shape)
    for (x0, y0, z0), (x1, y1, z1) in itertools.pairwise(line.tolist()):
        near = window(x0, z0, reach + abs(x1 - x0) + abs(z1 - z0))
        east, south, dx, dz = X[near] - x0, Z[near] - z0, x1 - x0, z1 - z0
        along = np.clip((east * dx + south * dz) / (dx * dx + dz * dz + 1e-12), 0, 1)
        away = np.sqrt((east - along * dx) ** 2 + (south - along * dz) ** 2)
        is_nearer = away < distances[near]
        np.copyto(distances[near], away, where=is_nearer)
        np.copyto(heights[near], y0 + (y1 - y0) * along, where=is_nearer)
    return distances, heights


def outside(outline: Points) -> Points:
    """How far outside a closed line of the model's points the ground is: negative within it."""
    is_inside = np.zeros(X.shape, dtype=bool)
    for (x0, _, z0), (x1, _, z1) in itertools.pairwise(outline.tolist()):
        rows = np.flatnonzero((Z[:, 0] < z0) != (Z[:, 0] < z1))
        is_inside[rows] ^= X[rows] < x0 + (Z[rows] - z0) * (x1 - x0) / (z1 - z0 + 1e-12)
    return np.asarray(nearest(outline)[0] * np.where(is_inside, -1, 1))


def step(values: Points, start: float, end: float) -> Points:
    """0 where the values are at `start` or before it, easing to 1 at `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def soft(field: Points, radius: float) -> Points:
    return np.asarray(blurred(field, radius / STEP), dtype=float)


def noise(size: float, stretch: float = 1) -> Points:
    """Smooth blotches from 0 to 1, about `size` deep and `stretch` times as wide."""
    waves = np.fft.fftfreq(SIDE, STEP) * size
    fineness = np.hypot(waves[:, None], waves[None, : SIDE // 2 + 1] * stretch) * 2
    spectrum = np.fft.rfft2(generator().normal(size=X.shape))
    values = np.fft.irfft2(spectrum * fineness * np.exp(-(fineness**2)))
    return np.asarray(np.clip(0.5 + values / values.std() / 5, 0, 1))


def surface(heights: Points, colours: Points, material: Material, keep: Points) -> Solid:
    """The grid as a dyed mesh, wherever `keep` is more than 0."""
    corners = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)[:-1, :-1].reshape(-1, 1)
    faces = corners + np.array((0, SIDE, SIDE + 1, 1))
    faces = faces[(keep.ravel()[faces] > 0).any(axis=1)]
    return quads(np.dstack((X, heights, Z)).reshape(-1, 3), faces, colours, material)
