"""What happens on a flight's board: its deal, what each move burns and earns, and its end."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.rules import State
from game.core.steps import Step
from game.maze.rules import MazeState
from game.relay.flight import deeds, tools
from game.relay.flight.dealing import deal_leg
from game.relay.flight.lamp import Gain, Lamp
from game.relay.flight.perch import draw_perch
from game.relay.flight.routes import Route
from game.relay.flight.state import FlightState, Stop, Visit

BONUS_OIL = 10
"""What a board gives, besides its fare, if it is finished within its bonus count."""


def begin_board(
    seed: str, route: Route, oil: int, lamp: Lamp, way: tuple[Stop, ...], length: int
) -> tuple[FlightState, list[Step]]:
    """The state in which a route's board has just been dealt, and the steps of that deal."""
    specials = lamp.specials_for_a_board() if route.puzzle == "match" else []
    for special in specials:
        lamp = lamp.with_more(special, -1)
    colours_removed = sum(charm.colours_removed for charm in lamp.charms)
    leg = deal_leg(route, f"{seed}N{route.number}", colours_removed, tuple(specials))
    percent = 100 + sum(charm.extra_bonus_percent for charm in lamp.charms)
    leg = leg._replace(bonus_moves=leg.bonus_moves * percent // 100)

    board, steps = leg.rules.deal()
    visit = Visit(route, leg, start=length)
    state = FlightState(board.grid, "playing", length, oil, route.number, board, lamp, visit, way)
    supplied = _with_gains(state, lamp.gains_from(route.puzzle, {"begun": 1}))
    return replace(state, lamp=supplied.lamp), steps


def make_move(seed: str, state: FlightState, move: str) -> tuple[FlightState, list[Step]]:
    """The state after a move or a tool on the board, but for its length. Raises IllegalMove."""
    puzzle, rules = state.visit.route.puzzle, state.visit.leg.rules
    board, steps = tools.play_on_board(rules, state.board, move)
    if not tools.is_use_of_tool(rules, move) and rules.is_counted(move):
        state = _paid_for_move(state, board)
    state = replace(_noting_room(state), grid=board.grid, board=board)
    state = _with_gains(state, state.lamp.gains_from(puzzle, deeds.deeds_of_move(puzzle, steps)))
    if board.status == "won":
        return _finish_board(seed, state), steps
    if not state.oil and state.lamp.count("flask"):
        state = replace(state, lamp=state.lamp.with_more("flask", -1))
        state = _with_gains(state, [Gain("flask", tools.FLASK_OIL, "oil")])
    return replace(state, status="playing" if state.oil else "over"), steps


def fly_over(seed: str, state: FlightState) -> FlightState:
    """The state after leaving the board by kite."""
    return _at_perch(seed, state, Stop(state.visit.route, by_kite=True))


def _paid_for_move(state: FlightState, board: State) -> FlightState:
    """The state once a move that leads to that board has been counted and paid for."""
    lamp, visit = state.lamp, state.visit
    puzzle = visit.route.puzzle
    state = replace(state, visit=visit._replace(counted_moves=visit.counted_moves + 1))
    is_retracing = isinstance(board, MazeState) and board.player in visit.rooms_seen
    if is_retracing and any(charm.frees_retracing for charm in lamp.charms):
        return state
    if lamp.count(puzzle):
        return replace(state, lamp=lamp.with_more(puzzle, -1))
    return replace(state, oil=max(0, state.oil - lamp.price_of(puzzle)))


def _noting_room(state: FlightState) -> FlightState:
    """The state with any room that Pip stands in among those that he has seen."""
    if not isinstance(state.board, MazeState):
        return state
    rooms = state.visit.rooms_seen | {state.board.player}
    return replace(state, visit=state.visit._replace(rooms_seen=rooms))


def _finish_board(seed: str, state: FlightState) -> FlightState:
    """Pay a won board's fare, its bonus and whatever the charms give, and offer what comes next."""
    route, spare_moves = state.visit.route, state.visit.spare_moves
    stop = Stop(route, had_bonus=spare_moves >= 0)
    gains = [Gain("fare", route.fare, "oil")]
    if stop.had_bonus:
        gains.append(Gain("bonus", BONUS_OIL, "oil"))
    done = deeds.deeds_of_finish((*state.way, stop), spare_moves)
    gains += state.lamp.gains_from(route.puzzle, done)
    return _at_perch(seed, _with_gains(state, gains), stop)


def _at_perch(seed: str, state: FlightState, stop: Stop) -> FlightState:
    way = (*state.way, stop)
    return replace(state, way=way, perch=draw_perch(seed, len(way), state.lamp))


def _with_gains(state: FlightState, gains: Sequence[Gain]) -> FlightState:
    """The state with as much of those gains as there is room for, noted in the visit."""
    if not gains:
        return state
    oil, lamp = state.oil, state.lamp
    kept = []
    for gain in gains:
        if gain.reward == "oil":
            oil += gain.amount
            kept.append(gain)
        elif amount := min(gain.amount, lamp.room_for(gain.reward)):
            lamp = lamp.with_more(gain.reward, amount)
            kept.append(gain._replace(amount=amount))
    visit = state.visit._replace(gains=(*state.visit.gains, *kept))
    return replace(state, oil=oil, lamp=lamp, visit=visit)
