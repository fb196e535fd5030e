"""Slide: push tiles into the gap until they are in order. Swap: exchange any two instead."""

from game.core.code import Code, join
from game.core.errors import IllegalMove
from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.core.notation import (
    CELL,
    cell_name,
    format_rows,
    parse_cell,
    parse_directions,
    scan_moves,
)
from game.core.rng import Random
from game.core.rules import Rules, State
from game.core.search import Search, Solution
from game.core.steps import Step, Travel, apply, fall_in
from game.slide import tiles as arrangement
from game.slide.notation import format_board, looks_like_board, parse_board
from game.slide.tiles import SIDES, Tiles


def home_of(tile: int, grid: Grid) -> Cell:
    return (tile - 1) % grid.width, (tile - 1) // grid.width


def gap_of(grid: Grid) -> Cell:
    return next(cell for row in grid.rows() for cell in row if cell not in grid.pieces)


class SlideRules(Rules[State]):
    mode = "slide"
    version = 1
    daily_kind = "slide1-4x4"
    takes_picture = True
    option_names = ("swap", "speed")

    def __init__(self, tiles: Tiles, width: int, variant: str | None, seed: str | None) -> None:
        self.start = arrangement.to_grid(tiles, width)
        self.variant, self.is_race = variant, variant == "speed"
        self.kind = self.kind_of((width, self.start.height), variant)
        self.code = join(self.kind, seed) if seed else format_board(tiles, width)

    @classmethod
    def from_code(cls, code: Code) -> "SlideRules":
        width, height = code.size(SIDES, "tiles")
        (variant,) = code.options(cls.option_names)
        random = Random.from_seed(code.seed)
        if variant == "swap":
            return SwapRules(_scattered(width * height, random), width, variant, code.seed)
        return cls(arrangement.shuffled(width, height, random), width, variant, code.seed)

    @classmethod
    def from_board(cls, text: str) -> "SlideRules | None":
        return cls(*parse_board(text), None, None) if looks_like_board(text) else None

    @property
    def twins(self) -> list[str]:
        if self.variant == "swap" or not self.code.startswith(self.kind):
            return []
        start, seed = self.start, self.code.rpartition("-")[2]
        other = self.kind_of((start.width, start.height), None if self.variant else "speed")
        return [join(other, seed), format_board(arrangement.from_grid(start), start.width)]

    def deal(self) -> tuple[State, list[Step]]:
        return _state(self.start, 0), [fall_in(self.start.pieces, self.start.height)]

    def parse_moves(self, text: str) -> list[str]:
        return parse_directions(text)

    def advance(self, state: State, move: str) -> tuple[State, list[Step]]:
        step = Step(travels=self._travels(state.grid, move))
        return _state(apply(state.grid, step), state.length + 1), [step]

    def _travels(self, grid: Grid, move: str) -> list[Travel]:
        gap = gap_of(grid)
        origin = toward(gap, move, -1)
        if not grid.contains(origin):
            raise IllegalMove("no tile can go that way into the gap")
        return [Travel(grid.pieces[origin], origin, gap)]

    def legal(self, state: State) -> list[str]:
        if state.status != "playing":
            return []
        gap = gap_of(state.grid)
        return [move for move in DIRECTIONS if state.grid.contains(toward(gap, move, -1))]

    def stars(self, state: State, par: int) -> int:
        # Row by row takes about 2.5 times par, and disturbs a board even when par is tiny.
        careful = 3 * par + 5 * self.start.width * self.start.height
        return 3 if state.length <= careful else 2 if state.length <= 2 * careful else 1

    def prepare(self) -> None:
        from game.slide import solver  # only when needed, since it loads NumPy

        solver.prepare(self.start.width, self.start.height)

    def solve(self, state: State, seconds: float | None = None) -> Search:
        from game.slide import solver

        return solver.solve(arrangement.from_grid(state.grid), state.grid.width, seconds)

    def suggest(self, state: State) -> Search:
        from game.slide import solver

        return solver.suggest(arrangement.from_grid(state.grid), state.grid.width)

    def describe(self, state: State) -> dict[str, object]:
        return {"grid": _rows(state.grid)}

    def draw(self, state: State) -> str:
        return format_rows([[str(tile or ".") for tile in row] for row in _rows(state.grid)])


class SwapRules(SlideRules):
    """No gap: any two tiles change places."""

    has_par = False

    def parse_moves(self, text: str) -> list[str]:
        moves = scan_moves(text, f"({CELL}) *- *({CELL})", "a1-c3")
        return [swap_move(parse_cell(found[1]), parse_cell(found[2])) for found in moves]

    def _travels(self, grid: Grid, move: str) -> list[Travel]:
        first, second = swap_cells(move)
        if not (grid.contains(first) and grid.contains(second)):
            raise IllegalMove("it names a cell that is off the board")
        if first == second:
            raise IllegalMove("a tile cannot change places with itself")
        pieces = grid.pieces
        return [Travel(pieces[second], second, first), Travel(pieces[first], first, second)]

    def legal(self, state: State) -> list[str]:
        cells = list(state.grid.open_cells()) if state.status == "playing" else []
        return [swap_move(a, b) for index, a in enumerate(cells) for b in cells[index + 1 :]]

    def stars(self, state: State, par: int) -> int:
        return 3

    def prepare(self) -> None:
        """Sorting by exchanges needs no tables."""

    def solve(self, state: State, seconds: float | None = None) -> Search:
        cells = list(state.grid.open_cells())
        exchanges = arrangement.exchanges_to_sort(arrangement.from_grid(state.grid))
        yield Solution([swap_move(cells[a], cells[b]) for a, b in exchanges], optimal=True)

    def suggest(self, state: State) -> Search:
        return self.solve(state)


def swap_move(first: Cell, second: Cell) -> str:
    return f"{cell_name(first)}-{cell_name(second)}"


def swap_cells(move: str) -> tuple[Cell, Cell]:
    first, second = move.split("-")
    return parse_cell(first), parse_cell(second)


def _scattered(count: int, random: Random) -> Tiles:
    tiles = list(range(1, count + 1))
    while tiles == sorted(tiles):
        random.shuffle(tiles)
    return tuple(tiles)


def _state(grid: Grid, length: int) -> State:
    solved = all(cell == home_of(tile.value, grid) for cell, tile in grid.pieces.items())
    return State(grid, "won" if solved else "playing", length)


def _rows(grid: Grid) -> list[list[int]]:
    tiles = arrangement.from_grid(grid)
    return [list(tiles[start : start + grid.width]) for start in range(0, len(tiles), grid.width)]
