"""A position in Match."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.grid import Cell
from game.core.rules import State
from game.match.events import Tally

DOWN = 1
UP = -1

Aims = Mapping[str, tuple[Cell, ...]]
"""The cells at which each act will next strike, by the act's name."""


@dataclass(frozen=True, slots=True)
class MatchState(State):
    """A grid, with the tally and all else that the next move depends on."""

    tally: Tally
    next_id: int
    """The id of the next piece to be made."""
    random: int
    """The generator's state, kept here so that undo and redo see the same refills."""
    gravity: int
    """The way that pieces fall: `DOWN` or `UP`."""
    aims: Aims
