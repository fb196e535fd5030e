"""One step of a method that a person can learn."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell


class Stage(NamedTuple):
    words: str
    """What to do, and why."""
    goals: Mapping[int, Cell]
    """Where it takes each of its pieces, by their ids."""
    kept: Sequence[int]
    """The pieces that it leaves alone."""
    moves: str


Teaching = Iterator[Stage | None]
"""The stages in order. Like a search, it yields None every millisecond or so."""
