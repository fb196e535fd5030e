"""A printed page, described once for every file format. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Segment = tuple[float, float, float, float]
BLACK, WHITE = 0, 255


class Lines(NamedTuple):
    """Level and upright segments with square ends, on a lattice."""

    segments: Iterable[Segment]
    origin: Point
    unit: float
    width: float
    grey: int = BLACK


class Polygon(NamedTuple):
    corners: Sequence[Point]
    grey: int = BLACK


class Label(NamedTuple):
    text: str
    at: Point
    """On its baseline."""
    size: float
    align: Literal["start", "middle", "end"] = "start"
    grey: int = BLACK


Mark = Lines | Polygon | Label


class Page(NamedTuple):
    width: float
    height: float
    marks: Sequence[Mark]
