"""The rules of a beacon: three boards on one lamp."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from game.core.code import Code, join_code
from game.core.errors import BadInput, quoted
from game.core.kind import Kind
from game.core.language import _
from game.core.levels import level_names, level_number_in
from game.core.rules import AnyRules, LegInPlay, Status
from game.core.search import Search
from game.core.steps import Step
from game.core.trail import WORLD_COUNT
from game.relay import notation
from game.relay.beacons import load_beacon
from game.relay.flight.rules import FlightRules
from game.relay.legs import BONUS_OIL, Course, Leg, PlayedLeg
from game.relay.puzzle import FLIGHT
from game.relay.rules import RelayRules
from game.relay.state import RelayState


class BeaconRules(RelayRules[RelayState]):
    """One deal of a beacon. It is won with its last leg, and lost when the oil is gone.

    The move that wins a leg also deals the next, so there is always one board in play.
    """

    option_names = (*level_names(WORLD_COUNT), *FLIGHT.options)

    def __init__(self, number: int, seed: str) -> None:
        self.beacon = load_beacon(self.versioned_mode(), number)
        self.seed = seed
        self.kind = str(Kind(self.mode, self.version, level=number))
        self.code = join_code(self.kind, seed)
        self.picture = self.beacon.lens.picture

    @classmethod
    def from_code(cls, code: Code) -> AnyRules:
        """The rules of the beacon, or of the flight, that a `relay1` code names."""
        if code.words == FLIGHT.options:
            return FlightRules(code.seed)
        number = level_number_in(code)
        if number is None:
            message = _("the code has {} where flight or a level such as level1 belongs")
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

    def advance(self, state: RelayState, move: str) -> tuple[RelayState, list[Step]]:
        leg = self.legs[state.leg]
        notation.check_is_move_of(leg.rules, move)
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
        rules = self.legs[state.leg].rules
        return LegInPlay(rules, state.leg, start, rules.play)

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

    def legs_to_review(self, moves: Sequence[str], states: Sequence[RelayState]) -> list[PlayedLeg]:
        played = []
        start = 0
        for number, before_moves in groupby(states[:-1], key=lambda state: state.leg):
            end = start + len(list(before_moves))
            played.append(PlayedLeg(self.legs[number], start, moves[start:end]))
            start = end
        return played

    def draw(self, state: RelayState) -> str:
        rules = self.legs[state.leg].rules
        lamp = f"board {state.leg + 1} of {len(self.legs)}: {rules.mode}; oil: {state.oil}"
        return f"{rules.draw(state.board)}\n{lamp}"
