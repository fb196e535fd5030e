"""The grades of printed maze, easy, medium and hard, and the size of each one's mazes."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.grid import Size
from game.core.language import N_
from game.files.paper.drawing import Point
from game.maze.printing.curves import curve
from game.maze.rules2 import smallest_size_for

# The marks have no order among them, and look like nothing in a maze.
MOON = tuple(curve("0.5,-0.9 | -1.3,-1.1 -1.3,1.1 0.5,0.9 | -0.5,0.6 -0.5,-0.6 0.5,-0.9"))
DROP = tuple(curve("0,-1 | 0.5,-0.2 1.3,0.9 0,0.95 | -1.3,0.9 -0.5,-0.2 0,-1"))
BOW = tuple(curve("0,-0.15 | 1.3,-1.7 1.3,1.7 0,0.15 | -1.3,1.7 -1.3,-1.7 0,-0.15"))


@dataclass(frozen=True, eq=False)
class Grade:
    """One difficulty of printed maze. Its title and ages are for the teacher's eyes only."""

    title: str
    ages: str
    mark: Sequence[Point]
    """The outline, for a `Stamp`, that stands for the grade on a child's sheet."""
    size: Size
    """The rooms across and down in a maze that has no shape."""
    shaped_sides: dict[str, int]
    """The rooms along a side of each shape: as many as leave room for its drawing and a pencil."""
    mixed_tricks: int = 1
    """How many tricks a maze has when the tricks take turns."""
    is_eased: bool = False
    """Whether its tricks always take turns, and its mazes are the simplest of their kind."""

    def size_for(self, shape: str, trick_count: int) -> Size:
        """The size of a maze with this shape, or none, and that many tricks that need room.

        It is never wider than it is tall, so that all of a set's pages lie the same way up.
        """
        width, height = self.size
        if shape:
            width = height = self.shaped_sides[shape]
        long_side, short_side = smallest_size_for(trick_count + bool(shape))
        return max(width, short_side), max(height, long_side)


GRADES = {
    "easy": Grade(
        N_("Easy"),
        N_("ages 4–6"),
        MOON,
        size=(6, 7),
        shaped_sides={"heart": 7, "star": 8, "fish": 7, "cat": 7, "tree": 8, "round": 7},
        is_eased=True,
    ),
    "medium": Grade(
        N_("Medium"),
        N_("ages 7–9"),
        DROP,
        size=(12, 14),
        shaped_sides={"heart": 13, "star": 13, "fish": 12, "cat": 12, "tree": 13, "round": 12},
    ),
    "hard": Grade(
        N_("Hard"),
        N_("ages 10 and up"),
        BOW,
        size=(18, 20),
        shaped_sides={"heart": 19, "star": 19, "fish": 19, "cat": 18, "tree": 19, "round": 18},
        mixed_tricks=2,
    ),
}
