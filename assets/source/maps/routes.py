"""The shapes that a trail can take from one stop to the next."""

from collections.abc import Callable

import numpy as np

from assets.source.backdrops.lighting import ease
from assets.source.kit.canvas import Point, Shape, polygon

Route = Callable[[Point, Point], Shape]
SHARE = np.linspace(0, 1, 25)


def _is_steep(start: Point, end: Point) -> bool:
    """True of the legs that leave the plaza for the upper and lower trails."""
    return abs(end[1] - start[1]) > 130


def winding(sway: float) -> Route:
    """Curves that swing `sway` out of their way and back."""

    def route(start: Point, end: Point) -> Shape:
        (x, y), (across, down) = start, np.subtract(end, start)
        if _is_steep(start, end):
            return np.column_stack((x + across * SHARE**1.9, y + down * np.sin(SHARE * np.pi / 2)))
        swing = np.copysign(sway, down) * np.sin(SHARE * 2 * np.pi) * np.sin(SHARE * np.pi)
        return np.column_stack((x + across * SHARE, y + down * ease(SHARE, 0, 1) - swing))

    return route


def squared(start: Point, end: Point) -> Shape:
    if _is_steep(start, end):
        return polygon(start, (start[0], end[1]), end)
    middle = (start[0] + end[0]) / 2
    return polygon(start, (middle, start[1]), (middle, end[1]), end)


def mitred(start: Point, end: Point) -> Shape:
    """Level runs and diagonals, like the tracks on a circuit board."""
    level = (end[0] - start[0] - abs(end[1] - start[1])) / 2
    if _is_steep(start, end):
        return polygon(start, (min(end[0] - 2 * level, end[0] - 1), end[1]), end)
    return polygon(start, (start[0] + level, start[1]), (end[0] - level, end[1]), end)


def zigzag(start: Point, end: Point) -> Shape:
    (x, y), (across, down) = start, np.subtract(end, start)
    kink = np.copysign(10, down)
    return polygon(start, (x + across * 0.4, y - kink), (x + across * 0.6, end[1] + kink), end)
