"""A printed page, described once for every file format. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from PIL.Image import Image

Point = tuple[float, float]
"""A place as (x, y), measured right and down from the page's top left corner."""
Segment = tuple[float, float, float, float]
"""A straight line as (x0, y0, x1, y1)."""
BLACK = 0
WHITE = 255
PAPER = (210, 279)
"""The size of an upright page: A4's width and Letter's height, so that it fits both."""
MARGIN = 12


class Lines(NamedTuple):
    """Horizontal and vertical segments with square ends, on a lattice."""

    segments: Iterable[Segment]
    """The segments, in steps of the lattice from its origin."""
    origin: Point
    unit: float
    """The length of one step of the lattice."""
    width: float
    """The thickness of each line."""
    grey: int = BLACK


class Polygon(NamedTuple):
    """A filled shape with no outline."""

    corners: Sequence[Point]
    grey: int = BLACK


class Stroke(NamedTuple):
    """A line through some points, with round ends and joins."""

    points: Sequence[Point]
    width: float
    grey: int = BLACK


class Label(NamedTuple):
    """One line of text."""

    text: str
    at: Point
    """The point on the baseline where the text starts, is centred or ends, as `align` says."""
    size: float
    """The height of the font's em."""
    align: Literal["start", "middle", "end"] = "start"
    grey: int = BLACK


Mark = Lines | Polygon | Stroke | Label


class Picture(NamedTuple):
    """An image, placed by its top left corner and scaled to a width."""

    image: Image
    corner: Point
    width: float


class Page(NamedTuple):
    """One sheet of paper. Its marks are drawn in order, each over those before it."""

    width: float
    height: float
    marks: Sequence[Mark]
    pictures: Sequence[Picture] = ()
    """The pictures, which lie under the marks. Only a PDF shows them."""
