"""Players of Match, from the bot down to chance, for tests and benchmarks."""

import random

from game.core.search import best_solution
from game.match.bot import foresee
from game.match.events import Cleared
from game.match.notation import move_cells


def bots_move(rules, state):
    """The move of the rules' own bot, which in `match2` is the planner."""
    return best_solution(rules.suggest(state)).moves[0]


def largest_match(rules, state):
    """A move whose first round removes the most gems, whatever the goal is."""

    def gems_removed(move):
        steps = foresee(rules.level, state, move_cells(move)).steps
        first = next(step for step in steps if step.events and isinstance(step.events[0], Cleared))
        return sum(piece.type == "gem" for _cell, piece in first.removed)

    moves = rules.legal(state)
    random.Random(f"{rules.code} {state.length}").shuffle(moves)
    return max(moves, key=gems_removed)


def random_move(rules, state):
    return random.Random(f"{rules.code} {state.length}").choice(rules.legal(state))


def play_to_the_end(rules, choose_move):
    """Each state and its steps, in a game in which `choose_move(rules, state)` picks every move."""
    state, steps = rules.deal()
    yield state, steps
    while state.status == "playing":
        state, steps = rules.play(state, choose_move(rules, state))
        yield state, steps
