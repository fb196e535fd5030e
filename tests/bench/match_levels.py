"""Every level, played by the bot and at random: python -m tests.bench.match_levels"""

import argparse
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles
from typing import NamedTuple

from game.catalog import open_game
from game.match.bot import best_move
from game.match.level import Level
from game.match.level_files import COLOUR_NAMES, level_kind, load_level
from tests.support import LEVELS

SEEDS, TRIES, WHIM = 100, 300, 0.12
HEADER = """\
| Level | Name | Goals | Moves | Winnable | Bot wins | Random wins | Median score | Stars | s/game |
|--:|---|---|--:|--:|--:|--:|--:|--:|--:|"""


class ResultScreen(NamedTuple):
    level: Level
    winnable: float
    bot_wins: float
    random_wins: float
    winning_scores: list[int]
    seconds: float


def play(rules, choose):
    state, _ = rules.deal()
    while state.status == "playing":
        state, _ = rules.play(state, choose(rules, state))
    return state


def can_be_won(game, choices):
    """The bot tries again and again, with a random move now and then. One win proves it."""

    def choose(rules, state):
        strays = choices.random() < WHIM
        return choices.choice(rules.legal(state)) if strays else best_move(rules.level, state)

    return any(play(game, choose).status == "won" for _ in range(TRIES))


def measure(number):
    games = [open_game(f"{level_kind(number)}-{seed}") for seed in range(SEEDS)]
    choices, start = random.Random(number), time.process_time()
    by_bot = [play(game, lambda rules, state: best_move(rules.level, state)) for game in games]
    seconds = (time.process_time() - start) / SEEDS
    by_luck = [
        play(game, lambda rules, state: choices.choice(rules.legal(state))) for game in games
    ]
    scores = [state.tally.score for state in by_bot if state.status == "won"]
    lucky = sum(state.status == "won" for state in by_luck)
    lost = [game for game, end in zip(games, by_bot, strict=True) if end.status != "won"]
    winnable = len(scores) + sum(can_be_won(game, choices) for game in lost)
    shares = (count / SEEDS for count in (winnable, len(scores), lucky))
    return ResultScreen(load_level("match1", number), *shares, scores, seconds)


def stars(winning_scores):
    """The 20th and 60th percentiles, to the nearest 500."""
    fifths = quantiles(winning_scores, n=5)
    return round(fifths[0] / 500) * 500, round(fifths[2] / 500) * 500


def row(result):
    level = result.level
    goals = [
        f"{COLOUR_NAMES[goal.colour - 1] if goal.colour else goal.type} {goal.target}"
        for goal in level.goals
    ]
    cells = (
        level.number,
        level.name,
        ", ".join(goals),
        level.moves,
        f"{result.winnable:.0%}",
        f"{result.bot_wins:.0%}",
        f"{result.random_wins:.0%}",
        f"{median(result.winning_scores or [0]):.0f}",
        f"{level.stars[0]} / {level.stars[1]}",
        f"{result.seconds:.2f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def faults(result):
    level = result.level
    if result.winnable < 1:
        yield "some seed was never won"
    if result.bot_wins < (0.9 if level.number <= 5 else 0.3):
        yield "the bot wins too seldom"
    elif level.stars != (wanted := stars(result.winning_scores)):
        yield f"stars should be {list(wanted)}"
    if level.number > 20 and result.random_wins >= 0.15:
        yield "random moves win too often"
    if result.seconds >= 1:
        yield "the bot is too slow"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=LEVELS, help="default: all")
    parser.add_argument("--jobs", type=int, default=2, help="processes (default: 2)")
    args, found = parser.parse_args(), []
    print(HEADER, flush=True)
    with ProcessPoolExecutor(args.jobs) as pool:
        for result in pool.map(measure, args.levels):
            print(row(result), flush=True)
            found += [f"level {result.level.number}: {fault}" for fault in faults(result)]
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main()
