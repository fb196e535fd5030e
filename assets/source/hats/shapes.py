"""The solids that hats need beyond those Pip is made of."""

from itertools import pairwise

import numpy as np

from assets.source.hero.solids import Array, Solid, column, melted, placed
from assets.source.kit.canvas import Point


def bearing(points: Array) -> Array:
    """The angle round the upright axis, in radians from the front."""
    return np.asarray(np.arctan2(points[0], points[2]))


def radius(points: Array) -> Array:
    return np.asarray(np.sqrt(points[0] ** 2 + points[2] ** 2))


def common(first: Array, second: Array, blend: float) -> Array:
    """The distance to what two solids share, with the edge rounded."""
    return -melted(-first, -second, blend)


def turned(thickness: float, *profile: Point) -> Solid:
    """A wall turned on a lathe, through points of radius and height."""

    def distance(points: Array) -> Array:
        out, up = radius(points), points[1]
        nearest = np.full_like(up, 1e8)
        for (r, y), (next_r, next_y) in pairwise(profile):
            run, rise = next_r - r, next_y - y
            along = (((out - r) * run + (up - y) * rise) / (run**2 + rise**2)).clip(0, 1)
            gap = (out - r - run * along) ** 2 + (up - y - rise * along) ** 2
            nearest = np.minimum(nearest, gap)
        return np.asarray(np.sqrt(nearest) - thickness)

    radii, heights = zip(*profile, strict=True)
    reach = max(radii)
    low, high = column((-reach, min(heights), -reach)), column((reach, max(heights), reach))
    return Solid(distance, low - thickness, high + thickness)


def moved(solid: Solid, place: Array) -> Solid:
    """`place` must not scale."""
    back = np.linalg.inv(place).astype(np.float32)
    is_high = np.indices((2, 2, 2)).reshape(3, -1)
    corners = placed(place, np.where(is_high, solid.high, solid.low))
    low, high = column(corners.min(axis=1)), column(corners.max(axis=1))
    return Solid(lambda points: solid.distance(placed(back, points)), low, high)


def around(solid: Solid, count: int, phase: float = 0) -> Solid:
    """Copies in a circle of a solid at the front, the first moved on by `phase` of a step."""
    step = 2 * np.pi / count

    def distance(points: Array) -> Array:
        steps = bearing(points) / step - phase
        angle, out = (steps - steps.round()) * step, radius(points)
        return solid.distance(np.array([out * np.sin(angle), points[1], out * np.cos(angle)]))

    reach = float(np.hypot(solid.high[0, 0], solid.high[2, 0]))
    low, high = (-reach, solid.low[1, 0], -reach), (reach, solid.high[1, 0], reach)
    return Solid(distance, column(low), column(high))


def petal(long: float, wide: float, thick: float) -> Solid:
    """Pointed at both ends, rising from the origin and bulging to the front."""
    arc = (long**2 / 4 + wide**2) / (2 * wide)

    def distance(points: Array) -> Array:
        x, y, z = points
        outline = np.sqrt((np.abs(x) + arc - wide) ** 2 + (y - long / 2) ** 2) - arc
        bulge = (x / wide) ** 2 * 8 + (2 * y / long - 1) ** 2 * 10
        return common(outline, np.abs(z + bulge - 10) - thick, 6) * 0.85

    return Solid(distance, column((-wide, 0, -thick - 8)), column((wide, long, thick + 10)))


def streamer(long: float, wide: float) -> Solid:
    """A rippling ribbon that hangs from the origin and ends in a swallowtail."""

    def distance(points: Array) -> Array:
        x, y, z = points
        across = np.abs(x - 4 * np.sin(y / 14))
        outline = common(across - wide * (0.45 - 0.55 * y / long), wide - across - long - y, 3)
        return common(np.maximum(outline, y), np.abs(z - 4 * np.sin(y / 11)) - 4, 5) * 0.7

    return Solid(distance, column((-wide - 4, -long, -8)), column((wide + 4, 0, 8)))


def star(size: float) -> Solid:
    """A plump star of five points that faces the front."""
    step = 2 * np.pi / 5

    def distance(points: Array) -> Array:
        x, y, z = points
        angle = np.abs((np.arctan2(x, y) + step / 2) % step - step / 2)
        edge = np.sqrt(x * x + y * y) * np.cos(angle - 1.05) - size / 2
        return common(edge + z * 0.5, edge - z * 0.5, 3) * 0.85

    return Solid(distance, column((-size,) * 3), column((size,) * 3))
