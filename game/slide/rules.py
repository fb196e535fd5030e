"""Slide: push tiles into the gap until they are in order. Swap: exchange any two instead."""

from collections.abc import Hashable, Sequence

from game.core.code import Code, join
from game.core.errors import BadInput, IllegalMove
from game.core.grid import DIRECTIONS, OPEN, OPPOSITE, SOLID, Cell, Grid, toward
from game.core.kind import Kind
from game.core.language import N_, _
from game.core.levels import level_in
from game.core.moves import parse_directions, scan_moves
from game.core.notation import CELL, cell_name, format_rows, parse_cell
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rng import Random
from game.core.rules import Rules, State, Status
from game.core.search import Search, Solution
from game.core.stage import Stage, Teaching
from game.core.steps import Step, Travel, apply, fall_in
from game.slide import dealing
from game.slide import tiles as arrangement
from game.slide.level_files import NAIL, STAR, load_level
from game.slide.notation import advice_on_gap_moves, format_board, looks_like_board, parse_board
from game.slide.tiles import SIDES, Tiles, gap_of, home_of

HINT_BREADTH, PAR_BREADTH = 2000, 12_000
"""How many boards a level's search follows at once."""
TYPED_SPEED = "speed:"


class SlideRules(Rules[State]):
    mode = "slide"
    version = 1
    has_method = True
    option_names = ("swap", "speed")

    def __init__(self, tiles: Tiles, width: int, variant: str | None, seed: str | None) -> None:
        self.start = arrangement.to_grid(tiles, width)
        self.variant, self.is_timed = variant, variant == "speed"
        self.takes_photo = not self.is_timed
        self.kind = self.kind_of((width, self.start.height), variant)
        typed = TYPED_SPEED * self.is_timed + format_board(tiles, width)
        self.code = join(self.kind, seed) if seed else typed

    @classmethod
    def from_code(cls, code: Code) -> "SlideRules":
        if (number := level_in(code)) is not None:
            return LevelRules(number, code.seed)
        width, height = code.size(SIDES, N_("tiles"))
        (variant,) = code.options(cls.option_names)
        random = Random.from_seed(code.seed)
        if variant == "swap":
            return SwapRules(_scattered(width * height, random), width, variant, code.seed)
        return cls(arrangement.shuffled(width, height, random), width, variant, code.seed)

    @classmethod
    def from_board(cls, text: str) -> "SlideRules | None":
        if text.lower().startswith(TYPED_SPEED):
            return cls(*parse_board(text[len(TYPED_SPEED) :]), "speed", None)
        return cls(*parse_board(text), None, None) if looks_like_board(text) else None

    @property
    def codes_with_same_deal(self) -> list[str]:
        start, seed = self.start, self.code.rpartition("-")[2]
        codes = [self.board, TYPED_SPEED + self.board]
        if self.code.startswith(self.kind):
            other = self.kind_of((start.width, start.height), None if self.variant else "speed")
            codes.insert(0, join(other, seed))
        return [code for code in codes if code != self.code and self.variant != "swap"]

    @property
    def board(self) -> str:
        """The deal, as it would be typed."""
        return format_board(arrangement.from_grid(self.start), self.start.width)

    def deal(self) -> tuple[State, list[Step]]:
        return self._state(self.start, 0), [fall_in(self.start.pieces, self.start.height)]

    def parse_moves(self, text: str) -> list[str]:
        return parse_directions(text)

    def check_notation(self, state: State, moves: Sequence[str]) -> None:
        """Many people write the way that the gap goes, which is opposite to the tile's."""
        opposites = [OPPOSITE[move] for move in moves]
        try:
            self.after(state, opposites)
        except IllegalMove:
            return
        try:
            self.after(state, moves)
        except IllegalMove as error:
            raise IllegalMove(f"{error}; {advice_on_gap_moves(opposites)}") from None

    def advance(self, state: State, move: str) -> tuple[State, list[Step]]:
        step = Step(travels=self._travels(state.grid, move))
        return self._state(apply(state.grid, step), state.length + 1), [step]

    def _state(self, grid: Grid, length: int) -> State:
        solved = all(cell == home_of(tile.value, grid) for cell, tile in grid.pieces.items())
        return State(grid, "won" if solved else "playing", length)

    def _travels(self, grid: Grid, move: str) -> list[Travel]:
        gap = gap_of(grid)
        origin = toward(gap, move, -1)
        if not grid.contains(origin):
            raise IllegalMove(_("no tile can go that way into the gap"))
        if grid.is_solid(origin):
            raise IllegalMove(_("tile {} is nailed down").format(grid.pieces[origin].value))
        return [Travel(grid.pieces[origin], origin, gap)]

    def legal(self, state: State) -> list[str]:
        if state.status != "playing":
            return []
        gap = gap_of(state.grid)
        return [move for move in DIRECTIONS if state.grid.is_open(toward(gap, move, -1))]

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

    def teach(self, state: State, begun: Stage | None = None) -> Teaching:
        from game.slide.method import stages

        if not self.has_method:
            name = (
                _("Swap") if self.variant else _("{}, which has rules of its own").format(self.kind)
            )
            raise BadInput(_("the human method is not for {}").format(name))
        return stages(state.grid, begun)

    def review(self, record: Record) -> Reviewing:
        from game.slide.review import review

        return review(self.start, record, self._improve, self.has_method)

    def _improve(self, tiles: Tiles, known: str | None) -> Search:
        from game.slide import solver

        is_the_deal = tiles == arrangement.from_grid(self.start)
        return solver.improve(tiles, self.start.width, known, thoroughly=is_the_deal)

    def footprint(self, state: State) -> Hashable:
        return arrangement.from_grid(state.grid)

    def describe(self, state: State) -> dict[str, object]:
        return {"grid": _rows(state.grid)}

    def draw(self, state: State) -> str:
        return format_rows([[str(tile or ".") for tile in row] for row in _rows(state.grid)])


