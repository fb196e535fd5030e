"""A relay's legs: each is one board of one puzzle, with what it burns and what it gives back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.rules import AnyRules

OIL_PER_MOVE = {"slide": 2, "match": 4, "maze": 1, "roads": 4}
"""What a move burns in each puzzle. A minute of any of them then costs about the same."""
BONUS_OIL = 15
"""What a leg gives back if it is well played."""


class Leg(NamedTuple):
    """One board of a relay, which is played by its own puzzle's rules."""

    rules: AnyRules
    fewest_moves: int
    """No win takes fewer moves than this."""
    bonus_moves: int
    """The most moves in which a win gives oil back."""

    @property
    def oil_per_move(self) -> int:
        return OIL_PER_MOVE[self.rules.mode]


class PlayedLeg(NamedTuple):
    """A leg with the moves that were made on it."""

    leg: Leg
    start: int
    """How many moves the relay had had when it began."""
    moves: Sequence[str]


class Course(NamedTuple):
    """A relay as it is dealt."""

    legs: tuple[Leg, ...]
    oil: int
    """What the lamp holds at the start."""
