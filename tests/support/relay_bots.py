"""Players of relays: one that plays as people do, and chance."""

import random

from game.core.search import best_solution
from game.match.bot import look_one_move_ahead
from game.match.notation import move_name
from tests.support.mazes import explored_moves
from tests.support.slide_bots import tile_by_tile

SECONDS_A_MOVE = {"slide": 2.5, "match": 7, "maze": 0.8, "roads": 7}
"""A guess at a person's pace in each puzzle, with their time to look."""


def returned_by(generator):
    try:
        while True:
            next(generator)
    except StopIteration as finished:
        return finished.value


def slide_as_taught(rules, state):
    """The method's moves; or where it does not apply, one tile at a time by a short route."""
    if rules.has_method:
        return [move for stage in rules.teach(state) if stage for move in stage.moves]
    return tile_by_tile(rules)


def match_one_move_ahead(rules, state):
    worths = returned_by(look_one_move_ahead(rules.level, state))
    return [move_name(*max(worths, key=worths.get))]


def explore_the_maze(rules, _state):
    return explored_moves(rules, rules.code)


AS_PEOPLE_DO = {"slide": slide_as_taught, "match": match_one_move_ahead, "maze": explore_the_maze}


def as_people_do(relay, state):
    rules = relay.legs[state.leg].rules
    return AS_PEOPLE_DO[rules.mode](rules, state.board)


def by_chance(relay, state):
    return [random.Random(f"{relay.code} {state.length}").choice(relay.legal(state))]


def by_hints(relay, state):
    return best_solution(relay.suggest(state)).moves


def play_relay(relay, choose_moves):
    """Each move with the state that it leads to, in a whole game that `choose_moves` plays."""
    state, _steps = relay.deal()
    played = []
    while state.status == "playing":
        moves = relay.one_turn_of(state, choose_moves(relay, state))
        played += zip(moves, relay.states_along(state, moves), strict=True)
        state = played[-1][1]
    return played
