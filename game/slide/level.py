"""What a Journey level starts from and aims at."""

from typing import NamedTuple

from game.core.grid import DIRECTIONS
from game.slide.tiles import Tiles


class Level(NamedTuple):
    """A level's design, as `level_files` reads it. Dealing, the rules and the solver consult it.

    Places are counted from 0, row by row, so tile n is at home in place n - 1.
    """

    width: int
    height: int
    goal: tuple[int, ...]
    """The tiles to bring home."""
    nails: tuple[int, ...]
    """The tiles that are nailed down at home, and never move."""
    distance: int
    """How far from home a deal leaves the goal's tiles, in all."""
    is_direct: bool
    """Whether every deal can be solved in exactly `distance` moves."""
    move_limit: int | None
    """The most moves that the player may make, or None if there is no limit."""
    shows_numbers: bool
    """Whether the tiles may show their numbers."""
    picture: str
    name: str
    tip: str

    @property
    def size(self) -> int:
        """The number of cells, with the gap's."""
        return self.width * self.height

    @property
    def is_partial(self) -> bool:
        """Whether the goal is only some starred tiles, and not every tile that can move."""
        return len(self.goal) + len(self.nails) < self.size - 1

    def move_sources(self, gap: int) -> dict[str, int]:
        """The moves that are legal with the gap in this place, each with its tile's place."""
        y, x = divmod(gap, self.width)
        places = {
            move: (y - dy) * self.width + x - dx
            for move, (dx, dy) in DIRECTIONS.items()
            if 0 <= x - dx < self.width and 0 <= y - dy < self.height
        }
        return {move: place for move, place in places.items() if place + 1 not in self.nails}

    def distance_of(self, tiles: Tiles) -> int:
        """The rows and columns between the goal's tiles and their homes, in all.

        No solution has fewer moves than this, and 0 is a win.
        """
        width = self.width
        return sum(
            abs(place % width - (tile - 1) % width) + abs(place // width - (tile - 1) // width)
            for place, tile in enumerate(tiles)
            if tile in self.goal
        )
