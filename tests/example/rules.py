"""The rules of Lights Out: pressing a light flips it and its neighbours. Put them all out."""

from itertools import compress, product

from game.core.code import Code, join_code
from game.core.errors import IllegalMove
from game.core.grid import DIRECTIONS, Cell, Grid, Piece, toward
from game.core.moves import scan_moves
from game.core.notation import CELL_PATTERN, cell_name, format_rows, parse_cell
from game.core.rng import Random
from game.core.rules import Rules, State
from game.core.search import Search, Solution
from game.core.steps import Step, apply, fall_in

SIDES = range(3, 7)


def press(grid: Grid, cell: Cell) -> Step:
    """The step that flips a light and its neighbours. A light's value is 1 while it is on."""
    cross = [cell, *(toward(cell, direction) for direction in DIRECTIONS)]
    lights = [(place, grid.pieces[place]) for place in cross if grid.contains(place)]
    return Step(placed=[(place, light._replace(value=1 - light.value)) for place, light in lights])


def is_dark(grid: Grid) -> bool:
    return not any(light.value for light in grid.pieces.values())


class LightsRules(Rules[State]):
    """One game of Lights Out, such as `lights1-4x4-K7QF2M`."""

    mode = "lights"
    version = 1

    def __init__(self, code: Code) -> None:
        self.size = code.size(SIDES, "lights")
        code.options()  # there are none, so this refuses any
        self.seed = code.seed
        self.kind = self.kind_of(self.size)
        self.code = join_code(self.kind, self.seed)

    @classmethod
    def from_code(cls, code: Code) -> "LightsRules":
        return cls(code)

    def deal(self) -> tuple[State, list[Step]]:
        """Press lights at random on a dark board, so that it can always be solved."""
        width, height = self.size
        cells = list(product(range(width), range(height)))
        lights = {cell: Piece(number, "light") for number, cell in enumerate(cells)}
        grid = Grid(width, height, bytes(width * height), lights)
        random = Random.from_seed(self.seed)
        while is_dark(grid):
            random.shuffle(cells)
            for cell in cells[:width]:
                grid = apply(grid, press(grid, cell))
        return State(grid, "playing", 0), [fall_in(grid.pieces, height)]

    def parse_moves(self, text: str) -> list[str]:
        return [found[0].lower() for found in scan_moves(text, CELL_PATTERN, example="b2")]

    def advance(self, state: State, move: str) -> tuple[State, list[Step]]:
        if not state.grid.contains(parse_cell(move)):
            raise IllegalMove("it is off the board")
        step = press(state.grid, parse_cell(move))
        grid = apply(state.grid, step)
        return State(grid, "won" if is_dark(grid) else "playing", state.length + 1), [step]

    def legal(self, state: State) -> list[str]:
        return [cell_name(cell) for cell in state.grid.pieces] if state.status == "playing" else []

    def stars(self, state: State, par: int) -> int:
        return 3 if state.length <= par else 1

    def solve(self, state: State, seconds: float | None = None) -> Search:
        """Try every way of pressing the top row. Each lower row must then put out the one above."""
        top_row, *lower_rows = state.grid.rows()
        solutions = []
        for choice in product((False, True), repeat=len(top_row)):
            grid = state.grid
            pressed = list(compress(top_row, choice))
            for cell in pressed:
                grid = apply(grid, press(grid, cell))
            for cell in (cell for row in lower_rows for cell in row):
                if grid.pieces[toward(cell, "U")].value:
                    grid = apply(grid, press(grid, cell))
                    pressed.append(cell)
            if is_dark(grid):
                solutions.append(pressed)
            yield None  # lets a frame be drawn
        yield Solution([cell_name(cell) for cell in min(solutions, key=len)], optimal=True)

    def describe(self, state: State) -> dict[str, object]:
        rows = [[state.grid.pieces[cell].value for cell in row] for row in state.grid.rows()]
        return {"grid": rows}

    def draw(self, state: State) -> str:
        pieces, rows = state.grid.pieces, state.grid.rows()
        return format_rows([["O" if pieces[cell].value else "." for cell in row] for row in rows])
