"""The contract that every puzzle's rules fulfil: pure functions over an immutable state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from game.core.code import Code
from game.core.errors import BadInput, IllegalMove
from game.core.grid import Grid, Size
from game.core.kind import Kind
from game.core.language import _
from game.core.record import Record
from game.core.review import Reviewing, review_from_routes
from game.core.search import Search, Solution, best_solution
from game.core.stage import Stage, Teaching
from game.core.steps import Step

Status = Literal["playing", "won", "over"]
"""How a game stands. "over" is any end but a win, such as running out of moves or of time."""


@dataclass(frozen=True, slots=True)
class State:
    """A game at one moment. A state never changes: a move makes a new one.

    A puzzle that needs more, such as a score or its random generator's state, adds fields in a
    frozen subclass.
    """

    grid: Grid
    status: Status
    length: int
    """How many single moves have been made so far."""


S = TypeVar("S", bound=State)


class LegInPlay(NamedTuple):
    """The board that a relay has reached."""

    rules: "AnyRules"
    number: int
    """How many legs came before it."""
    start: int
    """How many moves the relay had had when it began."""
    play: Callable[[Any, str], tuple[Any, list[Step]]]
    """Makes one of the relay's moves on this board. It knows any tools, as `rules` does not."""
    end: int | None = None
    """How many moves the relay had had when it left the board, if it is now between two."""


