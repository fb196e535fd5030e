"""What a game of Match starts from and aims at."""

from typing import NamedTuple

from game.core.grid import Cell, Grid, Size
from game.match.events import Tally
from game.match.goals import Goal
from game.match.piece_types import Act, PieceTable

FEWEST_COLOURS = 4
COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "white")
MOST_COLOURS = len(COLOUR_NAMES)

Portal = tuple[Cell, Cell]
"""The cell out of whose foot pieces fall, and the cell into whose top they come."""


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
    stars: tuple[int, ...] = ()
    """The score for each star. A level with goals leaves out the first, which a win earns."""
    spares_for_stars: tuple[int, ...] = ()
    """The spare moves that earn a win two stars and three, whatever its score."""
    acts: tuple[Act, ...] = ()
    """What the level's things do by themselves, in order."""
    portals: tuple[Portal, ...] = ()
    picture_size: Size | None = None
    """The size of the picture that is hidden under the panes, if there is one."""
    picture: frozenset[Cell] = frozenset()
    """The cells of that picture. The seed decides them."""
    number: int = 0
    name: str = ""
    tip: str = ""
    is_hard: bool = False
    teaches: str = ""
    """The name of the thing that this level is the first to have, if any."""
    hand: str = ""
    """The first move that shows that thing. It is legal whatever the seed."""

    def stars_ahead(self, score: int) -> list[int]:
        """The scores of the stars that are still to be earned."""
        return [needed for needed in self.stars if needed > score]

    def is_won(self, tally: Tally) -> bool:
        """Whether every goal is met. A game with no goals is never won."""
        return bool(self.goals) and all(goal.is_met(tally) for goal in self.goals)
