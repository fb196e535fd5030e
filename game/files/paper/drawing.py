"""A printed page, described once for every file format. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from PIL.Image import Image

Point = tuple[float, float]
Segment = tuple[float, float, float, float]
BLACK, WHITE = 0, 255
PAPER, MARGIN = (210, 279), 12
"""A4's width and Letter's height, so that it fits both."""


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


class Picture(NamedTuple):
    image: Image
    corner: Point
    width: float


class Page(NamedTuple):
    width: float
    height: float
    marks: Sequence[Mark]
    pictures: Sequence[Picture] = ()
    """Under the marks. Only a PDF has them."""
