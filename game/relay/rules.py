"""The rules of a relay. They keep the lamp, and leave each move to the puzzle in play."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from game.core.code import Code, join_code
from game.core.errors import BadInput, IllegalMove, MalformedMove, quoted
from game.core.kind import Kind
from game.core.language import _
from game.core.levels import level_names, level_number_in
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rules import LegInPlay, Rules, Status
from game.core.search import Search, Solution
from game.core.steps import Step
from game.core.trail import WORLD_COUNT
from game.relay import notation
from game.relay.beacons import load_beacon
from game.relay.legs import BONUS_OIL, Course, Leg
from game.relay.review import review_legs
from game.relay.state import RelayState


class RelayRules(Rules[RelayState]):
    """One deal of a beacon. It is won with its last leg, and lost when the oil is gone.

    The move that wins a leg also deals the next, so there is always one board in play.
    """

    mode = "relay"
    version = 1
    option_names = level_names(WORLD_COUNT)
    has_par = False
    has_undo = False
    has_hidden_things = True

    def __init__(self, number: int, seed: str) -> None:
        self.beacon = load_beacon(self.versioned_mode(), number)
        self.seed = seed
        self.kind = str(Kind(self.mode, self.version, level=number))
        self.code = join_code(self.kind, seed)
        self.picture = self.beacon.lens.picture

    @classmethod
    def from_code(cls, code: Code) -> "RelayRules":
        number = level_number_in(code)
        if number is None:
            message = _("the code has {} where a level such as level1 belongs")
            raise BadInput(message.format(quoted(code.words[0])))
        return cls(number, code.seed)

    @cached_property
    def course(self) -> Course:
        return self.beacon.deal(self.seed)

    @property
    def legs(self) -> tuple[Leg, ...]:
        return self.course.legs

    def deal(self) -> tuple[RelayState, list[Step]]:
        board, steps = self.legs[0].rules.deal()
        return RelayState(board.grid, "playing", 0, self.course.oil, 0, board), steps

    def parse_moves(self, text: str) -> list[str]:
        return notation.parse_moves(text)

    def advance(self, state: RelayState, move: str) -> tuple[RelayState, list[Step]]:
        leg = self.legs[state.leg]
        _check_notation(leg, move)
        board, steps = leg.rules.advance(state.board, move)
        oil = max(0, state.oil - leg.oil_per_move)
        if board.status == "won" and board.length <= leg.bonus_moves:
            oil += BONUS_OIL

        number = state.leg
        status: Status = "playing"
        if board.status == "won" and number == len(self.legs) - 1:
            status = "won"
        elif board.status == "over" or not oil:
            status = "over"
        elif board.status == "won":
            number += 1
            board, deal_steps = self.legs[number].rules.deal()
            steps = [*steps, Step(new_board=board.grid.with_pieces({})), *deal_steps]
        return RelayState(board.grid, status, state.length + 1, oil, number, board), steps

    def legal(self, state: RelayState) -> list[str]:
        if state.status != "playing":
            return []
        return self.legs[state.leg].rules.legal(state.board)

    def leg_in_play(self, state: RelayState) -> LegInPlay:
        start = state.length - state.board.length
        return LegInPlay(self.legs[state.leg].rules, state.leg, start)

    def one_turn_of(self, state: RelayState, moves: Sequence[str]) -> Sequence[str]:
        """The first of those moves, as far as the leg or the oil lasts. Raises IllegalMove.

        A puzzle's controls know nothing of either, so their gesture may run past the end.
        """
        for count, reached in enumerate(self.states_along(state, moves), 1):
            if reached.status != "playing" or reached.leg != state.leg:
                return moves[:count]
        return moves

    def score(self, state: RelayState) -> int:
        return state.legs_finished

    def tie_break(self, state: RelayState) -> int:
        return state.oil

    def stars(self, state: RelayState, par: int) -> int:
        return self._stars_for(state.oil) if state.status == "won" else 0

    def stars_in_reach(self, state: RelayState, par: int) -> int:
        """The stars for winning every leg from here in the fewest moves, with its bonus."""
        oil = state.oil
        made = state.board.length
        for leg in self.legs[state.leg :]:
            oil -= leg.oil_per_move * max(1, leg.fewest_moves - made)
            if made < leg.bonus_moves:
                oil += BONUS_OIL
            made = 0
        return self._stars_for(oil)

    def _stars_for(self, oil: int) -> int:
        return 1 + sum(oil >= needed for needed in self.beacon.spares_for_stars)

    def prepare(self) -> None:
        for leg in self.legs:
            leg.rules.prepare()

    def suggest(self, state: RelayState) -> Search:
        return self.legs[state.leg].rules.suggest(state.board)

    def solve(self, state: RelayState, seconds: float | None = None) -> Search:
        """A game that follows each puzzle's hints, which see no refill. It need not be a win."""
        moves: list[str] = []
        while state.status == "playing":
            for hint in self.suggest(state):
                if hint:
                    turn = self.one_turn_of(state, hint.moves)
                    moves += turn
                    state = self.after(state, turn)
                    break
                yield None
        yield Solution(moves)

    def review(self, record: Record) -> Reviewing:
        return review_legs(self.legs, record.moves, self._oil_along(record))

    def _oil_along(self, record: Record) -> list[int]:
        """The oil at the start of a game, and after each of its moves."""
        first, _steps = self.deal()
        return [first.oil, *(state.oil for state in self.states_along(first, record.moves))]

    def describe(self, state: RelayState) -> dict[str, object]:
        rules = self.legs[state.leg].rules
        return rules.describe(state.board) | {"oil": state.oil, "board": rules.mode}

    def draw(self, state: RelayState) -> str:
        rules = self.legs[state.leg].rules
        lamp = f"board {state.leg + 1} of {len(self.legs)}: {rules.mode}; oil: {state.oil}"
        return f"{rules.draw(state.board)}\n{lamp}"


def _check_notation(leg: Leg, move: str) -> None:
    """Raise IllegalMove if a move is another puzzle's, and not one that this leg's can read."""
    with suppress(MalformedMove):
        if leg.rules.parse_moves(move) == [move]:
            return
    raise IllegalMove(_("it is no move in {}, which is the board in play").format(leg.rules.mode))
