"""Swap, the variant with no gap: any two tiles change places."""

from collections.abc import Sequence
from itertools import combinations

from game.core.errors import IllegalMove
from game.core.grid import Cell, Grid
from game.core.language import _
from game.core.moves import scan_moves
from game.core.notation import CELL_PATTERN, cell_name, parse_cell
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rng import Random
from game.core.rules import Rules, State
from game.core.search import Search, Solution
from game.core.steps import Travel
from game.slide.classic import ClassicRules
from game.slide.tiles import Tiles, exchanges_to_sort, from_grid


class SwapRules(ClassicRules):
    """One game of Swap. A move names two cells, as in `a1-c3`, and any win earns three stars."""

    has_par = False
    has_method = False

    @staticmethod
    def _deal_tiles(width: int, height: int, random: Random) -> Tiles:
        """A tile for every cell, in any order but the solved one."""
        tiles = list(range(1, width * height + 1))
        while tiles == sorted(tiles):
            random.shuffle(tiles)
        return tuple(tiles)

    @property
    def codes_with_same_deal(self) -> list[str]:
        return []

    def parse_moves(self, text: str) -> list[str]:
        moves = scan_moves(text, f"({CELL_PATTERN}) *- *({CELL_PATTERN})", "a1-c3")
        return [swap_move(parse_cell(found[1]), parse_cell(found[2])) for found in moves]

    def check_notation(self, state: State, moves: Sequence[str]) -> None:
        """Do nothing, since a swap has only one notation."""

    def _travels_for(self, grid: Grid, move: str) -> list[Travel]:
        first, second = swap_cells(move)
        if not (grid.contains(first) and grid.contains(second)):
            raise IllegalMove(_("it names a cell that is off the board"))
        if first == second:
            raise IllegalMove(_("a tile cannot change places with itself"))
        pieces = grid.pieces
        return [Travel(pieces[second], second, first), Travel(pieces[first], first, second)]

    def legal(self, state: State) -> list[str]:
        if state.status != "playing":
            return []
        pairs = combinations(state.grid.open_cells(), 2)
        return [swap_move(first, second) for first, second in pairs]

    def stars(self, state: State, par: int) -> int:
        return 3

    def prepare(self) -> None:
        """Do nothing, since sorting by exchanges needs no tables."""

    def solve(self, state: State, seconds: float | None = None) -> Search:
        cells = list(state.grid.open_cells())
        exchanges = exchanges_to_sort(from_grid(state.grid))
        yield Solution([swap_move(cells[a], cells[b]) for a, b in exchanges], optimal=True)

    def suggest(self, state: State) -> Search:
        return self.solve(state)

    def review(self, record: Record) -> Reviewing:
        """The default review, which solves every board afresh. Swap's solver is instant."""
        return Rules.review(self, record)


def swap_move(first: Cell, second: Cell) -> str:
    """The move that exchanges the tiles in two cells, such as `a1-c3`."""
    return f"{cell_name(first)}-{cell_name(second)}"


def swap_cells(move: str) -> tuple[Cell, Cell]:
    """The two cells that a move such as `a1-c3` names."""
    first, second = move.split("-")
    return parse_cell(first), parse_cell(second)
