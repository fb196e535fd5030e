"""A position in Match."""

from dataclasses import dataclass

from game.core.rules import State
from game.match.events import Tally


@dataclass(frozen=True, slots=True)
class MatchState(State):
    """A grid, with the tally and all else that the next move depends on."""

    tally: Tally
    next_id: int
    """The id of the next piece to be made."""
    random: int
    """The generator's state, kept here so that undo and redo see the same refills."""
