"""What a level can ask the player for, and how progress toward it is counted."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.core.grid import Cell
from game.core.language import ngettext
from game.match.events import Tally

if TYPE_CHECKING:
    from game.match.board import Board


class GoalType(NamedTuple):
    """Something that a goal counts. Those that count blockers are in the tables, beside them."""

    name: str
    """The goal type's name in level files and JSON."""
    amount: Callable[[int], str]
    """Returns so much of it in words: "3 crates"."""
    worth: int
    """What one step toward such a goal is worth to the bot, in points."""
    review_gain: Callable[[int], str] | None = None
    """Returns a review's sentence for a better move that would have gained that many more."""
    remaining: "Callable[[Board], list[Cell]] | None" = None
    """For a goal that is read off the board, returns a cell for each hit that it still needs."""
    is_renewable: bool = False
    """Whether a board gives any amount of it, as an oak does of acorns."""


def _more_gems(count: int) -> str:
    return ngettext(
        "The better move would have collected {} more gem for the goal.",
        "The better move would have collected {} more gems for the goal.",
        count,
    )


SCORE_GOAL = GoalType("score", lambda count: ngettext("{} point", "{} points", count), worth=1)
COLOUR_GOAL = GoalType(
    "colour", lambda count: ngettext("{} gem", "{} gems", count), worth=70, review_gain=_more_gems
)


class Goal(NamedTuple):
    """One thing that a level asks for."""

    type: GoalType
    target: int
    colour: int = 0
    """The colour to collect, for a colour goal; otherwise 0."""

    @property
    def key(self) -> str | int:
        """What the goal is counted under in a tally: its colour, or its type's name."""
        return self.colour or self.type.name

    def progress(self, tally: Tally) -> int:
        """How much of the goal is done, up to its target. Ivy that spreads takes it below 0."""
        if self.type == SCORE_GOAL:
            return min(tally.score, self.target)
        return min(tally.collected.get(self.key, 0), self.target)

    def is_met(self, tally: Tally) -> bool:
        return self.progress(tally) == self.target
