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
from game.match.level_files import COLOUR_NAMES
from tests.support import LEVELS
from tests.support.gems import level_kind

SEEDS = 100
RETRIES = 300
RANDOM_MOVE_SHARE = 0.12
"""The share of the bot's moves that are random when it retries a seed that it lost."""
HEADER = """\
| Level | Name | Goals | Moves | Winnable | Bot wins | Random wins | Median score | Stars | s/game |
|--:|---|---|--:|--:|--:|--:|--:|--:|--:|"""


class Result(NamedTuple):
    """One level's figures. Wins are shares of the seeds, and `seconds` is for one bot's game."""

    level: Level
    winnable: float
    bot_wins: float
    random_wins: float
    winning_scores: list[int]
    seconds: float


def play_to_the_end(rules, choose_move):
    """The last state of a game in which `choose_move(rules, state)` picks every move."""
    state, _ = rules.deal()
    while state.status == "playing":
        state, _ = rules.play(state, choose_move(rules, state))
    return state


def bots_move(rules, state):
    return best_move(rules.level, state)


def can_be_won(game, choices):
    """Whether the bot wins any of many tries, with a random move now and then."""

    def choose_move(rules, state):
        if choices.random() < RANDOM_MOVE_SHARE:
            return choices.choice(rules.legal(state))
        return bots_move(rules, state)

    return any(play_to_the_end(game, choose_move).status == "won" for _ in range(RETRIES))


def measure_level(number):
    """Play a level on every seed, by the bot and at random, and return its `Result`."""
    games = [open_game(f"{level_kind(number)}-{seed}") for seed in range(SEEDS)]
    choices = random.Random(number)

    def random_move(rules, state):
        return choices.choice(rules.legal(state))

    start = time.process_time()
    by_bot = [play_to_the_end(game, bots_move) for game in games]
    seconds = (time.process_time() - start) / SEEDS
    by_luck = [play_to_the_end(game, random_move) for game in games]
    scores = [state.tally.score for state in by_bot if state.status == "won"]
    lucky = sum(state.status == "won" for state in by_luck)
    lost = [game for game, end in zip(games, by_bot, strict=True) if end.status != "won"]
    winnable = len(scores) + sum(can_be_won(game, choices) for game in lost)
    return Result(
        games[0].level, winnable / SEEDS, len(scores) / SEEDS, lucky / SEEDS, scores, seconds
    )


def star_scores(winning_scores):
    """The scores for two stars and three: the 20th and 60th percentiles, to the nearest 500."""
    fifths = quantiles(winning_scores, n=5)
    return round(fifths[0] / 500) * 500, round(fifths[2] / 500) * 500


def table_row(result):
    """A level's row of the Markdown table in docs/match-levels.md."""
    level = result.level
    goals = [
        f"{COLOUR_NAMES[goal.colour - 1] if goal.colour else goal.type.name} {goal.target}"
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
    """A message for each target that a level misses."""
    level = result.level
    if result.winnable < 1:
        yield "some seed was never won"
    if result.bot_wins < (0.9 if level.number <= 5 else 0.3):
        yield "the bot wins too seldom"
    elif level.stars != (wanted := star_scores(result.winning_scores)):
        yield f"stars should be {list(wanted)}"
    if level.number > 20 and result.random_wins >= 0.15:
        yield "random moves win too often"
    if result.seconds >= 1:
        yield "the bot is too slow"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=LEVELS, help="default: all")
    parser.add_argument("--jobs", type=int, default=2, help="processes (default: 2)")
    args = parser.parse_args()
    found = []
    print(HEADER, flush=True)
    with ProcessPoolExecutor(args.jobs) as pool:
        for result in pool.map(measure_level, args.levels):
            print(table_row(result), flush=True)
            found += [f"level {result.level.number}: {fault}" for fault in faults(result)]
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