class SwapRules(SlideRules):
    """No gap: any two tiles change places."""

    has_par = has_method = False

    def parse_moves(self, text: str) -> list[str]:
        moves = scan_moves(text, f"({CELL}) *- *({CELL})", "a1-c3")
        return [swap_move(parse_cell(found[1]), parse_cell(found[2])) for found in moves]

    def check_notation(self, state: State, moves: Sequence[str]) -> None:
        """A swap is only written one way."""

    def _travels(self, grid: Grid, move: str) -> list[Travel]:
        first, second = swap_cells(move)
        if not (grid.contains(first) and grid.contains(second)):
            raise IllegalMove(_("it names a cell that is off the board"))
        if first == second:
            raise IllegalMove(_("a tile cannot change places with itself"))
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

    def review(self, record: Record) -> Reviewing:
        return Rules.review(self, record)


class LevelRules(SlideRules):
    """A Journey level. The cell under a nailed tile is solid."""

    def __init__(self, number: int, seed: str) -> None:
        self.level = level = load_level(self.versioned_mode(), number)
        self.kind = str(Kind(self.mode, self.version, level=number))
        self.code, self.variant, self.picture = join(self.kind, seed), None, level.picture
        tiles = dealing.deal(level, Random.from_seed(self.code))
        terrain = bytes(SOLID if tile in level.nails else OPEN for tile in tiles)
        self.start = arrangement.to_grid(tiles, level.width)._replace(terrain=terrain)
        self.has_method = self._is_classic

    @property
    def codes_with_same_deal(self) -> list[str]:
        return []

    def _state(self, grid: Grid, length: int) -> State:
        status: Status = "over" if length == self.level.moves else "playing"
        return State(grid, status if self.distance(grid) else "won", length)

    def distance(self, grid: Grid) -> int:
        return self.level.distance_of(arrangement.from_grid(grid))

    def moves_left(self, state: State) -> int | None:
        return self.level.moves and self.level.moves - state.length

    def star_limits(self, par: int) -> tuple[int, int]:
        """The most moves that earn three stars, and two."""
        if self.level.moves:
            spare = self.level.moves - par
            return par + spare // 3, par + 2 * spare // 3
        careful = par + 4 + min(par, par * par // 40)  # less of a long way can be foreseen
        return careful, 2 * careful

    def stars(self, state: State, par: int) -> int:
        if state.status != "won":
            return 0
        return 1 + sum(state.length <= limit for limit in self.star_limits(par))

    @property
    def _is_classic(self) -> bool:
        """The classic solver proves more, but knows nothing of goals, nails or limits."""
        return not (self.level.nails or self.level.is_partial or self.level.moves)

    def solve(self, state: State, seconds: float | None = None) -> Search:
        if self._is_classic:
            return super().solve(state, seconds)
        return self._search(state, PAR_BREADTH)

    def suggest(self, state: State) -> Search:
        return super().suggest(state) if self._is_classic else self._search(state, HINT_BREADTH)

    def _improve(self, tiles: Tiles, known: str | None) -> Search:
        from game.slide.solver import goals

        if self.level.nails or self.level.is_partial:
            return goals.improve(self.level, tiles, known, PAR_BREADTH)
        return super()._improve(tiles, known)

    def _search(self, state: State, breadth: int) -> Search:
        """With too few moves left, it goes as far as they allow."""
        from game.slide.solver import goals

        left = self.moves_left(state)
        for found in goals.solve(self.level, arrangement.from_grid(state.grid), breadth):
            if found and left and len(found.moves) > left:
                found = Solution(found.moves[:left])
            yield found

    def describe(self, state: State) -> dict[str, object]:
        return super().describe(state) | {
            "goal": list(self.level.goal),
            "nails": list(self.level.nails),
            "moves_left": self.moves_left(state),
        }

    def draw(self, state: State) -> str:
        level = self.level
        marks = dict.fromkeys(level.goal * level.is_partial, STAR)
        marks |= dict.fromkeys(level.nails, NAIL)
        rows = [[f"{marks.get(n, '')}{n or '.'}" for n in row] for row in _rows(state.grid)]
        lines = [format_rows(rows)]
        if level.is_partial:
            lines.append(f"goal: bring each {STAR} home")
        if level.nails:
            lines.append(f"each {NAIL} is nailed down")
        if level.moves:
            lines.append(f"moves left: {self.moves_left(state)}")
        return "\n".join(lines)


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


def _rows(grid: Grid) -> list[list[int]]:
    tiles = arrangement.from_grid(grid)
    return [list(tiles[start : start + grid.width]) for start in range(0, len(tiles), grid.width)]
