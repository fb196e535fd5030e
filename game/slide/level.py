"""What a Journey level starts from and aims at."""

from typing import NamedTuple

from game.core.grid import DIRECTIONS
from game.slide.tiles import Tiles


class Level(NamedTuple):
    """Places are counted from 0, row by row, so tile n is at home in place n - 1."""

    width: int
    height: int
    goal: tuple[int, ...]
    """The tiles to bring home."""
    nails: tuple[int, ...]
    """The tiles that never leave it."""
    distance: int
    """How far from home a deal leaves the goal's tiles, in all."""
    direct: bool
    """A deal can be solved in just that many moves."""
    moves: int | None
    numbers: bool
    picture: str
    name: str
    tip: str

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def is_partial(self) -> bool:
        return len(self.goal) + len(self.nails) < self.size - 1

    def sources(self, gap: int) -> dict[str, int]:
        """The legal moves, and the place whose tile makes each."""
        y, x = divmod(gap, self.width)
        places = {
            move: (y - dy) * self.width + x - dx
            for move, (dx, dy) in DIRECTIONS.items()
            if 0 <= x - dx < self.width and 0 <= y - dy < self.height
        }
        return {move: place for move, place in places.items() if place + 1 not in self.nails}

    def distance_of(self, tiles: Tiles) -> int:
        """The goal's rows and columns from home. No solution is shorter, and 0 is a win."""
        width = self.width
        return sum(
            abs(place % width - (tile - 1) % width) + abs(place // width - (tile - 1) // width)
            for place, tile in enumerate(tiles)
            if tile in self.goal
        )
