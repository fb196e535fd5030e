"""Chooses the button to which an arrow key moves the focus."""

import math
from collections.abc import Iterable

from pygame import FRect as Box

from game.core.grid import DIRECTIONS

OUT_OF_LINE_COST = 200
"""The distance that is added for a box that is not in the same row or column."""
SIDEWAYS_WEIGHT = 3
"""How many times more a gap to the side counts than a gap straight ahead."""
TIE_BREAK_DIVISOR = 20
"""The distance between centres is divided by this, so that it only settles near ties."""


def nearest_box(start: Box, direction: str, boxes: Iterable[Box]) -> Box:
    """The nearest box in a direction from `start`, preferring those in line. With none, `start`."""
    dx, dy = DIRECTIONS[direction]

    def gaps_ahead_and_sideways(box: Box) -> tuple[float, float]:
        """The gaps between the edges of `start` and a box. An overlap is negative."""
        horizontal = max(box.left - start.right, start.left - box.right)
        vertical = max(box.top - start.bottom, start.top - box.bottom)
        return (horizontal, vertical) if dx else (vertical, horizontal)

    def is_ahead(box: Box) -> bool:
        """Whether a box lies in the direction, and overlaps `start` by less than one unit."""
        advance = (box.centerx - start.centerx) * dx + (box.centery - start.centery) * dy
        gap_ahead, _gap_sideways = gaps_ahead_and_sideways(box)
        return advance > 0 and gap_ahead > -1

    def weighted_distance(box: Box) -> float:
        distance, gap_sideways = gaps_ahead_and_sideways(box)
        if gap_sideways > 0:
            distance += gap_sideways * SIDEWAYS_WEIGHT + OUT_OF_LINE_COST
        return distance + math.dist(box.center, start.center) / TIE_BREAK_DIVISOR

    return min(filter(is_ahead, boxes), key=weighted_distance, default=start)
