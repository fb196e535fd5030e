"""Placing a small symbol on a page, at any size and facing any way."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.grid import DIRECTIONS
from game.files.paper.drawing import BLACK, WHITE, Label, Mark, Point, Polygon

NUMBER_HALO = 1.15
"""The radius of the white ring round a turn's number, for a disc of radius 1."""


class Stamp(NamedTuple):
    """Where a symbol goes, half its side, and which way it faces."""

    at: Point
    size: float
    way: str = "R"

    def fill(self, outline: Sequence[Point], grey: int = BLACK) -> Polygon:
        (x, y), (dx, dy) = self.at, (self.size * part for part in DIRECTIONS[self.way])
        return Polygon([(x + u * dx - v * dy, y + u * dy + v * dx) for u, v in outline], grey)

    def write(self, text: str, size: float, grey: int = BLACK) -> Label:
        height = self.size * size
        return Label(text, (self.at[0], self.at[1] + height * 0.36), height, "middle", grey)


def numbered_disc(stamp: Stamp, number: int) -> list[Mark]:
    discs = stamp.fill(regular_polygon(24, NUMBER_HALO), WHITE), stamp.fill(regular_polygon(24, 1))
    return [*discs, stamp.write(str(number), 1.35, WHITE)]


def regular_polygon(corners: int, radius: float, centre: Point = (0, 0)) -> list[Point]:
    """A square stands on its side, and anything else has a corner at the top."""
    angles = (math.tau * (index + (corners == 4) / 2) / corners for index in range(corners))
    return [(centre[0] + radius * math.sin(a), centre[1] - radius * math.cos(a)) for a in angles]
