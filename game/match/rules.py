"""Match's rules: dealing and playing a game of Moves, Blitz or Zen, or a level of Journey."""

from collections.abc import Generator
from dataclasses import replace
from typing import ClassVar

from game.core.code import Code, join_code
from game.core.errors import BadInput
from game.core.fairness import MOST_STARS
from game.core.grid import BARE_FLOOR, Cell, Grid, Piece
from game.core.kind import Kind
from game.core.language import N_, _
from game.core.levels import level_names, level_number_in
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rng import Random
from game.core.rules import Rules, Status
from game.core.search import Search, Solution
from game.core.steps import Step, fall_in, floor_differences
from game.match import describing, notation, twists
from game.match.board import Board, first_state
from game.match.bot import Appraisal, look_one_move_ahead
from game.match.cascade import Cascade
from game.match.events import Explosion
from game.match.hiding import with_picture_hidden
from game.match.hits import Detonation
from game.match.level import FEWEST_COLOURS, MOST_COLOURS, Level
from game.match.level_files import load_level
from game.match.match1_pieces import MATCH1_TABLE
from game.match.match2_pieces import MATCH2_TABLE
from game.match.piece_types import GEM, PieceTable
from game.match.planner import plan
from game.match.runs import colours_of
from game.match.shuffle import dealt_grid
from game.match.state import MatchState
from game.match.swaps import Swap, check_swap, legal_moves

