"""What the rules of all relays share. They keep the lamp, and leave each move to its puzzle."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from game.core.record import Record
from game.core.review import Reviewing
from game.core.rules import LegInPlay, Rules
from game.core.search import Search, Solution
from game.relay import notation
from game.relay.legs import PlayedLeg
from game.relay.review import review_legs
from game.relay.state import RelayState

S = TypeVar("S", bound=RelayState)


class RelayRules(Rules[S]):
    """The base of `BeaconRules` and `FlightRules`, which say what boards come and what they pay."""

    mode = "relay"
    version = 1
    has_par = False
    has_undo = False
    has_hidden_things = True

    @abstractmethod
    def leg_in_play(self, state: S) -> LegInPlay: ...

    @abstractmethod
    def legs_to_review(self, moves: Sequence[str], states: Sequence[S]) -> list[PlayedLeg]:
        """The legs that a review looks at. `states` has the first, and that after each move."""

    def parse_moves(self, text: str) -> list[str]:
        return notation.parse_moves(text)

    def one_turn_of(self, state: S, moves: Sequence[str]) -> Sequence[str]:
        """The first of those moves, as far as the leg or the oil lasts. Raises IllegalMove.

        A puzzle's controls know nothing of either, so their gesture may run past the end.
        """
        for count, reached in enumerate(self.states_along(state, moves), 1):
            if reached.status != "playing" or reached.legs_finished != state.legs_finished:
                return moves[:count]
        return moves

    def score(self, state: S) -> int:
        return state.legs_finished

    def tie_break(self, state: S) -> int:
        return state.oil

    def solve(self, state: S, seconds: float | None = None) -> Search:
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
        moves = record.moves
        states = [self.deal()[0]]
        for state in self.states_along(states[0], moves):
            states.append(state)
            yield 0
        oil = [state.oil for state in states]
        return (yield from review_legs(self.legs_to_review(moves, states), oil))

    def describe(self, state: S) -> dict[str, object]:
        rules = self.leg_in_play(state).rules
        return rules.describe(state.board) | {"oil": state.oil, "board": rules.mode}