class Rules(ABC, Generic[S]):
    """The rules of one game: a puzzle with its options and its seed, or with a typed board.

    Subclass it once for each rules version, and list the classes in `Puzzle.rules_versions`. The
    catalog makes an instance from a code, and a `Session` plays it.

    An instance holds nothing that changes during play. The same state and move must always have
    the same result, since saves, undo and replays all work by playing the moves again. So take
    all chance from `game.core.rng`, and never change a version once it is released.
    """

    # What a subclass must give

    mode: ClassVar[str]
    """The puzzle's name in codes and JSON, in lower-case letters only: `slide`."""
    version: ClassVar[int]
    """The rules version, from 1. A change to the deal, moves or scoring needs a new one."""
    kind: str
    """The code without its seed. With a new seed, it deals another game like this one.

    Set it in `__init__`, with `kind_of`. Bests and the game in progress are kept for each kind.
    """
    code: str
    """The text from which `catalog.open_game` makes this same game, and which records store.

    Set it in `__init__`: to `join_code(self.kind, seed)`, or to a typed board's text.
    """

    @classmethod
    @abstractmethod
    def from_code(cls, code: Code) -> "Rules[S]":
        """The game that a code names. Raises BadInput if the code names none.

        The catalog calls it. Read the parts with `code.size`, `code.options` and `code.seed`,
        which check them. Menus call it often, so leave slow work to `deal`.
        """

    @abstractmethod
    def deal(self) -> tuple[S, list[Step]]:
        """The first state, and the steps that make its grid from an empty one.

        Each new `Session` calls it, and it must return the same every time. For the steps, one
        `game.core.steps.fall_in` will do.
        """

    @abstractmethod
    def parse_moves(self, text: str) -> list[str]:
        """The single moves in a text, each in its printed form. Raises MalformedMove.

        It reads typed moves and files. Be lenient about case and spacing, and accept printed moves
        that are joined by spaces. Check only the notation: `advance` decides what is legal.
        """

    @abstractmethod
    def advance(self, state: S, move: str) -> tuple[S, list[Step]]:
        """The state after one parsed move, and the steps that show it. Raises IllegalMove.

        `play` calls it, only while the game is going. Add 1 to `length`, and set `status` if the
        move ends the game. The steps, applied to the old grid, must make the new one.
        """

    @abstractmethod
    def legal(self, state: S) -> list[str]:
        """The moves that can be made, in their printed form. A game that has ended has none.

        The command line prints them, and previews play them. A game that is still going must
        have at least one.
        """

    @abstractmethod
    def stars(self, state: S, par: int) -> int:
        """The stars, from 0 to 3, that a game has earned by ending in this state.

        `Session.stars` calls it, for a loss too. `par` is 0 if the game has none. As a rule, any
        win earns one star, and a win near par earns three.
        """

    @abstractmethod
    def solve(self, state: S, seconds: float | None = None) -> Search:
        """Search from this state, yielding each better `Solution`. It must yield at least one.

        Par, hints, reviews and `gridfall solve` all use it. The window runs it between frames, so
        a slow search yields None every millisecond or so. An instant one need only yield its
        answer. `seconds` is how long the caller will wait. Without it, do a fixed amount of work,
        so that par is the same on every machine.

        It may ignore a limit on moves, since callers stop where the game ends. The default
        `review` also asks it about the state in which a game was lost.
        """

    @abstractmethod
    def describe(self, state: S) -> dict[str, object]:
        """The state for the command line's JSON: `grid`, and any keys of the puzzle's own.

        Use only values that JSON can hold. As a rule, `grid` is a list of rows.
        """

    @abstractmethod
    def draw(self, state: S) -> str:
        """The board as text, which `gridfall show` prints. As a rule, each row is a line."""

    # What a subclass may give

    option_names: ClassVar[Sequence[str]] = ()
    """Every option that a code can have. The catalog refuses a code with one for its seed."""
    picture: str | None = None
    """The name of a level's own picture, which is shown whatever the player has chosen."""
    takes_photo = False
    """Whether the game's picture can be the player's own photo, so that a file may carry one."""
    is_timed = False
    """Whether the game is played against the clock. Its board is then hidden when that stops."""
    time_limit: float | None = None
    """The seconds after which the session calls `expire`. Undo and hints are off if it is set.

    Set `is_timed` with it.
    """
    has_par = True
    """Whether the length of `solve`'s solution is the game's par. Turn it off if score counts."""
    counted_moves: ClassVar[str | None] = None
    """What the moves that count toward par are called in JSON, if some are free: `slides`.

    Override `is_counted` and `counted_length` with it.
    """
    has_undo = True
    """Whether a turn can be taken back."""
    has_hidden_things = False
    """Whether a move shows what was hidden, such as refills or a maze in fog.

    In a level, undo then costs the third star, and a restart deals a new board if there is one.
    """
    has_method = False
    """Whether `teach` and `review_by_method` work for this game, so that hints go by stages."""
    has_one_board = False
    """Whether every seed deals the same board, so that the menus have no other to offer."""
    deals_slowly = False
    """Whether `deal` takes longer than a frame, so that the window must call it from a thread.

    If so, `deal` must be safe there, and must cache its work so as to be quick the second time.
    """

    @classmethod
    def from_board(cls, text: str) -> "Rules[S] | None":
        """The game that starts from a typed board, or None if the text is not this puzzle's.

        The catalog offers any text that is no code to each puzzle's first version in turn. Raise
        BadInput only for a board that is clearly this puzzle's, but is wrong.
        """
        return None

    @property
    def is_secret(self) -> bool:
        """Whether seeing the board before the game begins would be unfair, or would spoil it.

        The options screen does not preview a secret deal.
        """
        return self.is_timed

    @property
    def codes_with_same_deal(self) -> list[str]:
        """The other codes that deal this same board. List any that differ only by an option.

        If the player has played one of them, this game is marked as assisted.
        """
        return []

    @property
    def scramble(self) -> str:
        """The deal as a typed board, for the table of results, or "" to leave its cell empty.

        It is asked of every result, so it must be quick.
        """
        return ""

    def check_notation(self, state: S, moves: Sequence[str]) -> None:
        """Raise IllegalMove, with advice, if typed moves only work in another common notation.

        It is called before typed moves or a file's moves are played. Few puzzles need it.
        """

    def is_counted(self, move: str) -> bool:
        """Whether a move counts toward par, bests and the figures that the player is shown."""
        return True

    def counted_length(self, state: S) -> int:
        """How many of the moves that led to a state count."""
        return state.length

    def score(self, state: S) -> int | None:
        """The score so far, or None if the puzzle is judged by moves and time.

        Results store it, and the higher wins a race. Return a number for all states or for none.
        """
        return None

    def tie_break(self, state: S) -> int:
        """What decides a race between equal scores. The higher wins."""
        return 0

    def stars_in_reach(self, state: S, par: int) -> int:
        """The most stars that a game which is still going can earn. The HUD of a level shows them.

        By default they are those for winning with the next move.
        """
        return self.stars(replace(state, status="won", length=state.length + 1), par)

    def leg_in_play(self, state: S) -> LegInPlay | None:
        """The board that is being played, if the game is a relay of other puzzles' boards."""
        return None

    def one_turn_of(self, state: S, moves: Sequence[str]) -> Sequence[str]:
        """As many of a gesture's moves as belong in one turn. By default that is all of them."""
        return moves

    def suggest(self, state: S) -> Search:
        """Search for a hint. The coach takes the first solution, and stops the search.

        Override it if `solve` is slow to find its first solution, or if that one is poor.
        """
        return self.solve(state)

    def teach(self, state: S, begun: Stage | None = None) -> Teaching:
        """The stages of a solution by a method that a person can learn. Set `has_method` with it.

        The coach and the command line call it. `begun` is the stage that the player was last
        shown: go on with it if it still applies, so that the advice does not flit about.
        """
        raise BadInput(
            _("there is no human method for {}; it is for classic Slide").format(self.kind)
        )

    def review(self, record: Record) -> Reviewing:
        """Find where a game lost ground, for the review screen and `gridfall review`.

        The default solves every state afresh, so override it unless `solve` is instant.
        """
        moves = record.moves
        state_count = len(moves) + 1
        state, _steps = self.deal()
        routes = [_best_route(self, state)]
        yield 1 / state_count
        for move in moves:
            state, _steps = self.play(state, move)
            routes.append(_best_route(self, state))
            yield len(routes) / state_count
        return review_from_routes(routes)

    def review_by_method(self, record: Record) -> Reviewing:
        """Find where a game lost ground by the measure of `teach`. Set `has_method` with it.

        The review screen uses it for a player whose hints follow the method.
        """
        raise NotImplementedError(f"{self.code} has no method")

    def footprint(self, state: S) -> Hashable:
        """What a ghost in this state gives away, such as its cell. None if it gives nothing away.

        A `Race` compares footprints, and marks a player who keeps following the ghost's as
        assisted. Override it if the player can see the ghost's moves and copy them.
        """
        return None

    def prepare(self) -> None:
        """Load what a search needs, such as a large table. It is called before searching.

        It may be slow. The window calls it from a thread, so it must be safe there.
        """

    def expire(self, state: S) -> tuple[S, list[Step]]:
        """The ended state of a game whose time has run out, and the steps that show it.

        `Session.tick` calls it. Only a game with a `time_limit` needs it.
        """
        raise NotImplementedError(f"{self.code} has no time limit")

    # What is given to a subclass, and to its callers

    @classmethod
    def kind_of(cls, size: Size, *options: str | None) -> str:
        """This version's kind with that size and those options. An option of None is left out.

        Each version names its own games, so a later one never gets an earlier one's codes.
        """
        return str(Kind(cls.mode, cls.version, size).with_options(*options))

    @classmethod
    def versioned_mode(cls) -> str:
        """The first part of this version's codes, such as `match1`."""
        return f"{cls.mode}{cls.version}"

    @property
    def typed_kind(self) -> Kind:
        """The game's `kind` as a `Kind`, from which its size, options and level can be read."""
        kind = Kind.parse(self.kind)
        assert kind, self.kind
        return kind

    @property
    def category(self) -> str:
        """What the game's saves and results are filed under: its kind, or a typed board's text."""
        return self.kind if self.code.startswith(self.kind) else self.code

    def play(self, state: S, move: str) -> tuple[S, list[Step]]:
        """The state after one parsed move, and its steps. Callers use this, and not `advance`.

        Raises IllegalMove, with the move's number, if it is refused or the game has ended.
        """
        try:
            if state.status != "playing":
                raise IllegalMove(_("the game has already ended"))
            return self.advance(state, move)
        except IllegalMove as error:
            message = _("move {} ({}) is illegal: {}")
            raise IllegalMove(message.format(state.length + 1, move, error)) from None

    def count(self, moves: Iterable[str]) -> int:
        """How many of these moves count toward par."""
        return sum(map(self.is_counted, moves))

    def after(self, state: S, moves: Iterable[str]) -> S:
        """The state after all those parsed moves. Raises IllegalMove."""
        for move in moves:
            state, _steps = self.play(state, move)
        return state

    def states_along(self, state: S, moves: Iterable[str]) -> Iterator[S]:
        """The state after each of a solver's moves, until they run out or the game ends."""
        for move in moves:
            if state.status != "playing":
                return
            state, _steps = self.play(state, move)
            yield state


AnyRules = Rules[Any]
"""The rules of any puzzle, for shared code that does not look inside its states."""


def _best_route(rules: Rules[S], state: S) -> Solution:
    """The solver's best solution from that state. A won state's has no moves."""
    if state.status == "won":
        return Solution([], optimal=True)
    return best_solution(rules.solve(state))
