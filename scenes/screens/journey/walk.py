"""Pip's way about a map. He hops along a path, and flies from one path to another."""

import math
from collections.abc import Sequence

from pygame import Vector2

from scenes.devices.events import Point

PIXELS_PER_SECOND = 330
HASTE = 2.5
"""The share of the way still to go that is added to Pip's speed each second."""
HOP_PIXELS = 70
ON_PATH = 30
"""A place that is no further than this from a path's nearest point is on that path."""


class Walk:
    """Where Pip is on an island, in its pixels. The map owns it, and sends him to a stop."""

    def __init__(self, paths: Sequence[Sequence[Point]], start: Point) -> None:
        self._paths = paths
        self.at = start
        self._ahead: list[Point] = []
        """The points that he has still to pass, the nearest first."""

    @property
    def is_moving(self) -> bool:
        return bool(self._ahead)

    @property
    def hop_height(self) -> float:
        """How high Pip is in his hop, from 0 on the ground to 1 at its top."""
        return abs(math.sin(self._distance_left() / HOP_PIXELS * math.pi))

    def head_for(self, goal: Point) -> None:
        """Set off for a place: along a path if one leads there, and otherwise straight."""
        self._ahead = [goal]
        for path in self._paths:
            first, last = _index_on(path, self.at), _index_on(path, goal)
            if first is not None and last is not None:
                step = 1 if first <= last else -1
                self._ahead = [*(path[n] for n in range(first, last, step)), goal]
                return

    def update(self, dt: float) -> None:
        """Go on for `dt` seconds, which may be infinite."""
        stride = dt * (PIXELS_PER_SECOND + HASTE * self._distance_left())
        while self._ahead and stride >= math.dist(self.at, self._ahead[0]):
            stride -= math.dist(self.at, self._ahead[0])
            self.at = self._ahead.pop(0)
        if self._ahead:
            moved = Vector2(self.at).move_towards(self._ahead[0], stride)
            self.at = moved.x, moved.y

    def _distance_left(self) -> float:
        return sum(map(math.dist, [self.at, *self._ahead], self._ahead))


def _index_on(path: Sequence[Point], place: Point) -> int | None:
    """The index of the path's point that is nearest to a place, or None if that is off the path."""
    index = min(range(len(path)), key=lambda n: math.dist(path[n], place))
    return index if math.dist(path[index], place) <= ON_PATH else None
