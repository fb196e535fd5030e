"""A position in Match."""

from dataclasses import dataclass

from game.core.rules import State
from game.match.events import Tally


@dataclass(frozen=True, slots=True)
class MatchState(State):
    tally: Tally
    next_id: int
    random: int
    """The generator's state, kept here so that undo and redo see the same refills."""
