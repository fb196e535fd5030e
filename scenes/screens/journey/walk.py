"""Pip's walk along a map's trails."""

import math

from scenes.screens.journey.island import Stop

STOPS_A_SECOND, HOPS_A_STOP = 1.6, 3
HASTE = 2.5
"""How much faster Pip goes for each stop that is still to go."""


class Walk:
    def __init__(self, trail: int = 0, place: float = 0) -> None:
        self.trail, self.place = trail, place

    def is_at(self, stop: Stop) -> bool:
        return (self.trail, self.place) == (stop.trail, stop.place)

    @property
    def hop(self) -> float:
        return abs(math.sin(self.place * HOPS_A_STOP * math.pi))

    def toward(self, stop: Stop, dt: float) -> None:
        """Another trail is reached by way of the plaza."""
        if not self.place or dt == math.inf:
            self.trail = stop.trail
        end = stop.place if self.trail == stop.trail else 0
        left = abs(end - self.place)
        stride = dt * (STOPS_A_SECOND + HASTE * (left + stop.place - end))
        self.place = end if stride >= left else self.place + math.copysign(stride, end - self.place)
