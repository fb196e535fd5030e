"""How each jewel is cut: its outline, and its facets as corners with heights."""

from typing import NamedTuple

import numpy as np

from assets.source.kit.canvas import Point, Shape, mirrored, polygon, star

from .fields import around


class Cut(NamedTuple):
    outline: Shape
    facets: list[Shape]
    """The first is the table."""
    heart: Point
    glint: Point


def _ring(outline: Shape, heart: Point, scale: float, height: float) -> Shape:
    corners = (outline - heart) * scale + heart
    return np.column_stack((corners, np.full(len(corners), height)))


def brilliant(outline: Shape, heart: Point, glint: Point, table: float = 0.56) -> Cut:
    """Kites at the outline's even corners, with triangles between them."""
    edge, top = _ring(outline, heart, 1, 0), _ring(outline, heart, table, 27)
    waist = _ring(outline, heart, 0.47 + table / 2, 19)
    facets = [top[::2]]
    for i in range(0, len(outline), 2):
        facets += [
            np.array([top[i], waist[i - 1], edge[i], waist[i + 1]]),
            np.array([top[i], top[i - 2], waist[i - 1]]),
            np.array([waist[i - 1], edge[i - 2], edge[i - 1]]),
            np.array([waist[i - 1], edge[i - 1], edge[i]]),
        ]
    return Cut(outline, facets, heart, glint)


def stepped(outline: Shape, heart: Point, glint: Point, *steps: tuple[float, float]) -> Cut:
    """Terraces, each with a scale and a height, that climb to the table."""
    outer, facets = _ring(outline, heart, 1, 0), []
    for scale, height in steps:
        inner = _ring(outline, heart, scale, height)
        for i in range(len(outline)):
            facets.append(np.array([outer[i - 1], outer[i], inner[i], inner[i - 1]]))
        outer = inner
    return Cut(outline, [outer, *facets], heart, glint)


def _cushion() -> Cut:
    corner = polygon((0, -75), (48, -73), (66, -66), (73, -48))
    quarters = [corner @ np.linalg.matrix_power([[0, 1], [-1, 0]], n) for n in range(4)]
    return brilliant(np.roll(np.vstack(quarters), 1, axis=0), (0, 0), (-38, -45), 0.62)


def _star() -> Cut:
    heart = (0, 6)
    tips, valleys = star(5, 93, 55)[::2], star(5, 93, 55)[1::2]
    corners = []
    for i, tip in enumerate(tips):
        corners += [
            tip + (valleys[i - 1] - tip) * 0.12,
            tip + (valleys[i] - tip) * 0.12,
            valleys[i],
        ]
    outline = np.array(corners) * 1.04 + heart
    return stepped(outline, heart, (-17, -22), (0.52, 22))


def _drop() -> Cut:
    right = polygon(
        (0, -89), (26, -66), (50, -39), (67, -8), (73, 23), (68, 50), (51, 72), (27, 84)
    )
    outline = np.vstack((right, [(0, 87)], right[:0:-1] * (-1, 1)))
    return brilliant(outline, (0, 16), (-27, -17))


def _diamond() -> Cut:
    top = [(-52, -69, 0), (-20, -69, 16), (20, -69, 16), (52, -69, 0)]
    belt = [(-89, -21, 0), (-48, -19, 30), (0, -18, 40), (48, -19, 30), (89, -21, 0)]
    low = [(-90, -14, 0), (-48, -12, 30), (0, -11, 40), (48, -12, 30), (90, -14, 0)]
    tip = (0, 86, 0)
    facets = [[top[1], top[2], belt[2]]]
    for i in range(4):
        facets += [[top[i], belt[i], belt[i + 1]], [belt[i], belt[i + 1], low[i + 1], low[i]]]
        facets += [[low[i], low[i + 1], tip]]
    facets += [[top[0], top[1], belt[1]], [top[2], top[3], belt[3]]]
    outline = mirrored(polygon((52, -69), (89, -21), (90, -14), (0, 86)))
    return Cut(outline, [np.array(facet, dtype=float) for facet in facets], (0, 0), (-44, -24))


def _trillion() -> Cut:
    corner = polygon((-55, -32), (-9, -97), (0, -102), (9, -97))
    turn = np.array([[-0.5, 0.75**0.5], [-(0.75**0.5), -0.5]])
    outline = np.vstack((corner, corner @ turn, corner @ turn @ turn)) * (0.98, 1.02) + (0, 20)
    return brilliant(np.roll(outline, -1, axis=0), (0, 18), (-10, -34), 0.54)


def _heart() -> Cut:
    right = polygon(
        (0, -42), (16, -60), (38, -66), (60, -59), (74, -40), (76, -14), (62, 17), (35, 48)
    )
    outline = np.vstack((right, [(0, 75)], right[:0:-1] * (-1, 1)))
    return brilliant(outline, (0, -2), (-38, -36))


CUTS = {
    1: _cushion(),
    2: stepped(around(6, 87), (0, 0), (-41, -25), (0.8, 19), (0.54, 29)),
    3: _star(),
    4: _drop(),
    5: _diamond(),
    6: _trillion(),
}
HEART = _heart()
