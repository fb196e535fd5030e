"""What a game of Match starts from and aims at."""

import math
from typing import NamedTuple

from game.core.grid import Grid
from game.match.events import Tally
from game.match.goals import Goal
from game.match.piece_types import PieceTable

FEWEST_COLOURS = 4
MOST_COLOURS = 7


class Level(NamedTuple):
    """The setup of one game. Free play has one too, with no goals and no number.

    The rules own it, and hand it to the cascade, the bot and the review.
    """

    table: PieceTable
    """The piece types of the rules version that plays the level."""
    grid: Grid
    """The board before the deal. A gem that is still to be dealt a colour has colour 0."""
    moves: int | None = None
    """The move limit, or None if there is none."""
    colours: int = MOST_COLOURS
    """How many colours are dealt."""
    goals: tuple[Goal, ...] = ()
    stars: tuple[int, ...] = (1500, 4000, 6500)
    """The score for each star. A level of Journey lists two, since a win earns the first."""
    number: int = 0
    name: str = ""
    tip: str = ""

    @property
    def spares_for_stars(self) -> tuple[int, int]:
        """The spare moves that earn two stars and three, whatever the score: a quarter and half."""
        moves = self.moves or 0
        return math.ceil(moves / 4), math.ceil(moves / 2)

    def stars_ahead(self, score: int) -> list[int]:
        """The scores of the stars that are still to be earned."""
        return [needed for needed in self.stars if needed > score]

    def is_won(self, tally: Tally) -> bool:
        """Whether every goal is met. A game with no goals is never won."""
        return bool(self.goals) and all(goal.is_met(tally) for goal in self.goals)
