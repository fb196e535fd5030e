"""The sliding puzzle's solver."""

from game.core.search import Search, Solution
from game.slide.solver.board import Board
from game.slide.solver.rows import solve_by_rows
from game.slide.tiles import Tiles


def solve(tiles: Tiles, width: int) -> Search:
    board = Board(tuple((tile - 1) % len(tiles) for tile in tiles), width)
    yield Solution(list((yield from solve_by_rows(board))))
