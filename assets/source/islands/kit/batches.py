"""Hundreds of small solids as one mesh, which is far quicker to build and render."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, Vector, dyed, mesh
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import DYED

EAST = (1, 0, 0)


def quads(vertices: Points, faces: NDArray[Any], colours: Points, material: Material) -> Solid:
    """A dyed mesh whose faces have four corners each."""
    solid = mesh(np.empty((0, 3)), [], material)
    data = solid.data
    data.vertices.add(len(vertices))
    data.vertices.foreach_set("co", vertices.astype(np.float32).ravel())
    data.loops.add(faces.size)
    data.loops.foreach_set("vertex_index", faces.astype(np.int32).ravel())
    data.polygons.add(len(faces))
    data.polygons.foreach_set("loop_start", np.arange(0, faces.size, 4, dtype=np.int32))
    data.update(calc_edges=True)
    data.shade_smooth()
    return dyed(solid, np.asarray(colours, dtype=np.float32))


class Batch:
    """Rounded blocks, each with its own size, heading and colour."""

    def __init__(self, spokes: int = 16, material: Material = DYED) -> None:
        rings = spokes // 2 + 1
        latitudes = np.linspace(-1.57, 1.57, rings)[:, None]
        turns = np.linspace(0, math.tau, spokes, endpoint=False)
        level = np.cos(latitudes)
        axes = np.broadcast_arrays(level * np.cos(turns), np.sin(latitudes), -level * np.sin(turns))
        self._sphere = np.dstack(axes).reshape(-1, 3)
        here = np.arange((rings - 1) * spokes).reshape(-1, spokes)
        beside = np.roll(here, -1, axis=1)
        self._faces = np.dstack((here, beside, beside + spokes, here + spokes)).reshape(-1, 4)
        self._material = material
        self._chance = generator()
        self._vertices: list[Points] = []
        self._colours: list[Points] = []

    def add(
        self,
        at: Vector | Points,
        half_sides: Vector,
        colour: Points,
        heading: Vector | Points = EAST,
        squareness: float = 5,
        facets: int = 0,
        foot: Points | None = None,
    ) -> None:
        """A block whose first side lies along `heading`. It fades to `foot` at its bottom.

        `facets` are chipped off it at random.
        """
        shape = self._sphere / np.linalg.norm(self._sphere, ord=squareness, axis=1, keepdims=True)
        if facets:
            planes = self._chance.normal(size=(facets, 3)) * (1, 0.6, 1)
            planes /= np.linalg.norm(planes, axis=1, keepdims=True)
            planes *= self._chance.uniform(0.9, 1.2, (facets, 1))
            shape /= (1 + np.sum(np.maximum(shape @ planes.T, 0) ** 50, axis=1))[:, None] ** (
                1 / 50
            )
        along = np.array(heading) / np.linalg.norm(heading)
        aside = np.array((-along[2], 0, along[0])) / math.hypot(along[0], along[2])
        axes = np.array((along, np.cross(aside, along), aside))
        self._vertices.append((shape * half_sides) @ axes + at)
        lower = colour if foot is None else foot
        self._colours.append(lower + (colour - lower) * (shape[:, 1:2] + 1) / 2)

    def build(self) -> None:
        """Put all that was added into the studio."""
        if self._vertices:
            offsets = len(self._sphere) * np.arange(len(self._vertices))[:, None, None]
            faces = (self._faces + offsets).reshape(-1, 4)
            quads(np.vstack(self._vertices), faces, np.vstack(self._colours), self._material)