SIDES = range(5, 13)
"""The widths and heights that a code may ask for."""
VARIANTS = ("moves", "blitz", "zen")
"""The variants of free play. Moves is the default, and a printed code leaves it out."""
DASH = "dash"
"""The option for a game in which gems of one colour are collected, in any number of moves."""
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
    has_hidden_things = True
    table: ClassVar[PieceTable] = MATCH1_TABLE
    """This version's piece types."""
    free_play_colours: ClassVar[int] = MOST_COLOURS
    free_play_stars: ClassVar[tuple[int, ...]] = (1500, 4000, 6500)
    """The score for each star, in a game with no goals."""
    zen_level_step: ClassVar[int] = 1000
    """How many more points each of Zen's levels takes than the one before."""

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
            return cls(with_picture_hidden(level, code.seed), "journey", kind, code.seed)
        width, height = code.size(SIDES, N_("gems"))
        variant = code.options(VARIANTS)[0] or "moves"
        gems = {(i % width, i // width): Piece(i, GEM) for i in range(width * height)}
        grid = Grid(width, height, bytes(width * height), gems)
        moves = MOVE_LIMIT if variant == "moves" else None
        level = Level(cls.table, grid, moves, cls.free_play_colours, stars=cls.free_play_stars)
        return cls(level, variant, cls._free_play_kind(grid, variant), code.seed)

    @classmethod
    def from_board(cls, text: str) -> "MatchRules | None":
        if not text.lower().startswith(TYPED_PREFIX):
            return None
        grid = notation.parse_board(text[len(TYPED_PREFIX) :], cls.table)
        colours = max([FEWEST_COLOURS, *colours_of(grid.pieces).values()])
        level = Level(cls.table, grid, MOVE_LIMIT, colours, stars=cls.free_play_stars)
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
        if self.level.goals or self.code.startswith(TYPED_PREFIX):
            return []
        kinds = [self._free_play_kind(self.level.grid, variant) for variant in VARIANTS]
        return [join_code(kind, self.seed) for kind in kinds if kind != self.kind]

    def deal(self) -> tuple[MatchState, list[Step]]:
        random = Random.from_seed(self.seed)
        grid = dealt_grid(self.level, random)
        floor_changes = floor_differences(BARE_FLOOR, grid.floor)
        pouring = fall_in(grid.pieces, grid.height)
        steps = [pouring._replace(floor_changes=floor_changes, cover=grid.cover)]

        # Matches that were typed into the board are cleared with no events, and for no score.
        settling = self._cascade_from(first_state(grid, random))
        settling.fall()
        settling.settle(settling.board.pieces)
        steps += [step._replace(events=()) for step in settling.steps]
        settled = settling.state("playing", length=0)

        cascade = self._cascade_from(replace(settled, tally=replace(settled.tally, score=0)))
        if not cascade.ensure_move():
            raise BadInput(
                _("no move can ever exist on this board: no swap can line up three gems")
            )
        cascade.take_aim()
        steps += cascade.steps
        steps.append(Step(events=[cascade.board.tally]))
        return cascade.state("playing", length=0), steps

    def parse_moves(self, text: str) -> list[str]:
        return notation.parse_moves(text, self.table)

    def advance(self, state: MatchState, move: str) -> tuple[MatchState, list[Step]]:
        origin, target = notation.move_cells(move)
        check_swap(state.grid, origin, target, self.table)
        cascade = self._cascade_from(state)
        length = state.length + 1
        cascade.resolve_move(origin, target, length)
        return self._conclude(cascade, length)

    def smash(self, state: MatchState, cell: Cell) -> tuple[MatchState, list[Step]]:
        """A move in which a hammer hits a cell and all those round it. Nothing acts after it."""
        cascade = self._cascade_from(state)
        cascade.clear(detonation=Detonation("move", (), [[Explosion(cell, radius=1, colour=0)]]))
        cascade.settle(cascade.fall())
        return self._conclude(cascade, state.length + 1)

    def _conclude(self, cascade: Cascade, length: int) -> tuple[MatchState, list[Step]]:
        """End the game if a move's cascade has ended it, or else make ready for the next move."""
        moves_left = self.moves_left(length)
        has_ended = moves_left == 0 or self.level.is_won(cascade.board.tally)
        goes_on = not has_ended and cascade.ensure_move()
        status: Status
        if self.level.is_won(cascade.board.tally):  # Making room for a move can take a last cloud.
            status = "won"
            cascade.finale(spare_moves=moves_left or 0)
        elif goes_on:
            status = "playing"
            cascade.take_aim()
        else:
            status = "over"
            if not self.level.goals:
                cascade.finale(spare_moves=0)
        return cascade.state(status, length), cascade.steps

    def expire(self, state: MatchState) -> tuple[MatchState, list[Step]]:
        cascade = self._cascade_from(state)
        cascade.finale(spare_moves=0)
        return cascade.state("over", state.length), cascade.steps

    def _cascade_from(self, state: MatchState) -> Cascade:
        """A new cascade that starts from a state, and goes on with that state's generator."""
        return Cascade(Board(self.level, state), state.aims)

    def moves_left(self, length: int) -> int | None:
        """How many moves remain after `length` have been made, or None if there is no limit."""
        if self.level.moves is None:
            return None
        return self.level.moves - length

    def legal(self, state: MatchState) -> list[str]:
        if state.status != "playing":
            return []
        return [notation.move_name(*swap) for swap in legal_moves(state.grid, self.table)]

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

    def stars_in_reach(self, state: MatchState, par: int) -> int:
        """Stars that a score can earn stay in reach to the end, since a score only rises."""
        return MOST_STARS if self.level.stars else super().stars_in_reach(state, par)

    def appraise(self, state: MatchState, including: Swap | None = None) -> Appraisal:
        """What the moves that this version's bot considers are worth to it, and `including`."""
        return look_one_move_ahead(self.level, state, including)

    def bots_move(self, state: MatchState) -> Generator[None, None, str]:
        """A search for the move that is worth the most to the bot. Of equals, the first."""
        worths = yield from self.appraise(state)
        return notation.move_name(*max(worths, key=lambda move: worths[move]))

    def suggest(self, state: MatchState) -> Search:
        yield Solution([(yield from self.bots_move(state))])

    def solve(self, state: MatchState, seconds: float | None = None) -> Search:
        """The bot's game from this state. It need not be a win."""
        most_moves = self.level.moves or BOT_MOVES_WHEN_ENDLESS
        moves: list[str] = []
        while state.status == "playing" and len(moves) < most_moves:
            moves.append((yield from self.bots_move(state)))
            state, _steps = self.play(state, moves[-1])
        yield Solution(moves)

    def review(self, record: Record) -> Reviewing:
        """Compare each move with the bot's."""
        from game.match.review import review_game

        return review_game(self, record.moves)

    def describe(self, state: MatchState) -> dict[str, object]:
        return describing.as_json(self.level, state, self.moves_left(state.length))

    def draw(self, state: MatchState) -> str:
        return describing.as_text(self.level, state, self.moves_left(state.length))


class Match2Rules(MatchRules):
    """One game of `match2`. Its table makes all the difference to play, and its bot plans."""

    version = 2
    option_names = (*VARIANTS, DASH, *twists.TWISTS, *level_names(60))
    table = MATCH2_TABLE
    free_play_colours = 6
    free_play_stars = (2500, 7000, 13000)
    zen_level_step = 2000  # A move scores twice what it does in `match1`.

    @classmethod
    def from_code(cls, code: Code) -> MatchRules:
        if DASH in code.words:
            size = code.size(SIDES, N_("gems"))
            code.options([DASH, *twists.TWISTS, *VARIANTS])
            level = twists.dash_level(size, Random.from_seed(code.seed))
            return cls(level, "journey", cls.kind_of(size, DASH), code.seed)
        if not twists.TWISTS.keys() & code.words:
            return super().from_code(code)
        size = code.size(range(twists.SMALLEST_SIDE, SIDES.stop), N_("gems"))
        (twist,) = code.options([*twists.TWISTS, *VARIANTS])
        level = twists.twisted_level(
            twists.recipe_for(str(twist), size), Random.from_seed(code.seed)
        )
        return cls(level, "journey", cls.kind_of(size, twist), code.seed)

    def appraise(self, state: MatchState, including: Swap | None = None) -> Appraisal:
        return plan(self.level, state, including)
