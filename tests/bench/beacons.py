"""Every beacon, played by bots: python -m tests.bench.beacons"""

import argparse
import sys
from collections import Counter
from statistics import mean, median

from game.catalog import open_game
from tests.support.relay_bots import SECONDS_A_MOVE, as_people_do, by_chance, by_hints, play_relay

LEAST_WINS = 0.6
HEADER = """\
| Beacon | Name | As people do | Their moves | Minutes | Their stars | `solve` | Chance |
|--:|---|--:|--:|--:|--:|--:|--:|"""


def moves_in_each_leg(played):
    legs = Counter([0, *(state.leg for _move, state in played[:-1])])
    return legs[0], legs[1], legs[2]


def wins_of(bot, games):
    """Each game that the bot wins, with its moves and states."""
    played = ((relay, play_relay(relay, bot)) for relay in games)
    return [(relay, moves) for relay, moves in played if moves[-1][1].status == "won"]


def measure(number, seeds):
    """Print the beacon's row, and return whether it meets both targets."""
    games = [open_game(f"relay1-level{number}-{seed}") for seed in range(seeds)]
    games[0].prepare()
    wins = wins_of(as_people_do, games)
    solved = wins_of(by_hints, games)
    lucky = wins_of(by_chance, games)
    legs = [median(leg) for leg in zip(*(moves_in_each_leg(p) for _, p in wins), strict=True)]
    paces = [SECONDS_A_MOVE[leg.rules.mode] for leg in games[0].legs]
    minutes = sum(count * pace for count, pace in zip(legs, paces, strict=True)) / 60

    def stars(won):
        return mean(relay.stars(played[-1][1], 0) for relay, played in won)

    cells = (
        number,
        games[0].beacon.name,
        f"{len(wins) / seeds:.0%}",
        " + ".join(f"{count:.0f}" for count in legs),
        f"{minutes:.1f}",
        f"{stars(wins):.1f}",
        f"{len(solved) / seeds:.0%}, {stars(solved):.1f}★",
        f"{len(lucky) / seeds:.0%}",
    )
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return len(wins) >= LEAST_WINS * seeds and not lucky


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=range(1, 7), help="default: all")
    parser.add_argument("--seeds", type=int, default=50, help="for each beacon (default: 50)")
    args = parser.parse_args()
    print(HEADER)
    missed = [number for number in args.levels if not measure(number, args.seeds)]
    sys.exit(f"these beacons miss a target: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
