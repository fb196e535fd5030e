"""Match 2: the processor time of a move and of the planner, each against `match1`'s."""

import time
from statistics import mean

from game.catalog import open_game
from tests.bench.measuring import report
from tests.support.match_bots import bots_move, random_move

MOVE_SEEDS = 100
PLANNER_SEEDS = 4
PLANNED_LEVELS = (10, 20, 25, 30, 40, 45, 50, 55, 60)


def timed(work, *arguments):
    """What a call returns, and the milliseconds of processor time that it takes."""
    began = time.process_time()
    result = work(*arguments)
    return result, (time.process_time() - began) * 1000


def ms_for_each_random_move(code):
    rules = open_game(code)
    state, _steps = rules.deal()
    while state.status == "playing":
        (state, _steps), cost = timed(rules.play, state, random_move(rules, state))
        yield cost


def ms_for_each_bots_move(code):
    rules = open_game(code)
    state, _steps = rules.deal()
    while state.status == "playing":
        move, cost = timed(bots_move, rules, state)
        state, _steps = rules.play(state, move)
        yield cost


def means_in_turn(measure, kind, seeds):
    """The mean cost in a kind and in `match1-8x8`. They take turns, so both meet the same load."""
    costs = []
    baseline = []
    for seed in range(seeds):
        costs += measure(f"{kind}-{seed}")
        baseline += measure(f"match1-8x8-{seed}")
    return mean(costs), mean(baseline)


def match_moves():
    """Report what a random move on a plain 8×8 costs."""
    means = means_in_turn(ms_for_each_random_move, "match2-8x8", MOVE_SEEDS)
    report("A random move of `match2-8x8`, against `match1`'s", *means, "ms", "1.25")


def match_planner():
    """Report what one move of the planner costs, in free play and in some levels."""
    for kind in "match2-8x8", *(f"match2-level{number}" for number in PLANNED_LEVELS):
        means = means_in_turn(ms_for_each_bots_move, kind, PLANNER_SEEDS)
        report(f"A move of the planner in `{kind}`, against `match1`'s bot", *means, "ms", "30")
