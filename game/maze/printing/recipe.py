"""The shape and tricks that a teacher asks of one grade, and which of them each maze gets."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.core.code import Code
from game.maze.dealing import TRICKS
from game.maze.printing.grades import Grade
from game.maze.rules2 import Maze2Rules
from game.maze.shapes import OUTLINES

MIXED_SHAPES = "mixed-shapes"
MIXED_TRICKS = "mixed-tricks"
OFFERED_TRICKS = (*TRICKS, "gems")
FETCHING_TRICKS = frozenset({"doors", "gems"})
BUSHY = "prim"
"""The generator of an eased maze that has things to fetch. Its side corridors are short."""


class Recipe(NamedTuple):
    """What one grade's mazes have. The Worksheets screen keeps one for each grade, as text."""

    shape: str = ""
    """The name of a shape, or `MIXED_SHAPES` for each in turn, or empty for a rectangle."""
    tricks: frozenset[str] = frozenset()
    mixes_tricks: bool = False
    """Whether the tricks take turns. If not, every maze has them all, unless its grade is eased."""

    @classmethod
    def parse(cls, text: str) -> "Recipe":
        """The recipe that has this `text`. Words that mean nothing are ignored."""
        words = text.split()
        shape = next((name for name in (*OUTLINES, MIXED_SHAPES) if name in words), "")
        tricks = frozenset(OFFERED_TRICKS).intersection(words)
        return cls(shape, tricks, MIXED_TRICKS in words and bool(tricks))

    @property
    def text(self) -> str:
        """The recipe as words, to be stored."""
        words = [self.shape, *sorted(self.tricks), MIXED_TRICKS if self.mixes_tricks else ""]
        return " ".join(filter(None, words))

    def models(self, grade: Grade, count: int, seed: str) -> Iterator[Maze2Rules]:
        """Yield, for each of `count` mazes of the grade, an undealt maze of the right kind."""
        shapes = list(OUTLINES) if self.shape == MIXED_SHAPES else [self.shape]
        trick_turns = self._trick_turns(grade)
        round_length = math.lcm(len(shapes), len(trick_turns))
        for index in range(count):
            # The shapes slip by one in each round, so that no shape keeps to one trick.
            shape = shapes[(index + index // round_length) % len(shapes)]
            tricks = trick_turns[index % len(trick_turns)]
            width, height = grade.size_for(shape, len(set(tricks).intersection(TRICKS)))
            is_bushy = grade.is_eased and not FETCHING_TRICKS.isdisjoint(tricks)
            options = filter(None, (BUSHY if is_bushy else "", shape, *tricks))
            yield Maze2Rules(Code((f"{width}x{height}", *options), seed))

    def _trick_turns(self, grade: Grade) -> list[list[str]]:
        """The lists of tricks that the grade's mazes have in turn."""
        tricks = [name for name in OFFERED_TRICKS if name in self.tricks]
        if len(tricks) < 2 or not (self.mixes_tricks or grade.is_eased):
            return [tricks]
        each = min(grade.mixed_tricks, len(tricks) - 1)  # with all of them, nothing would vary
        return [(tricks * 2)[first : first + each] for first in range(len(tricks))]
