"""Classic Slide: push tiles into the gap until they are in order. Speed is the same, timed."""

from collections.abc import Hashable, Sequence

from game.core.code import Code, join_code
from game.core.errors import BadInput, IllegalMove
from game.core.grid import DIRECTIONS, OPPOSITE, Grid, toward
from game.core.language import N_, _
from game.core.moves import parse_directions
from game.core.notation import format_rows
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rng import Random
from game.core.rules import Rules, State
from game.core.search import Search
from game.core.stage import Stage, Teaching
from game.core.steps import Step, Travel, apply, fall_in
from game.slide.notation import advice_on_gap_moves, format_board, looks_like_board, parse_board
from game.slide.tiles import (
    SIDES,
    Tiles,
    from_grid,
    gap_of,
    home_of,
    rows_of,
    shuffled_tiles,
    to_grid,
)

SPEED_PREFIX = "speed:"
"""The prefix that makes a typed board a game of Speed."""
SPARE_MOVES_PER_CELL = 5
"""Part of the allowance for three stars. The method disturbs a board even when par is tiny."""


class ClassicRules(Rules[State]):
    """One game of classic Slide or Speed, and the base of Swap, levels and lessons.

    It owns the dealt grid, `start`. A `Session` calls it to make moves, and the coach for hints
    and reviews. A move is the direction in which a tile goes into the gap. The solver is imported
    only when it is needed, since it loads NumPy.
    """

    mode = "slide"
    version = 1
    has_method = True
    option_names = ("swap", "speed")

    def __init__(self, tiles: Tiles, width: int, variant: str | None, seed: str | None) -> None:
        """`variant` is one of `option_names`, or None. A typed board has no `seed`."""
        self.start = to_grid(tiles, width)
        self.variant = variant
        self.is_timed = variant == "speed"
        self.takes_photo = not self.is_timed
        self.kind = self.kind_of((width, self.start.height), variant)
        if seed:
            self.code = join_code(self.kind, seed)
        elif self.is_timed:
            self.code = SPEED_PREFIX + self.typed_board
        else:
            self.code = self.typed_board

    @classmethod
    def from_code(cls, code: Code) -> "ClassicRules":
        width, height = code.size(SIDES, N_("tiles"))
        (variant,) = code.options(cls.option_names)
        tiles = cls._deal_tiles(width, height, Random.from_seed(code.seed))
        return cls(tiles, width, variant, code.seed)

    @staticmethod
    def _deal_tiles(width: int, height: int, random: Random) -> Tiles:
        """A random, unsolved board that these rules can solve."""
        return shuffled_tiles(width, height, random)

    @classmethod
    def from_board(cls, text: str) -> "ClassicRules | None":
        if text.lower().startswith(SPEED_PREFIX):
            tiles, width = parse_board(text[len(SPEED_PREFIX) :])
            return cls(tiles, width, variant="speed", seed=None)
        if looks_like_board(text):
            tiles, width = parse_board(text)
            return cls(tiles, width, variant=None, seed=None)
        return None

    @property
    def codes_with_same_deal(self) -> list[str]:
        """Classic and Speed deal the same board from a seed, and either can be typed out."""
        codes = []
        has_seed = self.code.startswith(self.kind)
        if has_seed:
            other_variant = None if self.is_timed else "speed"
            other_kind = self.kind_of((self.start.width, self.start.height), other_variant)
            seed = self.code.rpartition("-")[2]
            codes.append(join_code(other_kind, seed))
        codes += [self.typed_board, SPEED_PREFIX + self.typed_board]
        return [code for code in codes if code != self.code]

    @property
    def typed_board(self) -> str:
        """The deal, as it would be typed."""
        return format_board(from_grid(self.start), self.start.width)

    @property
    def scramble(self) -> str:
        """The typed board. Swap has none, since a typed board has a gap."""
        return "" if self.variant == "swap" else self.typed_board

    def deal(self) -> tuple[State, list[Step]]:
        return self._make_state(self.start, 0), [fall_in(self.start.pieces, self.start.height)]

    def parse_moves(self, text: str) -> list[str]:
        return parse_directions(text)

    def check_notation(self, state: State, moves: Sequence[str]) -> None:
        """Raise IllegalMove, with advice, if the moves are legal only as moves of the gap.

        Many people write the direction in which the gap goes, which is opposite to the tile's.
        """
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
        step = Step(travels=self._travels_for(state.grid, move))
        return self._make_state(apply(state.grid, step), state.length + 1), [step]

    def _make_state(self, grid: Grid, length: int) -> State:
        """The state with this grid after `length` moves. It is won if every tile is home."""
        is_solved = all(cell == home_of(tile.value, grid) for cell, tile in grid.pieces.items())
        return State(grid, "won" if is_solved else "playing", length)

    def _travels_for(self, grid: Grid, move: str) -> list[Travel]:
        """Which tile a move takes from where to where. Raises IllegalMove."""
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
        """One to three stars. Solving row by row takes about 2.5 times par, and earns three."""
        three_star_limit = 3 * par + SPARE_MOVES_PER_CELL * self.start.width * self.start.height
        if state.length <= three_star_limit:
            return 3
        if state.length <= 2 * three_star_limit:
            return 2
        return 1

    def prepare(self) -> None:
        from game.slide import solver

        solver.prepare(self.start.width, self.start.height)

    def solve(self, state: State, seconds: float | None = None) -> Search:
        from game.slide import solver

        return solver.solve(from_grid(state.grid), state.grid.width, seconds)

    def suggest(self, state: State) -> Search:
        from game.slide import solver

        return solver.suggest(from_grid(state.grid), state.grid.width)

    def teach(self, state: State, begun: Stage | None = None) -> Teaching:
        from game.slide.method import stages

        if self.has_method:
            return stages(state.grid, begun)
        if self.variant == "swap":
            name = _("Swap")
        else:
            name = _("{}, which has rules of its own").format(self.kind)
        raise BadInput(_("the human method is not for {}").format(name))

    def review(self, record: Record) -> Reviewing:
        from game.slide.review import review

        return review(self.start, record, self._improve_route, self.has_method)

    def review_by_method(self, record: Record) -> Reviewing:
        from game.slide.method_review import review_by_method

        return review_by_method(self.start, record.moves)

    def _improve_route(self, tiles: Tiles, known_route: str | None) -> Search:
        """Search one board of a review for a route shorter than the known one, or prove that."""
        from game.slide import solver

        is_the_deal = tiles == from_grid(self.start)
        return solver.improve(tiles, self.start.width, known_route, thoroughly=is_the_deal)

    def footprint(self, state: State) -> Hashable:
        return from_grid(state.grid)

    def describe(self, state: State) -> dict[str, object]:
        return {"grid": rows_of(state.grid)}

    def draw(self, state: State) -> str:
        return format_rows([[str(tile or ".") for tile in row] for row in rows_of(state.grid)])
