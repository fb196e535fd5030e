"""What stands in a printed maze, in black and white. Each fills a square around `at`."""

import math
from collections.abc import Sequence

from game.files.paper.drawing import WHITE, Mark, Point
from game.files.paper.stamp import Stamp, regular_polygon

ICE_GREY, DECK_GREY = 225, 240
"""A photocopier loses these, so neither tells anything that black does not tell too."""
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
"""Its ends are pointed, so that two doors can meet at a post."""
POINTER = (-0.7, -1), (1, 0), (-0.7, 1)
HALF_RAIL = (0.72, 0.54), (1, 0.8), (0.9, 0.9), (0.66, 0.7)
CORNERS_OF_KEY = {1: 24, 2: 3, 3: 4}


def gem(stamp: Stamp) -> list[Mark]:
    return [stamp.fill(GEM)]


def arrow(stamp: Stamp) -> list[Mark]:
    return [stamp.fill(ARROW)]


def wind(stamp: Stamp) -> list[Mark]:
    return [stamp.fill(WIND)]


def start(stamp: Stamp) -> list[Mark]:
    """A smiling face."""
    smile = regular_polygon(12, 0.42, (0, 0.06))[3:10]
    eyes = [stamp.fill(regular_polygon(12, 0.1, (x, -0.22))) for x in (-0.24, 0.24)]
    return [*_ring(stamp, 0.74), *eyes, stamp.fill(smile)]


def flag(stamp: Stamp) -> list[Mark]:
    cloth = (-0.4, -0.72), (0.72, -0.32), (-0.4, 0.1)
    return [stamp.fill(_box(-0.52, -0.72, -0.38, 0.72)), stamp.fill(cloth)]


def key(stamp: Stamp, shape: int) -> list[Mark]:
    parts = _box(-0.08, -0.2, 0.08, 0.8), _box(0, 0.38, 0.34, 0.52), _box(0, 0.66, 0.34, 0.8)
    bow = CORNERS_OF_KEY[shape]
    hole = stamp.fill(regular_polygon(bow, 0.26, (0, -0.3)), WHITE)
    return [*map(stamp.fill, parts), stamp.fill(regular_polygon(bow, 0.5, (0, -0.3))), hole]


def door(stamp: Stamp, shape: int) -> list[Mark]:
    """It bars someone who goes the stamp's way."""
    lock = stamp._replace(way="R").fill(regular_polygon(CORNERS_OF_KEY[shape], 0.34), WHITE)
    return [stamp.fill(DOOR), lock]


def bridge(stamp: Stamp, short: bool = False, narrow: bool = False) -> list[Mark]:
    """A short one leaves space for a symbol at its end, and a narrow one for one at its side."""
    shorter, narrower = 0.45 if short else 0, 0.16 if narrow else 0
    half = [(x - shorter, y - narrower) for x, y in HALF_RAIL]
    rail = [*half, *((-x, y) for x, y in reversed(half))]
    deck = stamp.fill(_box(shorter - 1, narrower - 0.6, 1 - shorter, 0.6 - narrower), DECK_GREY)
    return [deck, stamp.fill(rail), stamp.fill([(x, -y) for x, y in rail])]


def ice(stamp: Stamp) -> list[Mark]:
    return [*ice_floor(stamp), *snowflake(stamp)]


def ice_floor(stamp: Stamp) -> list[Mark]:
    return [stamp.fill(_box(-1.01, -1.01, 1.01, 1.01), ICE_GREY)]


def snowflake(stamp: Stamp) -> list[Mark]:
    """Three crossed bars."""
    bar = _box(-0.045, -0.42, 0.045, 0.42)
    return [stamp.fill(_turned(bar, third * math.pi / 3)) for third in range(3)]


def portal(stamp: Stamp, sign: int) -> list[Mark]:
    return [*_ring(stamp, 0.8), *_ring(stamp, 0.6), stamp.write("ABCD"[sign - 1], 0.75)]


def _ring(stamp: Stamp, radius: float) -> list[Mark]:
    return [
        stamp.fill(regular_polygon(24, radius)),
        stamp.fill(regular_polygon(24, radius - 0.09), WHITE),
    ]


def _turned(outline: Sequence[Point], angle: float) -> list[Point]:
    cos, sin = math.cos(angle), math.sin(angle)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in outline]


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
