"""What a level can ask the player for, and how progress toward it is counted."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.language import ngettext
from game.match.events import Tally


class GoalType(NamedTuple):
    """Something that a goal counts. Those that count blockers are in `pieces`, beside them."""

    name: str
    """The goal type's name in level files and JSON."""
    worth: int
    """What one step toward such a goal is worth to the bot, in points."""
    review_gain: Callable[[int], str] | None = None
    """Returns a review's sentence for a better move that would have gained that many more."""


def _more_gems(count: int) -> str:
    return ngettext(
        "The better move would have collected {} more gem for the goal.",
        "The better move would have collected {} more gems for the goal.",
        count,
    )


SCORE_GOAL = GoalType("score", worth=1)
COLOUR_GOAL = GoalType("colour", worth=70, review_gain=_more_gems)


class Goal(NamedTuple):
    """One thing that a level asks for."""

    type: GoalType
    target: int
    colour: int = 0
    """The colour to collect, for a colour goal; otherwise 0."""

    def progress(self, tally: Tally) -> int:
        """How much of the goal is done, from 0 up to its target."""
        if self.type == SCORE_GOAL:
            done = tally.score
        else:
            done = tally.collected.get(self.colour or self.type.name, 0)
        return min(done, self.target)

    def is_met(self, tally: Tally) -> bool:
        return self.progress(tally) == self.target
