"""Match's rules: dealing and playing a game of Moves, Blitz or Zen, or a level of Journey."""

from dataclasses import replace
from typing import ClassVar

from game.core.code import Code, join_code
from game.core.errors import BadInput
from game.core.grid import BARE_FLOOR, Cell, Grid, Piece
from game.core.kind import Kind
from game.core.language import N_, _
from game.core.levels import level_names, level_number_in
from game.core.notation import format_rows
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rng import Random
from game.core.rules import Rules, Status
from game.core.search import Search, Solution
from game.core.steps import Step, fall_in, floor_differences
from game.match import notation
from game.match.bot import best_move
from game.match.cascade import Cascade
from game.match.events import Tally
from game.match.level import FEWEST_COLOURS, Level
from game.match.level_files import load_level
from game.match.piece_types import GEM, PieceTable
from game.match.pieces import MATCH1_TABLE
from game.match.runs import colours_of
from game.match.shuffle import dealt_grid
from game.match.state import MatchState
from game.match.swaps import check_swap, legal_swaps

SIDES = range(5, 13)
"""The widths and heights that a code may ask for."""
VARIANTS = ("moves", "blitz", "zen")
"""The variants of free play. Moves is the default, and a printed code leaves it out."""
MOVE_LIMIT = 30
"""The length of a game of Moves, and of one on a typed board."""
BLITZ_SECONDS = 60
BOT_MOVES_WHEN_ENDLESS = 60
TYPED_PREFIX = "match:"
"""What the text of a typed board begins with."""


