"""A board as the searches see it. A tile is named by its home cell; the last name is the gap's."""

from collections.abc import Generator
from functools import cache
from typing import NamedTuple, TypeVar

from game.core.grid import DIRECTIONS
from game.slide.tiles import Tiles

T = TypeVar("T")
Work = Generator[None, None, T]
"""Yields every millisecond or so, and returns its result."""

MOVES = "UDLR"
"""A move's number is its place here, so `move ^ 1` undoes it."""
TRANSPOSED_MOVES = str.maketrans("UDLR", "LRUD")


class Board(NamedTuple):
    tiles: tuple[int, ...]
    width: int

    @classmethod
    def from_numbers(cls, numbers: Tiles, width: int) -> "Board":
        return cls(tuple((number - 1) % len(numbers) for number in numbers), width)

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def gap(self) -> int:
        return self.tiles.index(len(self.tiles) - 1)

    def distance(self, cell: int, other: int) -> int:
        width = self.width
        return abs(cell % width - other % width) + abs(cell // width - other // width)

    def manhattan(self) -> int:
        """No solution is shorter than this."""
        gap = self.gap
        return sum(self.distance(cell, tile) for cell, tile in enumerate(self.tiles) if cell != gap)

    def after(self, moves: str) -> "Board":
        tiles, gap, sources = list(self.tiles), self.gap, move_sources(self.width, self.height)
        for move in moves:
            source = sources[gap][move]
            tiles[gap], tiles[source], gap = tiles[source], tiles[gap], source
        return Board(tuple(tiles), self.width)

    def transposed(self) -> "Board":
        width, height = self.width, self.height
        columns = (tile for x in range(width) for tile in self.tiles[x::width])
        return Board(tuple(tile % width * height + tile // width for tile in columns), height)

    def without_top_row(self) -> "Board":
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
