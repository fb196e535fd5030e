"""A printed page, described once for every file format. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Segment = tuple[int, int, int, int]


class Lines(NamedTuple):
    """Level and upright segments with square ends, on a lattice."""

    segments: Iterable[Segment]
    origin: Point
    unit: float
    width: float
    grey: int = 0


class Polygon(NamedTuple):
    corners: Sequence[Point]


class Label(NamedTuple):
    text: str
    at: Point
    """On its baseline."""
    size: float
    align: Literal["start", "end"] = "start"


class Page(NamedTuple):
    width: float
    height: float
    marks: Sequence[Lines | Polygon | Label]
