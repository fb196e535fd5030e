"""Night flight, flown by bots: python -m tests.bench.flights"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median, quantiles
from typing import NamedTuple

from game.catalog import open_game
from tests.support.flight_bots import bot_that_chooses, choose_at_random, choose_well
from tests.support.relay_bots import SECONDS_A_MOVE, by_chance, play_relay

BOTS = {
    "Chooses well": bot_that_chooses(choose_well),
    "Chooses at random": bot_that_chooses(choose_at_random),
    "Chance": by_chance,
}
SECONDS_AT_A_PERCH = 12
HEADER = """\
| Bot | Median boards | Mean | Middle half | Farthest | Minutes | Seconds a board |
|---|--:|--:|--:|--:|--:|--:|"""


class Flown(NamedTuple):
    boards: int
    charms: list[str]
    puzzles: list[str]
    seconds_on_boards: float


def fly(bot, seed):
    """One whole flight. That it returns shows that the flight ends."""
    played = play_relay(open_game(f"relay1-flight-{seed}"), BOTS[bot])
    visits = {state.leg: state.visit for _move, state in played}.values()
    seconds = sum(visit.counted_moves * SECONDS_A_MOVE[visit.route.puzzle] for visit in visits)
    last = played[-1][1]
    charms = [charm.name for charm in last.lamp.charms]
    return Flown(len(last.way), charms, [stop.route.puzzle for stop in last.way], seconds)


def print_row(bot, flights):
    boards = [flight.boards for flight in flights]
    low, _middle, high = quantiles(boards)
    minutes = median(f.seconds_on_boards + f.boards * SECONDS_AT_A_PERCH for f in flights) / 60
    a_board = sum(f.seconds_on_boards for f in flights) / sum(f.boards + 1 for f in flights)
    cells = bot, median(boards), f"{mean(boards):.1f}", f"{low:.0f} to {high:.0f}", max(boards)
    print("|", " | ".join(map(str, cells)), f"| {minutes:.0f} | {a_board:.0f} |", flush=True)


def shares(names, total):
    return ", ".join(f"{name} {count / total:.0%}" for name, count in Counter(names).most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="default: 100")
    parser.add_argument("--first", type=int, default=0, help="the first seed (default: 0)")
    args = parser.parse_args()
    print(HEADER)
    flown = {}
    with ProcessPoolExecutor() as pool:
        for bot in BOTS:
            seeds = range(args.first, args.first + args.seeds)
            flown[bot] = list(pool.map(partial(fly, bot), seeds))
            print_row(bot, flown[bot])

    well, at_random, lucky = (median(f.boards for f in flights) for flights in flown.values())
    best = sorted(flown["Chooses well"], key=lambda flight: -flight.boards)[: args.seeds // 4]
    kept = [charm for flight in best for charm in flight.charms]
    puzzles = [puzzle for flight in flown["Chooses well"] for puzzle in flight.puzzles]
    print(f"\nChoosing well flies {well / at_random:.2f} times as far as choosing at random.")
    print("Its boards:", shares(puzzles, len(puzzles)))
    print("In the last lamps of its best quarter:", shares(kept, len(best)))
    targets = {
        "a median of 10 to 25": at_random >= 10 and well <= 25,
        "chance at most 2": lucky <= 2,
        "a third further": well >= at_random * 4 / 3,
        "no charm in over 60%": max(Counter(kept).values()) <= 0.6 * len(best),
    }
    missed = [target for target, is_met in targets.items() if not is_met]
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
