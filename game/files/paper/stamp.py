"""Placing a small symbol on a page, at any size and facing any direction."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.grid import DIRECTIONS
from game.files.paper.drawing import BLACK, WHITE, Label, Mark, Point, Polygon

NUMBER_HALO = 1.15
"""The radius of the white ring around a numbered disc, for a disc of radius 1."""
CIRCLE_CORNERS = 24
"""How many corners a polygon needs to print as a circle."""


class Stamp(NamedTuple):
    """Where on the page a symbol goes, how large it is, and which direction it faces.

    A symbol is designed facing right, in a square from -1 to 1. Its function is handed a Stamp,
    whose methods turn that design into marks on the page.
    """

    at: Point
    """The symbol's centre."""
    size: float
    """Half the side of the symbol's square."""
    direction: str = "R"

    def polygon(self, outline: Sequence[Point], grey: int = BLACK) -> Polygon:
        """The outline as a filled polygon: turned, scaled and moved to this place."""
        x, y = self.at
        dx, dy = (self.size * part for part in DIRECTIONS[self.direction])
        return Polygon([(x + u * dx - v * dy, y + u * dy + v * dx) for u, v in outline], grey)

    def label(self, text: str, relative_size: float, grey: int = BLACK) -> Label:
        """The text as an upright label, centred on this place and scaled by the stamp's size."""
        x, y = self.at
        height = self.size * relative_size
        return Label(text, (x, y + height * 0.36), height, "middle", grey)


def numbered_disc(stamp: Stamp, number: int) -> list[Mark]:
    """The marks of a white number on a black disc, with a white ring around it."""
    return [
        stamp.polygon(regular_polygon(CIRCLE_CORNERS, NUMBER_HALO), WHITE),
        stamp.polygon(regular_polygon(CIRCLE_CORNERS, 1)),
        stamp.label(str(number), 1.35, WHITE),
    ]


def regular_polygon(corners: int, radius: float, centre: Point = (0, 0)) -> list[Point]:
    """The corners of a regular polygon. A square stands on its side, and any other points up."""
    x, y = centre
    offset = 0.5 if corners == 4 else 0
    angles = [math.tau * (index + offset) / corners for index in range(corners)]
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]
