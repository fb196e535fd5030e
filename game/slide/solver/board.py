"""A board as the searches see it, and the names of its moves."""

from collections.abc import Generator
from functools import cache
from typing import NamedTuple, TypeVar

from game.core.grid import DIRECTIONS
from game.slide.tiles import Tiles

T = TypeVar("T")
Work = Generator[None, None, T]
"""A piece of searching, which yields every millisecond or so and returns its result."""

MOVES = "UDLR"
"""The moves in the order of their numbers, so that `number ^ 1` is the move that undoes one."""
TRANSPOSED_MOVES = str.maketrans("UDLR", "LRUD")
"""The table that turns the moves on a board into those on its transpose, and back."""


class Board(NamedTuple):
    """An immutable board for the solver. Its cells are numbered from 0, row by row.

    A tile is named by the number of its home cell, so the highest name is the gap's.
    """

    tiles: tuple[int, ...]
    width: int

    @classmethod
    def from_numbers(cls, numbers: Tiles, width: int) -> "Board":
        """The board for tiles as the player sees them, numbered from 1 with 0 for the gap."""
        return cls(tuple((number - 1) % len(numbers) for number in numbers), width)

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def gap(self) -> int:
        """The cell that the gap is in."""
        return self.tiles.index(len(self.tiles) - 1)

    def distance(self, cell: int, other: int) -> int:
        """The rows plus the columns between two cells."""
        width = self.width
        return abs(cell % width - other % width) + abs(cell // width - other // width)

    def manhattan(self) -> int:
        """The sum of every tile's distance from home. No solution has fewer moves than this."""
        gap = self.gap
        return sum(self.distance(cell, tile) for cell, tile in enumerate(self.tiles) if cell != gap)

    def after(self, moves: str) -> "Board":
        """The board after these moves, which must be legal."""
        tiles = list(self.tiles)
        gap = self.gap
        sources = move_sources(self.width, self.height)
        for move in moves:
            source = sources[gap][move]
            tiles[gap], tiles[source] = tiles[source], tiles[gap]
            gap = source
        return Board(tuple(tiles), self.width)

    def transposed(self) -> "Board":
        """The same puzzle with its rows as columns, and its tiles renamed to match."""
        width, height = self.width, self.height
        columns = (tile for x in range(width) for tile in self.tiles[x::width])
        return Board(tuple(tile % width * height + tile // width for tile in columns), height)

    def without_top_row(self) -> "Board":
        """The smaller puzzle that is left under a top row that is finished."""
        return Board(tuple(tile - self.width for tile in self.tiles[self.width :]), self.width)


@cache
def move_sources(width: int, height: int) -> list[dict[str, int]]:
    """For each cell of the gap, the legal moves and the cell whose tile makes each."""
    return [
        {
            move: (y - dy) * width + x - dx
            for move, (dx, dy) in DIRECTIONS.items()
            if 0 <= x - dx < width and 0 <= y - dy < height
        }
        for y in range(height)
        for x in range(width)
    ]
