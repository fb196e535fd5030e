"""The line drawing that is printed round a maze of each shape.

A few square rooms do not look like a cat or a fish, so the drawing does that for them. Its points
are in hundredths of the maze's width and height, as those of `game.maze.shapes.OUTLINES` are.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.files.paper.drawing import BLACK, WHITE, Point
from game.maze.printing.curves import curve, oval
from game.maze.shapes import SPAN

# A photocopier loses these greys, so each part has a black edge too.
PALE = 236
SHADED = 205


class Part(NamedTuple):
    """One black line of a drawing."""

    points: Sequence[Point]
    fill: int | None = None
    """The grey inside the line, which is then closed. None leaves the line open."""


class Sketch(NamedTuple):
    """One shape's drawing: a pale body that holds the maze, with parts under it and over it."""

    body: Sequence[Point]
    centre: Point
    """The point inside the body about which the drawing grows until the maze fits."""
    under: Sequence[Part] = ()
    over: Sequence[Part] = ()

    @property
    def parts(self) -> list[Part]:
        """All the drawing's parts, from the bottom layer up."""
        return [*self.under, Part(self.body, PALE), *self.over]


def _mirrored(points: Sequence[Point]) -> list[Point]:
    """The points as they lie on the other side of the maze's upright middle line."""
    return [(SPAN - x, y) for x, y in points]


def _symmetric(right_half: str) -> list[Point]:
    """The whole outline of which this path, from the top down, is the right half."""
    points = curve(right_half)
    return [*points, *reversed(_mirrored(points[1:-1]))]


def _on_both_sides(*parts: Part) -> list[Part]:
    return [*parts, *(Part(_mirrored(part.points), part.fill) for part in parts)]


HEART = Sketch(
    _symmetric("50,13 | 58,-14 108,-16 108,30 | 108,66 74,88 50,114"),
    centre=(50, 52),
)
STAR = Sketch(
    _symmetric("50,-20 | 71,22 | 116,29 | 84,62 | 93,110 | 50,88"),
    centre=(50, 52),
)
FISH = Sketch(
    curve(
        "-28,52 | -14,10 14,-6 38,-6 | 58,-6 70,10 77,24 | 90,2 100,-6 110,-8 | 101,50 110,108"
        " | 100,106 90,98 77,76 | 70,90 58,106 38,106 | 14,106 -14,92 -28,52"
    ),
    centre=(66, 50),
    under=(
        Part(curve("14,4 | 26,-22 50,-26 70,-22 | 62,-10 63,8"), SHADED),
        Part(curve("30,0 | 34,-12 42,-21")),
        Part(curve("44,0 | 48,-12 56,-23")),
        Part(curve("26,100 | 36,122 60,122 | 54,110 55,96"), SHADED),
        Part(curve("40,102 | 42,112 48,120")),
        Part(oval((-22, 14), 3, 3), WHITE),
        Part(oval((-17, 1), 4, 4), WHITE),
        Part(oval((-23, -13), 5, 5), WHITE),
    ),
    over=(
        Part(oval((-11, 42), 6.5, 6.5), WHITE),
        Part(oval((-12, 42), 3, 3), BLACK),
        Part(curve("-24.5,60 | -16,66 -8,60")),
    ),
)
CAT = Sketch(
    _symmetric(
        "50,15 | 60,15 67,17 | 80,-6 101,-22 | 108,6 104,36 | 110,56 110,78 | 110,122 82,138 50,138"
    ),
    centre=(50, 70),
    over=_on_both_sides(
        Part(curve("88,-3 | 98.5,-13 | 100.5,-3"), SHADED),
        Part(oval((70, 112), 7.5, 7.5), WHITE),
        Part(oval((70, 112), 2.6, 6), BLACK),
        Part(curve("50,117 | 55,117 | 50,123"), BLACK),
        Part(curve("50,123 | 51,131 60,131 62,126")),
        Part(curve("81,119 | 98,112 114,113")),
        Part(curve("78,123 | 96,121 113,125")),
        Part(curve("74,127 | 92,129 107,137")),
    ),
)
TREE = Sketch(
    _symmetric(
        "50,-24 | 60,-6 77,10 | 70,11 | 80,28 95,41 | 83,43 | 96,68 114,87"
        " | 92,90 70,88 | 70,104 | 70,112 76,116 | 50,116"
    ),
    centre=(50, 56),
    under=_on_both_sides(
        Part(curve("50,116 | 100,116")),
        Part(curve("85,109 | 88,116 | 89,107")),
        Part(curve("88,116 | 94,110")),
    ),
    over=[
        *_on_both_sides(Part(curve("60,106 | 60,110 62,113"))),
        Part(curve("50,106 | 50,112")),
    ],
)
ROUND = Sketch(oval((50, 50), 54, 54), centre=(50, 50))
SKETCHES = {"heart": HEART, "star": STAR, "fish": FISH, "cat": CAT, "tree": TREE, "round": ROUND}
"""The drawing for each shape that a code can name."""
