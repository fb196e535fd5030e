"""Every Slide level, solved and then played plainly: python -m tests.bench.slide_levels"""

import argparse
import random
import sys
import time
from statistics import mean, median

from game.catalog import open_game
from game.core.search import best_solution
from tests.support import LEVELS, LEVELS_PER_WORLD
from tests.support.slide_bots import tile_by_tile

PATIENCE = 300
"""The moves after which greedy play gives up."""
HEADER = """\
| Level | Name | Board | Ideas | Won | Par | Range | Proven | ms | Tile by tile | Nearer |
|--:|---|---|---|--:|--:|--:|--:|--:|---|---|"""


def play_tile_by_tile(rules):
    """The last state when tiles are brought home one at a time, with no thought for the rest."""
    return rules.after(rules.deal()[0], tile_by_tile(rules))


def play_greedily(rules):
    """The last state when each move takes a tile nearer home if it can, and none is taken back."""
    before = state = rules.deal()[0]
    choices = random.Random(rules.code)
    while state.status == "playing" and state.length < PATIENCE:
        states = [rules.after(state, move) for move in rules.legal(state)]
        onward = [after for after in states if after.grid != before.grid]
        before = state
        state = min(onward, key=lambda s: rules.distance_to_goal(s.grid) + choices.random())
    return state


def strategy_summary(strategy, games, pars):
    """A strategy's share of wins over these games, with their median moves and mean stars."""
    ends = [strategy(rules) for rules in games]
    wins = [(end, par) for end, par in zip(ends, pars, strict=True) if end.status == "won"]
    if not wins:
        return "0%"
    moves = median(end.length for end, _ in wins)
    stars = mean(games[0].stars(end, par) for end, par in wins)
    return f"{len(wins) / len(games):.0%}, {moves:.0f}, {stars:.1f}★"


def features_of(level):
    """What sets a level apart from a classic board, such as "2 nailed, in 22"."""
    features = []
    if level.is_partial:
        features.append(f"{len(level.goal)} starred")
    if level.nails:
        features.append(f"{len(level.nails)} nailed")
    if level.move_limit:
        features.append(f"in {level.move_limit}")
    if not level.shows_numbers:
        features.append("no numbers")
    return ", ".join(features)


def measure(number, seeds):
    """Print the level's row, and return its mean par and whether every deal was won."""
    games = [open_game(f"slide1-level{number}-{seed}") for seed in range(seeds)]
    games[0].prepare()
    began = time.process_time()
    solutions = [best_solution(rules.solve(rules.deal()[0])) for rules in games]
    seconds = (time.process_time() - began) / seeds
    pars = [len(solution.moves) for solution in solutions]
    won = mean(
        bool(moves) and rules.after(rules.deal()[0], moves).status == "won"
        for rules, (moves, _) in zip(games, solutions, strict=True)
    )
    level = games[0].level
    cells = (
        number,
        level.name,
        f"{level.width}×{level.height}",
        features_of(level),
        f"{won:.0%}",
        f"{mean(pars):.1f}",
        f"{min(pars)}–{max(pars)}",
        f"{mean(solution.optimal for solution in solutions):.0%}",
        f"{1000 * seconds:.0f}",
        strategy_summary(play_tile_by_tile, games, pars),
        strategy_summary(play_greedily, games, pars),
    )
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return mean(pars), won == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=LEVELS, help="default: all")
    parser.add_argument("--seeds", type=int, default=100, help="for each level (default: 100)")
    args = parser.parse_args()
    pars_by_world = {}
    faults = []
    print(HEADER)
    for number in args.levels:
        par, all_won = measure(number, args.seeds)
        pars_by_world.setdefault((number - 1) // LEVELS_PER_WORLD, []).append(par)
        if not all_won:
            faults.append(f"level {number} was not won on every seed")
    means = [f"{mean(pars):.1f}" for pars in pars_by_world.values()]
    print("\nMean par by world:", ", ".join(means))
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
