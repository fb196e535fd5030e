"""Match: swap neighbours to line up three or more, in Moves, Blitz, Zen or a Journey level."""

from game.core.code import Code, join
from game.core.errors import BadInput, IllegalMove
from game.core.grid import Cell, Grid, Piece
from game.core.kind import Kind
from game.core.language import N_, _
from game.core.levels import level_in, level_names
from game.core.notation import format_rows
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rng import Random
from game.core.rules import Rules, Status
from game.core.search import Search, Solution
from game.core.steps import Step, fall_in
from game.match import notation
from game.match.bot import best_move
from game.match.cascade import Cascade
from game.match.events import Tally
from game.match.level import Level
from game.match.level_files import load_level
from game.match.pieces import FEWEST_COLOURS, GEM, SWAPPABLE, UNSWAPPABLE
from game.match.runs import can_swap, colours_of, legal_swaps
from game.match.shuffle import fill, is_playable
from game.match.state import MatchState

SIDES = range(5, 13)
WAYS = ("moves", "blitz", "zen")
MOVES = 30
BLITZ_SECONDS = 60
BOT_MOVES_WHEN_ENDLESS = 60
DEAL_ATTEMPTS = 50
TYPED = "match:"


class MatchRules(Rules[MatchState]):
    mode = "match"
    version = 1
    option_names = (*WAYS, *level_names(30))
    has_par = False

    def __init__(self, level: Level, way: str, kind: str, seed: str) -> None:
        self.level, self.way, self.kind, self.seed = level, way, kind, seed
        self.code = join(kind, seed)
        self.is_timed = way == "blitz"
        self.time_limit = BLITZ_SECONDS if self.is_timed else None

    @classmethod
    def from_code(cls, code: Code) -> "MatchRules":
        if (number := level_in(code)) is not None:
            level = load_level(cls.versioned_mode(), number)
            kind = str(Kind(cls.mode, cls.version, level=level.number))
            return cls(level, "journey", kind, code.seed)
        width, height = code.size(SIDES, N_("gems"))
        way = code.options(WAYS)[0] or "moves"
        gems = {(i % width, i // width): Piece(i, GEM) for i in range(width * height)}
        grid = Grid(width, height, bytes(width * height), gems)
        level = Level(grid, {}, MOVES if way == "moves" else None)
        kind = cls.kind_of((width, height), None if way == "moves" else way)
        return cls(level, way, kind, code.seed)

    @classmethod
    def from_board(cls, text: str) -> "MatchRules | None":
        if not text.lower().startswith(TYPED):
            return None
        grid, ice = notation.parse_board(text[len(TYPED) :])
        colours = max([FEWEST_COLOURS, *colours_of(grid.pieces).values()])
        rules = cls(Level(grid, ice, MOVES, colours), "moves", cls.kind_of((8, 8)), "0")
        rules.code = TYPED + "/".join(" ".join(row) for row in notation.board_tokens(grid, ice))
        rules.deal()  # refuses a board that cannot be played
        return rules

    @property
    def codes_with_same_deal(self) -> list[str]:
        if self.level.number or self.code.startswith(TYPED):
            return []
        size = self.level.grid.width, self.level.grid.height
        codes = (join(self.kind_of(size, way), self.seed) for way in (None, *WAYS[1:]))
        return [code for code in codes if code != self.code]

    def deal(self) -> tuple[MatchState, list[Step]]:
        level, random = self.level, Random.from_seed(self.seed)
        grid = self._dealt_grid(random)
        untouched = Tally(0, {}, level.ice)
        cascade = Cascade(grid, untouched, len(grid.pieces), level.colours, random)
        cascade.settle(grid.pieces)
        # Typed matches settle for no score.
        settling = [step._replace(events=()) for step in cascade.steps]
        cascade.score, cascade.steps = 0, [fall_in(grid.pieces, grid.height), *settling]
        if not cascade.ensure_move():
            raise BadInput(
                _("no move can ever exist on this board: no swap can line up three gems")
            )
        cascade.steps.append(Step(events=[cascade.tally]))
        return _outcome(cascade, "playing", 0)

    def _dealt_grid(self, random: Random) -> Grid:
        layout = self.level.grid
        undealt = notation.undealt_cells(layout)
        for _attempt in range(DEAL_ATTEMPTS):
            colours = colours_of(layout.pieces)
            fill(colours, undealt, self.level.colours, random)
            pieces = {c: p._replace(value=colours.get(c, 0)) for c, p in layout.pieces.items()}
            if not undealt or is_playable(pieces):
                break
        return layout.with_pieces(pieces)

    def parse_moves(self, text: str) -> list[str]:
        return notation.parse_moves(text)

    def advance(self, state: MatchState, move: str) -> tuple[MatchState, list[Step]]:
        origin, target = notation.move_cells(move)
        _check_swap(state.grid, origin, target)
        cascade, length, goals = self._cascade(state), state.length + 1, self.level.goals
        cascade.swap(origin, target)
        if goals and all(goal.progress(cascade.tally) == goal.target for goal in goals):
            cascade.finale(self.moves_left(length) or 0)
            return _outcome(cascade, "won", length)
        if self.moves_left(length) != 0 and cascade.ensure_move():
            return _outcome(cascade, "playing", length)
        if not goals:
            cascade.finale(0)
        return _outcome(cascade, "over", length)

    def expire(self, state: MatchState) -> tuple[MatchState, list[Step]]:
        cascade = self._cascade(state)
        cascade.finale(0)
        return _outcome(cascade, "over", state.length)

    def _cascade(self, state: MatchState) -> Cascade:
        random = Random(state.random)
        return Cascade(state.grid, state.tally, state.next_id, self.level.colours, random)

    def moves_left(self, length: int) -> int | None:
        return None if self.level.moves is None else self.level.moves - length

    def legal(self, state: MatchState) -> list[str]:
        swaps = legal_swaps(state.grid.pieces) if state.status == "playing" else ()
        return [notation.move_name(*swap) for swap in swaps]

    def score(self, state: MatchState) -> int:
        return state.tally.score

    def stars(self, state: MatchState, par: int) -> int:
        if self.level.goals and state.status != "won":
            return 0
        by_score = sum(state.tally.score >= needed for needed in self.level.stars)
        if not self.level.goals:
            return by_score
        spare = self.moves_left(state.length) or 0
        return 1 + max(by_score, sum(spare >= needed for needed in self.level.spares_for_stars))

    def suggest(self, state: MatchState) -> Search:
        yield Solution([best_move(self.level, state)])

    def solve(self, state: MatchState, seconds: float | None = None) -> Search:
        moves: list[str] = []
        while state.status == "playing" and len(moves) < (
            self.level.moves or BOT_MOVES_WHEN_ENDLESS
        ):
            moves.append(best_move(self.level, state))
            state, _ = self.play(state, moves[-1])
            yield None
        yield Solution(moves)

    def review(self, record: Record) -> Reviewing:
        from game.match.review import Judge

        state, moves = self.deal()[0], record.moves
        judge = Judge(self.level, state)
        for move in moves:
            before, (state, _steps) = state, self.play(state, move)
            judge.see(before, move, state)
            yield state.length / len(moves)
        return judge.review()

    def describe(self, state: MatchState) -> dict[str, object]:
        rows = [[state.grid.pieces.get(cell) for cell in row] for row in state.grid.rows()]
        return {
            "grid": [[piece and piece.value for piece in row] for row in rows],
            "kinds": [[piece and piece.type for piece in row] for row in rows],
            "ice": [[state.tally.ice.get(cell, 0) for cell in row] for row in state.grid.rows()],
            "moves_left": self.moves_left(state.length),
            "goals": [
                {
                    "kind": goal.type,
                    "colour": goal.colour or None,
                    "target": goal.target,
                    "progress": goal.progress(state.tally),
                }
                for goal in self.level.goals
            ],
        }

    def draw(self, state: MatchState) -> str:
        lines = [format_rows(notation.board_tokens(state.grid, state.tally.ice))]
        for goal in self.level.goals:
            name = f"colour {goal.colour}" if goal.colour else goal.type
            lines.append(f"goal: {name} {goal.progress(state.tally)}/{goal.target}")
        if self.level.moves:
            lines.append(f"moves left: {self.moves_left(state.length)}")
        return "\n".join(lines)


def _check_swap(grid: Grid, origin: Cell, target: Cell) -> None:
    for cell in origin, target:
        if cell not in grid.pieces:
            raise IllegalMove(
                _("it reaches a hole") if grid.contains(cell) else _("it is off the board")
            )
        if (kind := grid.pieces[cell].type) not in SWAPPABLE:
            raise IllegalMove(_(UNSWAPPABLE[kind]))
    if not can_swap(grid.pieces, colours_of(grid.pieces), origin, target):
        raise IllegalMove(_("the swap matches nothing"))


def _outcome(cascade: Cascade, status: Status, length: int) -> tuple[MatchState, list[Step]]:
    parts = cascade.tally, cascade.next_id, cascade.random.state
    return MatchState(cascade.grid, status, length, *parts), cascade.steps
