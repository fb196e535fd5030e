"""Every Slide level, solved and then played plainly: python -m tests.bench.slide_levels"""

import argparse
import random
import sys
import time
from statistics import mean, median

from game.catalog import open_game
from game.core.search import best_solution
from game.slide.solver import goals
from game.slide.tiles import from_grid
from tests.support import LEVELS

PLAIN_BREADTH, PATIENCE = 40, 300
HEADER = """\
| Level | Name | Board | Ideas | Won | Par | Range | Proven | ms | Tile by tile | Nearer |
|--:|---|---|---|--:|--:|--:|--:|--:|---|---|"""


def tile_by_tile(rules):
    """Brings home one more tile at a time, with no thought for the rest."""
    state, level = rules.deal()[0], rules.level
    for count in range(1, len(level.goal) + 1):
        stage = level._replace(goal=level.goal[:count])
        for move in best_solution(goals.solve(stage, from_grid(state.grid), PLAIN_BREADTH)).moves:
            if state.status == "playing":
                state = rules.after(state, move)
    return state


def nearer(rules):
    """Looks one move ahead for a tile that gets nearer home, and never goes straight back."""
    before = state = rules.deal()[0]
    choices = random.Random(rules.code)
    while state.status == "playing" and state.length < PATIENCE:
        states = [rules.after(state, move) for move in rules.legal(state)]
        onward = [after for after in states if after.grid != before.grid]
        before, state = state, min(onward, key=lambda s: rules.distance(s.grid) + choices.random())
    return state


def fortunes(strategy, games, pars):
    ends = [strategy(rules) for rules in games]
    wins = [(end, par) for end, par in zip(ends, pars, strict=True) if end.status == "won"]
    if not wins:
        return "0%"
    moves, stars = median(end.length for end, _ in wins), mean(games[0].stars(*w) for w in wins)
    return f"{len(wins) / len(games):.0%}, {moves:.0f}, {stars:.1f}★"


def tricks(level):
    return ", ".join(
        [f"{len(level.goal)} starred"] * level.is_partial
        + [f"{len(level.nails)} nailed"] * bool(level.nails)
        + [f"in {level.moves}"] * bool(level.moves)
        + ["no numbers"] * (not level.numbers)
    )


def measure(number, seeds):
    """Prints the level's row. Gives its mean par, and whether every deal was won."""
    games = [open_game(f"slide1-level{number}-{seed}") for seed in range(seeds)]
    games[0].prepare()
    began = time.process_time()
    solutions = [best_solution(rules.solve(rules.deal()[0])) for rules in games]
    seconds, pars = (time.process_time() - began) / seeds, [len(s.moves) for s in solutions]
    won = mean(
        bool(moves) and rules.after(rules.deal()[0], moves).status == "won"
        for rules, (moves, _) in zip(games, solutions, strict=True)
    )
    level = games[0].level
    cells = (
        *(number, level.name, f"{level.width}×{level.height}", tricks(level), f"{won:.0%}"),
        *(f"{mean(pars):.1f}", f"{min(pars)}–{max(pars)}"),
        *(f"{mean(s.optimal for s in solutions):.0%}", f"{1000 * seconds:.0f}"),
        *(fortunes(strategy, games, pars) for strategy in (tile_by_tile, nearer)),
    )
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return mean(pars), won == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=LEVELS, help="default: all")
    parser.add_argument("--seeds", type=int, default=100, help="for each level (default: 100)")
    args, worlds, faults = parser.parse_args(), {}, []
    print(HEADER)
    for number in args.levels:
        par, all_won = measure(number, args.seeds)
        worlds.setdefault((number - 1) // 5, []).append(par)
        faults += [f"level {number} was not won on every seed"] * (not all_won)
    print("\nMean par by world:", ", ".join(f"{mean(pars):.1f}" for pars in worlds.values()))
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
