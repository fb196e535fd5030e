"""One step of a method that a person can learn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell, Grid


class Stage(NamedTuple):
    words: str
    """What to do, and why, on the board that the stage starts from."""
    goals: Mapping[int, Cell]
    """Where it takes each of its pieces, by their ids."""
    kept: Sequence[int]
    """The pieces that it leaves alone."""
    moves: str
    describe: Callable[[Grid], str | None]
    """The words for any later board. None if the stage is done there, or no longer applies."""

    def has_same_aim(self, other: "Stage | None") -> bool:
        return other is not None and (self.goals, self.kept) == (other.goals, other.kept)


Teaching = Iterator[Stage | None]
"""The stages in order. Like a search, it yields None every millisecond or so."""
