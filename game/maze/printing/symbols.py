"""The symbols of a printed maze, in black and white.

Each public function returns the marks of one symbol, which fills the square of its `Stamp`.
"""

import math
from collections.abc import Sequence

from game.files.paper.drawing import WHITE, Mark, Point
from game.files.paper.stamp import CIRCLE_CORNERS, Stamp, regular_polygon

# A photocopier loses these greys, so neither tells anything that black does not tell too.
ICE_GREY = 225
DECK_GREY = 240

GEM = (-0.4, -0.5), (0.4, -0.5), (0.7, -0.1), (0, 0.65), (-0.7, -0.1)
ARROW = (-1, -0.3), (0, -0.3), (0, -0.8), (1, 0), (0, 0.8), (0, 0.3), (-1, 0.3)
WIND = (
    (-0.42, -0.16),
    (-0.04, -0.16),
    (-0.04, -0.44),
    (0.42, 0),
    (-0.04, 0.44),
    (-0.04, 0.16),
    (-0.42, 0.16),
)
DOOR = (0, -0.97), (0.42, -0.5), (0.42, 0.5), (0, 0.97), (-0.42, 0.5), (-0.42, -0.5)
"""A door's outline. Its ends are pointed, so that two doors can meet at a post."""
POINTER = (-0.7, -1), (1, 0), (-0.7, 1)
HALF_RAIL = (0.72, 0.54), (1, 0.8), (0.9, 0.9), (0.66, 0.7)
CORNERS_OF_KEY = {1: CIRCLE_CORNERS, 2: 3, 3: 4}
"""For each shape of key, the corners of its bow and its door's lock: round, triangle, square."""


def gem(stamp: Stamp) -> list[Mark]:
    """The marks of a gem."""
    return [stamp.polygon(GEM)]


def arrow(stamp: Stamp) -> list[Mark]:
    """The marks of the arrow that points into or out of a gate."""
    return [stamp.polygon(ARROW)]


def wind(stamp: Stamp) -> list[Mark]:
    """The marks of a small arrow, which points where the wind blows."""
    return [stamp.polygon(WIND)]


def start(stamp: Stamp) -> list[Mark]:
    """The marks of the smiling face that shows where a maze starts."""
    smile = regular_polygon(12, 0.42, (0, 0.06))[3:10]
    eyes = [stamp.polygon(regular_polygon(12, 0.1, (x, -0.22))) for x in (-0.24, 0.24)]
    return [*_ring(stamp, 0.74), *eyes, stamp.polygon(smile)]


def flag(stamp: Stamp) -> list[Mark]:
    """The marks of the flag that shows where a maze ends."""
    cloth = (-0.4, -0.72), (0.72, -0.32), (-0.4, 0.1)
    return [stamp.polygon(_box(-0.52, -0.72, -0.38, 0.72)), stamp.polygon(cloth)]


def key(stamp: Stamp, shape: int) -> list[Mark]:
    """The marks of a key, whose bow has the shape with this number."""
    parts = _box(-0.08, -0.2, 0.08, 0.8), _box(0, 0.38, 0.34, 0.52), _box(0, 0.66, 0.34, 0.8)
    bow = CORNERS_OF_KEY[shape]
    hole = stamp.polygon(regular_polygon(bow, 0.26, (0, -0.3)), WHITE)
    return [*map(stamp.polygon, parts), stamp.polygon(regular_polygon(bow, 0.5, (0, -0.3))), hole]


def door(stamp: Stamp, shape: int) -> list[Mark]:
    """The marks of a door that lies across the stamp's direction, with a lock of this shape."""
    lock = stamp._replace(direction="R").polygon(
        regular_polygon(CORNERS_OF_KEY[shape], 0.34), WHITE
    )
    return [stamp.polygon(DOOR), lock]


def bridge(stamp: Stamp, short: bool = False, narrow: bool = False) -> list[Mark]:
    """The marks of a bridge whose deck runs in the stamp's direction.

    A short one leaves space for a symbol at its end, and a narrow one for one at its side.
    """
    shorter = 0.45 if short else 0
    narrower = 0.16 if narrow else 0
    half = [(x - shorter, y - narrower) for x, y in HALF_RAIL]
    rail = [*half, *((-x, y) for x, y in reversed(half))]
    deck = stamp.polygon(_box(shorter - 1, narrower - 0.6, 1 - shorter, 0.6 - narrower), DECK_GREY)
    return [deck, stamp.polygon(rail), stamp.polygon([(x, -y) for x, y in rail])]


def ice(stamp: Stamp) -> list[Mark]:
    """The marks of an icy room for the legend: its grey floor and its snowflake."""
    return [*ice_floor(stamp), *snowflake(stamp)]


def ice_floor(stamp: Stamp) -> list[Mark]:
    """The grey square that lies under an icy room."""
    return [stamp.polygon(_box(-1.01, -1.01, 1.01, 1.01), ICE_GREY)]


def snowflake(stamp: Stamp) -> list[Mark]:
    """The marks of a snowflake: three crossed bars."""
    bar = _box(-0.045, -0.42, 0.045, 0.42)
    return [stamp.polygon(_rotated(bar, third * math.pi / 3)) for third in range(3)]


def portal(stamp: Stamp, sign: int) -> list[Mark]:
    """The marks of a portal: two rings around its letter, which is A if `sign` is 1."""
    return [*_ring(stamp, 0.8), *_ring(stamp, 0.6), stamp.label("ABCD"[sign - 1], 0.75)]


def _ring(stamp: Stamp, radius: float) -> list[Mark]:
    """The marks of a thin black circle that is white inside."""
    return [
        stamp.polygon(regular_polygon(CIRCLE_CORNERS, radius)),
        stamp.polygon(regular_polygon(CIRCLE_CORNERS, radius - 0.09), WHITE),
    ]


def _rotated(outline: Sequence[Point], angle: float) -> list[Point]:
    """The outline turned about the origin by `angle` radians."""
    cos, sin = math.cos(angle), math.sin(angle)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in outline]


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """The four corners of a rectangle."""
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
