"""Measuring free space on a page, so that one mark is not printed over another."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from game.files.paper.drawing import Mark, Point, Polygon


class Clearance:
    """The polygons printed so far, filed by the squares of a grid so that near ones are found.

    A `Plan` asks it where a dot, a pointer or a number has room.
    `reach` is the side of a square, and the greatest distance that is measured.
    """

    def __init__(self, marks: Iterable[Mark], reach: float) -> None:
        self._reach = reach
        self._near: dict[tuple[int, int], list[Sequence[Point]]] = defaultdict(list)
        self.add(marks)

    def add(self, marks: Iterable[Mark]) -> None:
        """Count the polygons among these marks as printed. Other marks are ignored."""
        for mark in marks:
            if isinstance(mark, Polygon):
                xs, ys = zip(*mark.corners, strict=True)
                for square in product(self._squares_near(xs), self._squares_near(ys)):
                    self._near[square].append(mark.corners)

    def distance_from(self, point: Point) -> float:
        """The distance from the point to the nearest polygon: 0 inside one, and at most `reach`."""
        square = int(point[0] // self._reach), int(point[1] // self._reach)
        distances = [_distance_to_polygon(point, corners) for corners in self._near.get(square, ())]
        return min([self._reach, *distances])

    def _squares_near(self, coordinates: Sequence[float]) -> range:
        """The squares along one axis that these coordinates span, and one more at each end."""
        first = int(min(coordinates) // self._reach)
        last = int(max(coordinates) // self._reach)
        return range(first - 1, last + 2)


def _distance_to_polygon(point: Point, corners: Sequence[Point]) -> float:
    """The distance from the point to the polygon's nearest edge, or 0 if it is inside."""
    x, y = point
    nearest = math.inf
    is_inside = False
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        dx, dy = x1 - x0, y1 - y0
        along = max(0, min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)))
        nearest = min(nearest, math.hypot(x0 + along * dx - x, y0 + along * dy - y))
        # A ray to the right crosses an odd number of edges from inside.
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * dx / dy:
            is_inside = not is_inside
    return 0 if is_inside else nearest
