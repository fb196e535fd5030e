"""The length of each weekday's dailies, by the solver: python -m tests.bench.dailies"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from statistics import mean, median

from game.catalog import open_game
from game.core.puzzle import TWISTS_SINCE
from game.player import daily
from tests.support import solution
from tests.support.match_bots import play_to_the_end
from tests.support.relay_bots import SECONDS_A_MOVE, match_one_move_ahead

MOST_MOVES = {0: 120, 6: 350}
"""The target for the solver's three games together, by weekday."""
MOVES_FOR_EACH_OF_PAR = {"slide": 2.5, "maze": 1.3, "roads": 2}
"""A guess at how many moves a person makes, for the minutes."""
HEADER = """\
| Day | The solver's moves, median | Together | Most | Match won | Minutes |
|---|---|--:|--:|--:|--:|"""


def measure(day):
    """The solver's moves in each daily, whether a plain player wins Match, and their seconds."""
    moves, seconds = [], 0
    for mode in daily.modes_on(day):
        rules = open_game(daily.code_on(mode, day))
        rules.prepare()
        best = solution(rules).moves
        moves.append(len(best))
        if mode == "match":
            *_earlier, (last, _steps) = play_to_the_end(
                rules, lambda *a: match_one_move_ahead(*a)[0]
            )
            seconds += last.length * SECONDS_A_MOVE[mode]
        else:
            seconds += rules.count(best) * MOVES_FOR_EACH_OF_PAR[mode] * SECONDS_A_MOVE[mode]
    return moves, last.status == "won", seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weekdays", nargs="*", type=int, default=range(7), help="Monday is 0")
    parser.add_argument("--weeks", type=int, default=26, help="default: 26")
    args = parser.parse_args()
    print(HEADER)
    missed = []
    with ProcessPoolExecutor() as pool:
        for weekday in args.weekdays:
            days = [TWISTS_SINCE + timedelta(weekday, weeks=week) for week in range(args.weeks)]
            moves, wins, seconds = zip(*pool.map(measure, days), strict=True)
            totals = list(map(sum, moves))
            each = zip(daily.modes_on(days[0]), zip(*moves, strict=True), strict=True)
            cells = (
                f"{days[0]:%A}",
                ", ".join(f"{mode} {median(counts):.0f}" for mode, counts in each),
                f"{median(totals):.0f}",
                max(totals),
                f"{mean(wins):.0%}",
                f"{median(seconds) / 60:.0f}",
            )
            print("|", " | ".join(map(str, cells)), "|", flush=True)
            if max(totals) > MOST_MOVES.get(weekday, MOST_MOVES[6]):
                missed.append(cells[0])
    sys.exit(f"too long: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
