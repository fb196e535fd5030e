"""The one contract that a puzzle fulfils: pure functions over an immutable state."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from game.core.code import Code
from game.core.errors import BadInput, IllegalMove
from game.core.grid import Grid, Size
from game.core.kind import Kind
from game.core.language import _
from game.core.record import Record
from game.core.review import Reviewing, review_of_ways
from game.core.search import Search, Solution, best_solution
from game.core.stage import Stage, Teaching
from game.core.steps import Step

Status = Literal["playing", "won", "over"]


@dataclass(frozen=True, slots=True)
class State:
    grid: Grid
    status: Status
    length: int
    """Single moves made so far."""


S = TypeVar("S", bound=State)


class Rules(ABC, Generic[S]):
    """One game: a puzzle with its options and its seed, or with a typed board."""

    mode: ClassVar[str]
    version: ClassVar[int]
    option_names: ClassVar[Sequence[str]] = ()

    kind: str
    """The code without its seed. With a new seed it gives another game like this one."""
    code: str
    picture: str | None = None
    """A level's own, which it shows whatever the player has chosen."""
    time_limit: float | None = None
    takes_photo = False
    """The player's own photo can be its picture."""
    has_par = True
    has_method = False
    has_one_board = False
    """Every seed gives the same puzzle, so there is no other board to offer."""
    is_timed = False
    """Played against the clock, so the board is hidden whenever that stops."""
    deals_slowly = False
    """Too slowly for one frame. Dealing is safe from a thread, and is quick the second time."""

    @classmethod
    @abstractmethod
    def from_code(cls, code: Code) -> "Rules[S]": ...

    @classmethod
    def from_board(cls, text: str) -> "Rules[S] | None":
        """The game that starts from a typed board; None if the text is not this puzzle's."""
        return None

    @abstractmethod
    def deal(self) -> tuple[S, list[Step]]:
        """The first state, and the steps that make its grid from an empty one."""

    @abstractmethod
    def parse_moves(self, text: str) -> list[str]:
        """Single moves in their printed form. Raises MalformedMove."""

    @abstractmethod
    def advance(self, state: S, move: str) -> tuple[S, list[Step]]:
        """Resolve one parsed move of a game that is still going. Raises IllegalMove."""

    @abstractmethod
    def legal(self, state: S) -> list[str]: ...

    @abstractmethod
    def stars(self, state: S, par: int) -> int: ...

    @abstractmethod
    def solve(self, state: S, seconds: float | None = None) -> Search:
        """Without `seconds`, a fixed amount of search that is the same on every machine."""

    @abstractmethod
    def describe(self, state: S) -> dict[str, object]:
        """`grid`, and any keys of the puzzle's own, for JSON."""

    @abstractmethod
    def draw(self, state: S) -> str:
        """The board as text."""

    @classmethod
    def kind_of(cls, size: Size, *options: str | None) -> str:
        """Each version names its own games, so a later one never gets an earlier one's codes."""
        return str(Kind(cls.mode, cls.version, size).with_options(*options))

    @classmethod
    def versioned_mode(cls) -> str:
        """The first part of this version's codes, such as `match1`."""
        return f"{cls.mode}{cls.version}"

    @property
    def is_secret(self) -> bool:
        """Whether seeing the board before the game begins would be unfair, or would spoil it."""
        return self.is_timed

    @property
    def typed_kind(self) -> Kind:
        kind = Kind.parse(self.kind)
        assert kind, self.kind
        return kind

    @property
    def category(self) -> str:
        """What its saves and records are filed under: its kind, or a typed board itself."""
        return self.kind if self.code.startswith(self.kind) else self.code

    @property
    def codes_with_same_deal(self) -> list[str]:
        """The other codes that deal this same board, so that playing one gives it away."""
        return []

    def play(self, state: S, move: str) -> tuple[S, list[Step]]:
        try:
            if state.status != "playing":
                raise IllegalMove(_("the game has already ended"))
            return self.advance(state, move)
        except IllegalMove as error:
            raise IllegalMove(
                _("move {} ({}) is illegal: {}").format(state.length + 1, move, error)
            ) from None

    def after(self, state: S, moves: Iterable[str]) -> S:
        for move in moves:
            state, _ = self.play(state, move)
        return state

    def check_notation(self, state: S, moves: Sequence[str]) -> None:
        """Raise IllegalMove, with advice, if typed moves only work in another common notation."""

    def score(self, state: S) -> int | None:
        return None

    def suggest(self, state: S) -> Search:
        """Moves for a hint. The first solution is the one used."""
        return self.solve(state)

    def teach(self, state: S, begun: Stage | None = None) -> Teaching:
        """A solution by a method that a person can learn, if `has_method`."""
        raise BadInput(
            _("there is no human method for {}; it is for classic Slide").format(self.kind)
        )

    def review(self, record: Record) -> Reviewing:
        """This solves every position afresh, so it suits only a puzzle whose solver is instant."""
        state, ways = self.deal()[0], []
        for move in [*(moves := record.moves), None]:
            ways.append(
                best_solution(self.solve(state)) if state.status != "won" else Solution([], True)
            )
            state = self.play(state, move)[0] if move else state
            yield len(ways) / (len(moves) + 1)
        return review_of_ways(ways)

    def footprint(self, state: S) -> Hashable:
        """What a ghost in this position gives away. None if the player cannot see its way."""
        return None

    def prepare(self) -> None:
        """Load what a search needs. It may be slow, and is safe to call from a thread."""

    def expire(self, state: S) -> tuple[S, list[Step]]:
        """End a game whose `time_limit` has run out."""
        raise NotImplementedError(f"{self.code} has no time limit")


AnyRules = Rules[Any]
