"""The sliding solver against its targets: python -m tests.bench.slide_solver [VENV]"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from game.catalog import open_game
from game.core.search import best_solution
from tests.support import SHARED

HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
"""A 4×4 that needs 80 moves, which is the most that any does."""
BASELINE_BOARDS = 5
BASELINE_SECONDS = 30
BASELINE_SCRIPT = """
import sys, time, slidingpuzzle
board = slidingpuzzle.from_iter(4, 4, map(int, sys.argv[1].replace("/", " ").split()))
began = time.perf_counter()
slidingpuzzle.search(board)
print(time.perf_counter() - began)
"""


class Run(NamedTuple):
    length: int
    optimal: bool
    seconds: float


class Stopwatch:
    """Runs searches, and watches the processor time between their yields."""

    def __init__(self):
        self.steps = 0
        self.slow_steps = 0
        self.longest_step = 0

    def run(self, game, seconds=None, hint=False):
        """Solve a game, or find its hint, check that the moves win, and return the `Run`."""
        rules = open_game(game)
        rules.prepare()
        state = rules.deal()[0]
        began = time.perf_counter()
        search = rules.suggest(state) if hint else rules.solve(state, seconds)
        best = best_solution(self._watched(search), seconds)
        elapsed = time.perf_counter() - began
        assert rules.after(state, best.moves).status == "won"
        return Run(len(best.moves), best.optimal, elapsed)

    def _watched(self, search):
        """Yield what the search yields, and time each step between yields."""
        began = time.thread_time()
        for solution in search:
            step = time.thread_time() - began
            self.steps += 1
            if step > 0.003:
                self.slow_steps += 1
            self.longest_step = max(self.longest_step, step)
            yield solution
            began = time.thread_time()


def published_boards(name):
    """The boards of one file in ../shared/boards, each with its published length."""
    lines = (SHARED / "boards" / f"{name}.tsv").read_text().splitlines()[1:]
    return [(board, int(length)) for board, length in (line.split("\t") for line in lines)]


def random_codes(side, count):
    return [f"slide1-{side}x{side}-BENCH{number}" for number in range(count)]


def shortest_rows(watch, count):
    """The table's rows for proving 4×4 boards. A row is a name, a figure and a reference."""
    boards = dict(published_boards("4x4-korf")[:count])
    runs = [watch.run(board) for board in boards]
    proven = sum(run.length for run in runs if run.optimal)
    times = [run.seconds for run in runs]
    yield f"Korf's {len(runs)}, proven moves", proven, sum(boards.values())
    yield "Korf's, mean and worst", f"{mean(times):.3f} s, {max(times):.2f} s", "mean about 0.25 s"
    times = [watch.run(game).seconds for game in random_codes(4, count)]
    yield "Random 4×4, mean and worst", f"{mean(times):.3f} s, {max(times):.2f} s", ""


def baseline_rows(watch, venv):
    """The table's rows that compare our speed with that of `slidingpuzzle`, installed in `venv`."""
    for board, length in sorted(published_boards("4x4-korf"), key=lambda row: row[1])[
        :BASELINE_BOARDS
    ]:
        command = [venv / "bin" / "python", "-c", BASELINE_SCRIPT, board]
        try:
            theirs = float(subprocess.check_output(command, timeout=BASELINE_SECONDS))
        except subprocess.TimeoutExpired:
            figure = f"it did not finish in {BASELINE_SECONDS} s"
        else:
            ours = watch.run(board).seconds
            figure = f"{theirs / ours:.0f} × ({theirs:.1f} s ÷ {ours:.3f} s)"
        yield f"Faster than slidingpuzzle, {length} moves", figure, "at least 100 ×"


def timed_rows(watch, count):
    """The table's rows for the lengths that `solve --time` reaches on large boards."""
    for name, seconds, target in ("5x5", 1, 1.1), ("6x6", 2, 1.3), ("7x7", 2, 1.4):
        boards = dict(published_boards(name)[:count])
        ratio = sum(watch.run(board, seconds).length for board in boards) / sum(boards.values())
        yield f"{name}, --time {seconds}, ÷ reference", f"{ratio:.3f}", f"at most {target:.2f}"
    length = mean(watch.run(game, 3).length for game in random_codes(10, min(count, 20)))
    yield "Random 10×10, --time 3, mean", f"{length:.0f} moves", "at most 1500"


def par_and_hint_rows(watch, count):
    """The table's rows for the length and time of par and of hints, at several sizes."""
    for name, hint in ("Par", False), ("Hint", True):
        for side in 4, 5, 7, 10:
            runs = [watch.run(game, hint=hint) for game in random_codes(side, min(count, 10))]
            length = mean(run.length for run in runs)
            seconds = mean(run.seconds for run in runs)
            yield f"{name}, random {side}×{side}, mean", f"{length:.0f} moves, {seconds:.2f} s", ""


def all_rows(args):
    """Every row of the table, each measured when it is asked for."""
    import resource  # which Windows lacks, and the tests import this module

    watch = Stopwatch()
    yield from shortest_rows(watch, args.boards)
    if args.venv:
        yield from baseline_rows(watch, args.venv)
    yield from timed_rows(watch, args.boards)
    yield from par_and_hint_rows(watch, args.boards)
    if args.hardest:
        run = watch.run(HARDEST)
        yield "An 80-move 4×4", f"{run.length} moves, {run.seconds:.0f} s", "80 moves"
    yield "Longest time between yields", f"{watch.longest_step * 1000:.1f} ms", "at most 8 ms"
    yield "Times over 3 ms", f"{watch.slow_steps} of {watch.steps}", ""
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    yield "Peak memory", f"{peak / 1e6:.0f} MB", "under 300 MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("venv", nargs="?", type=Path, help="an environment with slidingpuzzle")
    parser.add_argument("--boards", type=int, default=100, help="at most this many of each set")
    parser.add_argument("--hardest", action="store_true", help="prove an 80-move 4x4 too")
    args = parser.parse_args()
    print("| Figure | Measured | Reference |\n|---|---|---|")
    for row in all_rows(args):
        print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
