"""Curved outlines, written briefly and turned into the points that a page's marks take."""

from collections.abc import Sequence
from itertools import pairwise

from game.files.paper.drawing import Point
from game.files.paper.stamp import regular_polygon

STEPS_PER_CURVE = 32
OVAL_CORNERS = 120


def curve(path: str) -> list[Point]:
    """The points along a path such as `0,0 | 10,0 | 20,0 20,10`.

    The path begins at its first point. Each group after a bar leads on to the group's last point:
    straight if that is the only one, and otherwise as a Bézier curve that the others control.
    """
    points, *groups = ([_point(pair) for pair in group.split()] for group in path.split("|"))
    for group in groups:
        controls = [points[-1], *group]
        steps = STEPS_PER_CURVE if len(group) > 1 else 1
        points += [_along(controls, step / steps) for step in range(1, steps + 1)]
    return points


def oval(centre: Point, across: float, down: float) -> list[Point]:
    """The points round an ellipse that has these two radii."""
    x, y = centre
    return [(x + u * across, y + v * down) for u, v in regular_polygon(OVAL_CORNERS, 1)]


def _point(pair: str) -> Point:
    x, y = pair.split(",")
    return float(x), float(y)


def _along(controls: Sequence[Point], share: float) -> Point:
    """The point that is a share of the way along a Bézier curve."""
    while len(controls) > 1:
        controls = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(controls)
        ]
    return controls[0]