class MatchRules(Rules[MatchState]):
    """One game of `match1`: its level, its variant and its seed.

    A session calls it to deal and to play. It decides when a game ends, and leaves what a move
    does to a `Cascade`, and what each piece does to its `table`.
    """

    mode = "match"
    version = 1
    option_names = (*VARIANTS, *level_names(30))
    has_par = False
    table: ClassVar[PieceTable] = MATCH1_TABLE
    """This version's piece types."""

    def __init__(self, level: Level, variant: str, kind: str, seed: str) -> None:
        """`variant` is one of `VARIANTS`, or "journey" for a level with goals."""
        self.level = level
        self.variant = variant
        self.kind = kind
        self.seed = seed
        self.code = join_code(kind, seed)
        self.is_timed = variant == "blitz"
        self.time_limit = BLITZ_SECONDS if self.is_timed else None

    @classmethod
    def from_code(cls, code: Code) -> "MatchRules":
        number = level_number_in(code)
        if number is not None:
            level = load_level(cls.versioned_mode(), number, cls.table)
            kind = str(Kind(cls.mode, cls.version, level=number))
            return cls(level, "journey", kind, code.seed)
        width, height = code.size(SIDES, N_("gems"))
        variant = code.options(VARIANTS)[0] or "moves"
        gems = {(i % width, i // width): Piece(i, GEM) for i in range(width * height)}
        grid = Grid(width, height, bytes(width * height), gems)
        level = Level(cls.table, grid, moves=MOVE_LIMIT if variant == "moves" else None)
        return cls(level, variant, cls._free_play_kind(grid, variant), code.seed)

    @classmethod
    def from_board(cls, text: str) -> "MatchRules | None":
        if not text.lower().startswith(TYPED_PREFIX):
            return None
        grid = notation.parse_board(text[len(TYPED_PREFIX) :], cls.table)
        colours = max([FEWEST_COLOURS, *colours_of(grid.pieces).values()])
        level = Level(cls.table, grid, MOVE_LIMIT, colours)
        rules = cls(level, "moves", cls.kind_of((8, 8)), seed="0")
        rows = notation.board_tokens(grid, cls.table)
        rules.code = TYPED_PREFIX + "/".join(" ".join(row) for row in rows)
        rules.deal()  # Dealing refuses a board that cannot be played.
        return rules

    @classmethod
    def _free_play_kind(cls, grid: Grid, variant: str) -> str:
        """The kind of a variant at a grid's size, such as `match1-8x8-zen`."""
        option = None if variant == "moves" else variant
        return cls.kind_of((grid.width, grid.height), option)

    @property
    def codes_with_same_deal(self) -> list[str]:
        if self.level.number or self.code.startswith(TYPED_PREFIX):
            return []
        kinds = [self._free_play_kind(self.level.grid, variant) for variant in VARIANTS]
        return [join_code(kind, self.seed) for kind in kinds if kind != self.kind]

    def deal(self) -> tuple[MatchState, list[Step]]:
        random = Random.from_seed(self.seed)
        grid = dealt_grid(self.level, random)
        floor_changes = floor_differences(BARE_FLOOR, grid.floor)
        steps = [fall_in(grid.pieces, grid.height)._replace(floor_changes=floor_changes)]

        # Matches that were typed into the board are cleared with no events, and for no score.
        settling = Cascade(self.level, grid, Tally(0, {}), len(grid.pieces), random)
        settling.settle(grid.pieces)
        steps += [step._replace(events=()) for step in settling.steps]
        settled = _state_of(settling, "playing", length=0)

        cascade = self._cascade_from(replace(settled, tally=replace(settled.tally, score=0)))
        if not cascade.ensure_move():
            raise BadInput(
                _("no move can ever exist on this board: no swap can line up three gems")
            )
        steps += cascade.steps
        steps.append(Step(events=[cascade.tally]))
        return _state_of(cascade, "playing", length=0), steps

    def parse_moves(self, text: str) -> list[str]:
        return notation.parse_moves(text)

    def advance(self, state: MatchState, move: str) -> tuple[MatchState, list[Step]]:
        origin, target = notation.move_cells(move)
        check_swap(state.grid, origin, target, self.table)
        cascade = self._cascade_from(state)
        cascade.resolve_move(origin, target)

        length = state.length + 1
        moves_left = self.moves_left(length)
        status: Status
        if self.level.is_won(cascade.tally):
            status = "won"
            cascade.finale(spare_moves=moves_left or 0)
        elif moves_left != 0 and cascade.ensure_move():
            status = "playing"
        else:
            status = "over"
            if not self.level.goals:
                cascade.finale(spare_moves=0)
        return _state_of(cascade, status, length), cascade.steps

    def expire(self, state: MatchState) -> tuple[MatchState, list[Step]]:
        cascade = self._cascade_from(state)
        cascade.finale(spare_moves=0)
        return _state_of(cascade, "over", state.length), cascade.steps

    def _cascade_from(self, state: MatchState) -> Cascade:
        """A new cascade that starts from a state, and goes on with that state's generator."""
        return Cascade(self.level, state.grid, state.tally, state.next_id, Random(state.random))

    def moves_left(self, length: int) -> int | None:
        """How many moves remain after `length` have been made, or None if there is no limit."""
        if self.level.moves is None:
            return None
        return self.level.moves - length

    def legal(self, state: MatchState) -> list[str]:
        if state.status != "playing":
            return []
        return [notation.move_name(*swap) for swap in legal_swaps(state.grid.pieces, self.table)]

    def score(self, state: MatchState) -> int:
        return state.tally.score

    def stars(self, state: MatchState, par: int) -> int:
        """Free play's stars are by score. A win is one, with more by score or by spare moves."""
        by_score = sum(state.tally.score >= needed for needed in self.level.stars)
        if not self.level.goals:
            return by_score
        if state.status != "won":
            return 0
        spare_moves = self.moves_left(state.length) or 0
        by_spare_moves = sum(spare_moves >= needed for needed in self.level.spares_for_stars)
        return 1 + max(by_score, by_spare_moves)

    def suggest(self, state: MatchState) -> Search:
        yield Solution([best_move(self.level, state)])

    def solve(self, state: MatchState, seconds: float | None = None) -> Search:
        """The bot's game from this state, a move a slice. It need not be a win."""
        most_moves = self.level.moves or BOT_MOVES_WHEN_ENDLESS
        moves: list[str] = []
        while state.status == "playing" and len(moves) < most_moves:
            move = best_move(self.level, state)
            moves.append(move)
            state, _steps = self.play(state, move)
            yield None
        yield Solution(moves)

    def review(self, record: Record) -> Reviewing:
        """Compare each move with the bot's, a move a slice."""
        from game.match.review import Reviewer

        moves = record.moves
        state, _steps = self.deal()
        reviewer = Reviewer(self.level, state)
        for move in moves:
            after, _steps = self.play(state, move)
            reviewer.judge_move(state, move, after)
            state = after
            yield state.length / len(moves)
        return reviewer.review()

    def describe(self, state: MatchState) -> dict[str, object]:
        grid = state.grid
        rows = [[grid.pieces.get(cell) for cell in row] for row in grid.rows()]
        description: dict[str, object] = {
            "grid": [[piece.value if piece else None for piece in row] for row in rows],
            "kinds": [[piece.type if piece else None for piece in row] for row in rows],
        }
        for name in self.table.floors:
            description[name] = [[_layers(grid, cell, name) for cell in row] for row in grid.rows()]
        description["moves_left"] = self.moves_left(state.length)
        description["goals"] = [
            {
                "kind": goal.type.name,
                "colour": goal.colour or None,
                "target": goal.target,
                "progress": goal.progress(state.tally),
            }
            for goal in self.level.goals
        ]
        return description

    def draw(self, state: MatchState) -> str:
        lines = [format_rows(notation.board_tokens(state.grid, self.table))]
        for goal in self.level.goals:
            name = f"colour {goal.colour}" if goal.colour else goal.type.name
            lines.append(f"goal: {name} {goal.progress(state.tally)}/{goal.target}")
        if self.level.moves:
            lines.append(f"moves left: {self.moves_left(state.length)}")
        return "\n".join(lines)


def _state_of(cascade: Cascade, status: Status, length: int) -> MatchState:
    """The state that a cascade has come to, with the given status and count of moves."""
    return MatchState(
        cascade.grid, status, length, cascade.tally, cascade.next_id, cascade.random.state
    )


def _layers(grid: Grid, cell: Cell, floor_type: str) -> int:
    """How many layers of one type of floor a cell has, which is 0 if it has another or none."""
    floor = grid.floor.get(cell)
    if floor is None or floor.type != floor_type:
        return 0
    return floor.layers
