"""Soft solids, as signed distances. X points right, y up and z at the viewer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.floating]  # Points and colours are columns: three rows of equal length.
Vector = tuple[float, float, float]


def column(values: ArrayLike) -> Array:
    return np.asarray(values, dtype=np.float32).reshape(-1, 1)


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("ij,ij->j", vectors, vectors)) + 1e-6)


def ease(values: Array, start: float, end: float) -> Array:
    """0 at `start`, passing smoothly to 1 at `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def frame(
    at: Vector = (0, 0, 0), yaw: float = 0, nod: float = 0, roll: float = 0, scale: float = 1
) -> Array:
    """A placement, to chain with `@`. Degrees turn it to the right, down and clockwise."""
    angles = np.radians((yaw, nod, roll))
    (cy, cn, cr), (sy, sn, sr) = np.cos(angles), np.sin(angles)
    matrix = np.eye(4, dtype=np.float32)
    matrix[:3, 3] = at
    matrix[:3, :3] = (
        np.array([[cr, sr, 0], [-sr, cr, 0], [0, 0, 1]])
        @ np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
        @ np.array([[1, 0, 0], [0, cn, -sn], [0, sn, cn]])
        * scale
    )
    return matrix


def mirror(side: int) -> Array:
    return np.diag(np.array([side, 1, 1, 1], dtype=np.float32))


def placed(place: Array, points: Array) -> Array:
    return np.asarray(np.einsum("ij,jk->ik", place[:3, :3], points) + place[:3, 3:])


class Solid(NamedTuple):
    distance: Callable[[Array], Array]
    low: Array
    high: Array


def egg(at: Vector, *radii: float) -> Solid:
    """An ellipsoid, or with one radius a ball."""
    centre, size = column(at), column(radii)

    def distance(points: Array) -> Array:
        unit = (points - centre) / size
        reach = length(unit)
        return reach * (reach - 1) / length(unit / size)

    return Solid(distance, centre - size, centre + size)


def ring(at: Vector, radius: float, thickness: float, tilt: float = 0) -> Solid:
    """A level hoop, whose right side rises by `tilt` for each unit across."""
    centre = column(at)
    size = column((radius, abs(tilt) * radius, radius)) + thickness

    def distance(points: Array) -> Array:
        x, y, z = points - centre
        across = np.sqrt(x * x + z * z) - radius
        return np.asarray(np.sqrt(across**2 + (y - tilt * x) ** 2) - thickness)

    return Solid(distance, centre - size, centre + size)


def tube(knots: Sequence[Vector], *radii: float, flat: float = 1) -> Solid:
    """A Bézier curve with round ends, made `flat` times thinner from front to back."""
    steps = np.linspace(0, 1, 3 * (len(knots) - 1) ** 2 - 1, dtype=np.float32)
    squeeze = column((1, 1, flat))
    rows = np.array(knots, dtype=np.float32)[..., None] * squeeze
    while len(rows) > 1:
        rows = rows[:-1] * (1 - steps) + rows[1:] * steps
    widths = np.interp(steps, np.linspace(0, 1, len(radii)), radii).tolist()
    joints = list(zip(rows[0].T[..., None], widths, strict=True))

    def distance(points: Array) -> Array:
        points, nearest = points * squeeze, np.full(points.shape[1], 1e4, dtype=np.float32)
        for (start, first), (end, last) in pairwise(joints):
            offset, span = points - start, end - start
            along = ((offset * span).sum(axis=0) / (span**2).sum()).clip(0, 1)
            gap = length(offset - span * along) - first - (last - first) * along
            nearest = np.minimum(nearest, gap)
        return np.asarray(nearest / flat**0.7)

    path = rows[0] / squeeze
    return Solid(distance, column(path.min(1)) - max(radii), column(path.max(1)) + max(radii))


def above(solid: Solid, level: float) -> Solid:
    """What is left of a solid after a level cut, with the edge rounded."""

    def distance(points: Array) -> Array:
        return -melted(-solid.distance(points), points[1] - level, 5)

    return solid._replace(distance=distance)


def melted(first: Array, second: Array, blend: float) -> Array:
    overlap = np.maximum(blend - np.abs(first - second), 0)
    return np.asarray(np.minimum(first, second) - overlap**2 / (4 * blend))


class Material(NamedTuple):
    tones: tuple[str, ...]  # From the deepest crease to full light.
    gloss: float = 0.2
    glow: float = 0  # How far it is lit from within.


Coat = tuple[Material, Callable[[Array], Array]]  # And how much of each point it covers.


@dataclass
class Part:
    """Solids melted into one, in a frame of their own."""

    place: Array
    material: Material
    solids: Sequence[Solid]
    blend: float = 6
    coats: Sequence[Coat] = ()
    decal: Callable[[Array], Array] | None = None  # Painted on, as RGBA.

    @cached_property
    def bounds(self) -> tuple[Array, Array]:
        low = np.min([solid.low for solid in self.solids], axis=0) - self.blend / 3
        high = np.max([solid.high for solid in self.solids], axis=0) + self.blend / 3
        is_high = np.indices((2, 2, 2)).reshape(3, -1)
        corners = placed(self.place, np.where(is_high, high, low))
        return column(corners.min(axis=1)), column(corners.max(axis=1))

    def local(self, points: Array) -> Array:
        return placed(np.linalg.inv(self.place).astype(np.float32), points)

    def distance(self, points: Array) -> Array:
        inside = self.local(points)
        nearest = self.solids[0].distance(inside)
        for solid in self.solids[1:]:
            nearest = melted(nearest, solid.distance(inside), self.blend)
        return nearest * float(np.linalg.norm(self.place[:3, 0]))
