"""The rules of Night flight: which moves can be made, on a board and between two."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from game.core.code import Code, join_code
from game.core.errors import IllegalMove
from game.core.language import _
from game.core.rng import Random
from game.core.rules import LegInPlay
from game.core.search import Search, Solution
from game.core.steps import Step
from game.relay.flight import perch, playing, tools
from game.relay.flight.lamp import Lamp
from game.relay.flight.routes import draw_routes
from game.relay.flight.state import FlightState, Perch
from game.relay.legs import PlayedLeg
from game.relay.puzzle import FLIGHT
from game.relay.rules import RelayRules

FIRST_OIL = 120
BOARDS_FOR_STARS = (5, 10, 15)
BOARDS_REVIEWED = 3


class FlightRules(RelayRules[FlightState]):
    """One flight. It is never won: it ends when the oil is gone, and scores the boards flown.

    A finished board stays the relay's board while a gift and a route are chosen. The move that
    chooses the route deals the next.
    """

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.kind = str(FLIGHT)
        self.code = join_code(self.kind, seed)

    @classmethod
    def from_code(cls, code: Code) -> "FlightRules":
        return cls(code.seed)

    def deal(self) -> tuple[FlightState, list[Step]]:
        route, _other = draw_routes(0, Random.from_seed(self.seed))
        return playing.begin_board(self.seed, route, FIRST_OIL, Lamp(), way=(), length=0)

    def advance(self, state: FlightState, move: str) -> tuple[FlightState, list[Step]]:
        state = replace(state, length=state.length + 1)
        if state.perch:
            return self._choose(state, state.perch, move)
        if move == "kite":
            if state.visit.route.is_set_piece:
                raise IllegalMove(_("no kite flies over a set piece"))
            return playing.fly_over(self.seed, _with_tool_spent(state, move)), []
        rules = state.visit.leg.rules
        if tools.is_use_of_tool(rules, move):
            state = _with_tool_spent(state, tools.BOARD_TOOLS[rules.mode].name)
        return playing.make_move(self.seed, state, move)

    def _choose(
        self, state: FlightState, offer: Perch, move: str
    ) -> tuple[FlightState, list[Step]]:
        """Take a gift, roll the dice, or fly on. Raises IllegalMove."""
        if move == "dice":
            state = _with_tool_spent(state, move)
            rolled = perch.rolled_again(offer, self.seed, len(state.way), state.lamp)
            return replace(state, perch=rolled), []
        if lamp := perch.lamps_after_gifts(offer, state.lamp).get(move):
            return replace(state, lamp=lamp, perch=offer._replace(gifts=())), []
        for route in () if offer.gifts else offer.routes:
            if move == perch.fly_move(route.puzzle):
                state, steps = playing.begin_board(
                    self.seed, route, state.oil, state.lamp, state.way, state.length
                )
                return state, [Step(new_board=state.grid.with_pieces({})), *steps]
        raise IllegalMove(_("choose one of {}").format(", ".join(self.legal(state))))

    def legal(self, state: FlightState) -> list[str]:
        if state.status != "playing":
            return []
        lamp = state.lamp
        if state.perch:
            moves = list(perch.lamps_after_gifts(state.perch, lamp))
            moves = moves or [perch.fly_move(route.puzzle) for route in state.perch.routes]
            return [*moves, "dice"] if lamp.count("dice") else moves
        rules = state.visit.leg.rules
        moves = rules.legal(state.board)
        if lamp.count(tools.BOARD_TOOLS[rules.mode].name):
            moves += tools.uses_of_tool(rules, state.board)
        if lamp.count("kite") and not state.visit.route.is_set_piece:
            moves.append("kite")
        return moves

    def leg_in_play(self, state: FlightState) -> LegInPlay:
        rules, start = state.visit.leg.rules, state.visit.start
        end = start + state.board.length if state.perch else None
        return LegInPlay(rules, state.leg, start, partial(tools.play_on_board, rules), end)

    def stars(self, state: FlightState, par: int) -> int:
        return sum(len(state.way) >= needed for needed in BOARDS_FOR_STARS)

    def suggest(self, state: FlightState) -> Search:
        """The puzzle's own hint; or at a perch, the first choice that trades no charm away."""
        if state.perch:
            yield Solution([next(move for move in self.legal(state) if "trade" not in move)])
        else:
            yield from state.visit.leg.rules.suggest(state.board)

    def legs_to_review(
        self, moves: Sequence[str], states: Sequence[FlightState]
    ) -> list[PlayedLeg]:
        """The few boards that burnt the most oil past their bonus. No review knows of tools."""
        overruns = []
        for _number, on_board in groupby(states, key=lambda state: state.leg):
            *_earlier, last = on_board
            leg, start = last.visit.leg, last.visit.start
            own = moves[start : start + last.board.length]
            if own and not any(tools.is_use_of_tool(leg.rules, move) for move in own):
                overrun = -last.visit.spare_moves * leg.oil_per_move
                overruns.append((overrun, PlayedLeg(leg, start, own)))
        overruns.sort(key=lambda pair: -pair[0])
        return [played for _overrun, played in overruns[:BOARDS_REVIEWED]]

    def describe(self, state: FlightState) -> dict[str, object]:
        offer = state.perch or Perch((), ())
        return super().describe(state) | {
            "charms": [charm.name for charm in state.lamp.charms],
            "stock": dict(state.lamp.stock),
            "gifts": list(offer.gifts),
            "routes": [route.puzzle for route in offer.routes],
        }

    def draw(self, state: FlightState) -> str:
        rules, lamp = state.visit.leg.rules, state.lamp
        lines = [rules.draw(state.board), f"board {state.leg + 1}: {rules.mode}; oil: {state.oil}"]
        if lamp.charms:
            lines.append("charms: " + ", ".join(charm.name for charm in lamp.charms))
        if lamp.stock:
            lines.append("stock: " + ", ".join(f"{name} {n}" for name, n in lamp.stock.items()))
        if state.perch:
            lines.append("choose: " + " ".join(self.legal(state)))
        return "\n".join(lines)


def _with_tool_spent(state: FlightState, tool: str) -> FlightState:
    """The state with one fewer of a tool. Raises IllegalMove if there is none."""
    if not state.lamp.count(tool):
        raise IllegalMove(_("you have none of that tool"))
    return replace(state, lamp=state.lamp.with_more(tool, -1))
