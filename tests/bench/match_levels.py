"""Match's levels, played by three bots: python -m tests.bench.match_levels [--tune] [LEVEL...]"""

import argparse
import math
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from game.catalog import PUZZLES, open_game
from game.core.levels import level_path
from game.match.events import Reshuffled
from game.match.level import COLOUR_NAMES, Level
from tests.support.gems import events_of_type
from tests.support.match_bots import bots_move, largest_match, play_to_the_end, random_move

NUMBERS = [level.level for level in PUZZLES["match"].trail.levels]
MOST_MOVES = 45
"""The limit that a level is played with while its own is being chosen."""
LOST = math.inf
HEADER = """\
| Level | Name | Goals | Moves | Spare | Median | Planner | Largest match | Chance |
|--:|---|---|--:|--:|--:|--:|--:|--:|"""


class Result(NamedTuple):
    """How many moves each bot took to win one level, on each seed, in rising order."""

    level: Level
    planner: list[float]
    largest: list[float]
    chance: list[float]
    shuffles: float
    """The mean number of reshuffles in a game of the planner's."""

    def wins(self, lengths):
        """The share of those games that are won within the level's moves."""
        return sum(length <= self.level.moves for length in lengths) / len(lengths)

    @property
    def planners_median(self):
        return median(min(length, self.level.moves) for length in self.planner)


def play_seeds(number, seeds, moves, choose_move):
    """The sorted lengths of a bot's wins of a level, and its mean number of reshuffles."""
    lengths = []
    shuffles = 0
    for seed in seeds:
        rules = open_game(f"match2-level{number}-{seed}")
        rules.level = rules.level._replace(moves=moves)
        turns = list(play_to_the_end(rules, choose_move))
        shuffles += sum(len(events_of_type(steps, Reshuffled)) for _state, steps in turns)
        end, _steps = turns[-1]
        lengths.append(end.length if end.status == "won" else LOST)
    return sorted(lengths), shuffles / len(seeds)


def measure_level(number, seeds, tunes):
    """Play a level by each bot. To tune it, first choose its moves and stars, and save those."""
    level = open_game(f"match2-level{number}-0").level
    play = partial(play_seeds, number, seeds)
    planner, shuffles = play(MOST_MOVES if tunes else level.moves, bots_move)
    if tunes:
        level = tuned(level, planner, lambda: play(MOST_MOVES, largest_match)[0])
        save_limits(level)
    largest, _shuffles = play(level.moves, largest_match)
    chance, _shuffles = play(level.moves, random_move)
    return Result(level, planner, largest, chance, shuffles)


def percentile(lengths, share):
    """The fewest moves within which that share of the games were won."""
    return min(MOST_MOVES, lengths[math.ceil(share * len(lengths)) - 1])


def tuned(level, planner, play_largest):
    """The level with its moves and its stars set from the bots' games."""
    middle = min(MOST_MOVES, median(planner))
    if level.number <= 3:
        moves = percentile(play_largest(), 1) + 3
    elif level.is_hard:
        moves = max(math.ceil(1.2 * middle), percentile(planner, 0.7))
    else:
        moves = math.floor(1.5 * middle)
    moves = min(MOST_MOVES, moves)
    wins = [length for length in planner if length <= moves] or [moves]
    two_stars = max(1, min(moves - percentile(wins, 0.8), moves // 4))
    three_stars = max(two_stars + 2, min(moves - percentile(wins, 0.5), moves // 2))
    return level._replace(moves=moves, spares_for_stars=(two_stars, three_stars))


def save_limits(level):
    path = level_path("match2", level.number)
    text = path.read_text(encoding="utf-8")
    text = re.sub("(?m)^moves = .*", f"moves = {level.moves}", text)
    text = re.sub("(?m)^spare = .*", f"spare = {list(level.spares_for_stars)}", text)
    path.write_text(text, encoding="utf-8")


def table_row(result):
    """A level's row of the Markdown table in docs/match-levels.md."""
    level = result.level
    goals = [
        f"{COLOUR_NAMES[goal.colour - 1] if goal.colour else goal.type.name} {goal.target}"
        for goal in level.goals
    ]
    cells = (
        level.number,
        f"{level.name} (hard)" if level.is_hard else level.name,
        ", ".join(goals),
        level.moves,
        " / ".join(map(str, level.spares_for_stars)),
        f"{result.planners_median:g}",
        *(f"{result.wins(bot):.0%}" for bot in (result.planner, result.largest, result.chance)),
    )
    return f"| {' | '.join(map(str, cells))} |"


def faults(result):
    """A message for each target that a level misses."""
    level = result.level
    planner, largest = result.wins(result.planner), result.wins(result.largest)
    if planner < 0.6:
        yield "the planner wins under 60%"
    if level.number >= 4 and 3 * result.planners_median < 2 * level.moves:
        yield "the planner's median is under two thirds of the moves"
    if level.number <= 5 and largest < 0.9:
        yield "the largest match wins under 90%"
    if level.number > 5 and planner - largest < 0.149:
        yield "the largest match wins within 15 points of the planner"
    if level.number >= 11 and result.wins(result.chance) >= 0.2:
        yield "chance wins 20% or more"
    if result.shuffles > 1:
        yield f"a game has {result.shuffles:.1f} reshuffles"


def report_level(number, seeds, tunes):
    """A level's row of the table, and a line for each of its faults."""
    result = measure_level(number, seeds, tunes)
    return table_row(result), [f"level {number}: {fault}" for fault in faults(result)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=NUMBERS, help="default: all")
    parser.add_argument("--seeds", type=int, default=30, help="how many (default: 30)")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2, help="processes (default: 2)")
    parser.add_argument("--tune", action="store_true", help="set each file's moves and stars")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    found = []
    print(HEADER, flush=True)
    with ProcessPoolExecutor(args.jobs) as pool:
        report = partial(report_level, seeds=seeds, tunes=args.tune)
        for row, its_faults in pool.map(report, args.levels):
            print(row, flush=True)
            found += its_faults
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
