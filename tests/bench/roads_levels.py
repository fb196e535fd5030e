"""Roads' levels, and the truth and cost of its par: python -m tests.bench.roads_levels"""

import argparse
import random
import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from game.catalog import open_game
from tests.bench.measuring import cost_of
from tests.support import solution
from tests.support.roads import ROADS_LEVELS, SIZES, Model

SLIDING_BOARDS = 100
WANDERINGS = 100
WANDERING_MOVES = 2000
LEVELS_HEADER = """\
| Level | Name | Size | Tricks | Par | Walks | Positions | Dead ends |
|--:|---|---|---|--:|--:|--:|--:|"""
COSTS_HEADER = """\
| Solve | Boards | Proven | Slides | Mean cost | Worst cost | Target | Peak memory |
|---|--:|--:|---|--:|--:|--:|--:|"""


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_level(number):
    """One level's line of the table in docs/roads-levels.md."""
    rules = open_game(f"roads1-level{number}-X")
    model = Model(rules)
    moves = solution(rules).moves
    par = rules.count(moves)
    assert par == model.par(), rules.code
    space = model.space()
    print_row(
        number,
        rules.level.name,
        f"{model.width}×{model.height}",
        ", ".join(model.tricks),
        par,
        len(moves) - par,
        f"{len(space):,}",
        f"{len(model.dead_ends(space)):,}",
    )


def timed_solution(rules, moves=()):
    """The solution after those moves, and the processor's seconds that finding it took."""
    rules.prepare()
    state = rules.after(rules.deal()[0], moves)
    began = time.process_time()
    best = solution(rules, state)
    seconds = time.process_time() - began
    assert rules.after(state, best.moves).status == "won", rules.code
    return best, seconds


def wandering(rules):
    """Many random moves, none of which wins."""
    choices = random.Random(rules.code)
    state, _steps = rules.deal()
    moves = []
    while len(moves) < WANDERING_MOVES:
        move = choices.choice(rules.legal(state))
        after, _steps = rules.play(state, move)
        if after.status == "playing":
            state = after
            moves.append(move)
    return moves


def print_costs(name, games, sliding_seconds, target, folder):
    """Solve games, each of which is rules and moves, and print their row. Returns their slides."""
    runs = [timed_solution(rules, moves) for rules, moves in games]
    slides = [rules.count(best.moves) for (rules, _), (best, _) in zip(games, runs, strict=True)]
    costs = [seconds / sliding_seconds for _best, seconds in runs]
    slowest, its_moves = games[costs.index(max(costs))]
    path = folder / "slowest.txt"
    path.write_text(f"{slowest.code} | {' '.join(its_moves)}\n", encoding="utf-8")
    _seconds, megabytes = cost_of("solve", path)
    print_row(
        name,
        len(games),
        sum(best.optimal for best, _seconds in runs),
        f"{min(slides)} to {max(slides)}, mean {mean(slides):.1f}",
        f"{mean(costs):.3f}",
        f"{max(costs):.2f}",
        target,
        f"{megabytes:.0f} MB",
    )
    return slides


def print_all_costs(deal_count, folder):
    """Print the table of costs, and check the par of every deal in it."""
    sliding_games = [open_game(f"slide1-4x4-BENCH{seed}") for seed in range(SLIDING_BOARDS)]
    sliding_seconds = mean(timed_solution(rules)[1] for rules in sliding_games)
    print(f"\nA cost of 1 is {sliding_seconds:.3f} s, the mean of a random 4×4 sliding solve.\n")
    print(COSTS_HEADER)
    pars = {}
    for index, size in enumerate(SIZES):
        seeds = range(index, deal_count, len(SIZES))
        deals = [open_game(f"roads1-{size}-BENCH{seed}") for seed in seeds]
        games = [(rules, []) for rules in deals]
        name = f"A {size.replace('x', '×')} deal"
        slides = print_costs(name, games, sliding_seconds, 1 if size == "3x3" else 30, folder)
        pars.update(zip(deals, slides, strict=True))
    deals = [open_game(f"roads1-4x4-WANDER{seed}") for seed in range(WANDERINGS)]
    games = [(rules, wandering(rules)) for rules in deals]
    print_costs("A 4×4 after wandering", games, sliding_seconds, 30, folder)
    wrong = [rules.code for rules, par in pars.items() if par != Model(rules).par()]
    print(f"\nThe independent search agrees on {len(pars) - len(wrong)} of {len(pars)} deals.")
    assert not wrong, wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="how many, over the three sizes")
    args = parser.parse_args()
    print(LEVELS_HEADER)
    for number in ROADS_LEVELS:
        print_level(number)
    with TemporaryDirectory() as folder:
        print_all_costs(args.deals, Path(folder))


if __name__ == "__main__":
    main()
