"""Pip's walk along a map's trails."""

import math

from scenes.screens.journey.island import Stop

STOPS_PER_SECOND = 1.6
HOPS_PER_STOP = 3
HASTE = 2.5
"""The stops per second that are added to Pip's speed for each stop that is still to go."""
PLAZA = 0
"""The place at which every trail of an island begins."""


class Walk:
    """Where Pip is on an island. The map owns it, and moves it toward the chosen stop."""

    def __init__(self, trail: int, place: float) -> None:
        self.trail = trail
        self.place = place
        """How far along the trail Pip is, counted in stops. Between two, it has a fraction."""

    def is_at(self, stop: Stop) -> bool:
        return self.trail == stop.trail and self.place == stop.place

    @property
    def hop_height(self) -> float:
        """How high Pip is in his hop, from 0 on the ground to 1 at its top."""
        return abs(math.sin(self.place * HOPS_PER_STOP * math.pi))

    def jump_to(self, stop: Stop) -> None:
        """Put Pip on a stop at once."""
        self.trail = stop.trail
        self.place = stop.place

    def walk_toward(self, stop: Stop, dt: float) -> None:
        """Walk for `dt` seconds toward a stop. Another trail is reached through the plaza."""
        if self.place == PLAZA:
            self.trail = stop.trail
        leg_end = stop.place if self.trail == stop.trail else PLAZA
        left_on_leg = abs(leg_end - self.place)
        left_in_all = left_on_leg + stop.place - leg_end
        stride = dt * (STOPS_PER_SECOND + HASTE * left_in_all)
        if stride >= left_on_leg:
            self.place = leg_end
        else:
            self.place += math.copysign(stride, leg_end - self.place)
