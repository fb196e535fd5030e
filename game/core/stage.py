"""The stages of a method: a way of solving that a person can learn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell, Grid


class Stage(NamedTuple):
    """One part of a method, such as bringing a tile home. `Rules.teach` yields them."""

    text: str
    """The translated advice on what to do, and why, for the board that the stage starts from."""
    goals: Mapping[int, Cell]
    """The cell to which the stage takes each of its pieces, by their ids."""
    kept: Sequence[int]
    """The ids of the pieces that the stage leaves alone."""
    moves: str
    """The moves that complete the stage, one letter each."""
    describe: Callable[[Grid], str | None]
    """Returns the advice for a later board, or None if the stage is done or no longer applies."""

    def has_same_aim(self, other: "Stage | None") -> bool:
        """Whether the other stage has the same goals, and leaves the same pieces alone."""
        return other is not None and (self.goals, self.kept) == (other.goals, other.kept)


Teaching = Iterator[Stage | None]
"""A method's stages in order. Like a search, it also yields None every millisecond or so."""
