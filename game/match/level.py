"""What a game of Match starts from and aims at."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.grid import Cell, Grid
from game.match.events import Tally
from game.match.pieces import COLOURS


class Goal(NamedTuple):
    type: str
    """"score", "colour", "ice", "crates" or "keys"."""
    target: int
    colour: int = 0

    def progress(self, tally: Tally) -> int:
        done = tally.score if self.type == "score" else tally.collected.get(self.counter, 0)
        return min(done, self.target)

    @property
    def counter(self) -> str | int:
        return self.colour or self.type


class Level(NamedTuple):
    grid: Grid
    ice: Mapping[Cell, int]
    moves: int | None = None
    colours: int = COLOURS
    goals: tuple[Goal, ...] = ()
    stars: tuple[int, ...] = (1500, 4000, 6500)
    """The score for each star. Journey lists two, since a win earns the first."""
    number: int = 0
    name: str = ""
    tip: str = ""

    @property
    def spares_for_stars(self) -> tuple[int, int]:
        """A quarter of the moves to spare is two stars, and half is three, whatever the score."""
        moves = self.moves or 0
        return -(-moves // 4), -(-moves // 2)

    def stars_ahead(self, score: int) -> list[int]:
        """The scores of the stars that are still to be earned."""
        return [needed for needed in self.stars if needed > score]
