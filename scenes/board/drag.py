"""A tile that the pointer is pulling toward the gap."""

import math
from dataclasses import dataclass

from game.core.grid import DIRECTIONS, Cell
from scenes.devices.events import Point

ENOUGH_PULL = 0.4
"""The share of a cell that a slow drag must cover for its move to be made."""
CLICK_DRIFT = 0.12
"""How far the pointer may stray during a click, in cells. Any further, and it is a drag."""
FLICK_SECONDS = 0.2
"""A drag that is quicker than this makes its move, however short it is."""


@dataclass
class Drag:
    """A press on a tile that has not been released yet."""

    cell: Cell
    start: Point
    """The pixel at which the tile was pressed."""
    began: float
    """The time of the press, on the view's timeline."""
    pulled: float = 0
    """How far the tile has been pulled toward the gap, from 0 to 1 cell."""
    has_strayed: bool = False
    """Whether the pointer has gone too far for this to be a click."""

    def pull_to(self, pixel: Point, direction: str, cell_size: int) -> None:
        """Follow the pointer to a pixel, for a tile that can only go in this direction."""
        dx, dy = DIRECTIONS[direction]
        along = (pixel[0] - self.start[0]) * dx + (pixel[1] - self.start[1]) * dy
        self.pulled = min(1, max(0, along / cell_size))
        if math.dist(pixel, self.start) > CLICK_DRIFT * cell_size:
            self.has_strayed = True

    def makes_its_move(self, now: float) -> bool:
        """Whether letting go now moves the tile: after a click, a flick or a long enough pull."""
        is_flick = now - self.began < FLICK_SECONDS
        return not self.has_strayed or is_flick or self.pulled >= ENOUGH_PULL
