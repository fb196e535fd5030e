"""Maze 2: whether anyone can be stuck, what a deal costs, and how an explorer fares in fog."""

from functools import partial
from statistics import mean, median

from game import catalog
from game.maze.dealing import TRICKS, deal
from game.maze.rules import MazeState
from scenes.shell.requests import Deal
from tests.bench.frames import Timed
from tests.bench.measuring import cost_of, megabytes, ms, p99, report
from tests.support import solution
from tests.support.mazes import check_maze_and_route, explored_length, mixed_code

ALL_OPTIONS = "-".join((*TRICKS, "loops", "gems"))
MIXED_MAZES = 1000
SEEDS_DEALT = 60
SEEDS_EXPLORED = 100


def never_stuck():
    """Search many mixed mazes whole, and report that none has a trap or a wrong par."""
    for number in range(MIXED_MAZES):
        rules = catalog.open_game(mixed_code(number))
        check_maze_and_route(rules, solution(rules).moves)
    report("Mixed mazes searched whole: never stuck, and par the shortest", MIXED_MAZES, 0, "mazes")


def dealing():
    """Report the time and memory that dealing and solving take with every option on."""

    def ms_to_deal_and_solve(code):
        deal.cache_clear()
        return ms(lambda: solution(catalog.open_game(code)))

    def ms_for_each_seed(kind, seeds):
        """Each seed's best time of three, so that the slowest seed is not just the unluckiest."""
        return [
            min(ms_to_deal_and_solve(f"maze2-{kind}-{n}") for _ in range(3)) for n in range(seeds)
        ]

    plain = mean(ms_for_each_seed("30x26", SEEDS_DEALT))
    for shape in "", "-heart":
        costs = ms_for_each_seed(f"30x26{shape}-{ALL_OPTIONS}", SEEDS_DEALT)
        report(f"30×26{shape} with everything, against plain: mean", mean(costs), plain, "ms", "20")
        report("The same: the slowest", max(costs), plain, "ms")
    for side in 50, 100, 200:
        each = median(ms_for_each_seed(f"{side}x{side}-{ALL_OPTIONS}", 5)) * 1000 / side**2
        report(f"{side}×{side} with everything, for each room", each, 0, "µs", "flat")
    peak = cost_of("solve", f"maze2-200x200-{ALL_OPTIONS}-A")[1]
    report("`solve` at 200×200 with everything: peak memory", peak, 0, "MB", "under 300 MB")


def largest():
    """Report the frame times and the memory of the largest maze in a window."""
    player = Timed((1920, 1080))
    player.painted()
    for fog in "", "-fog":
        request = Deal(f"maze2-200x200-{ALL_OPTIONS}{fog}", ask=False)
        costs = [ms(partial(player.nav.ask, request)), *player.frames(1)]
        while player.screen != "Play" or not player.session.record.par:
            costs += player.frames(1)
        report(f"200×200{fog}: longest frame until par is known", max(costs), 1000 / 60, "ms")
        costs = player.frames(600, [*solution(player.session.rules).moves[:80], "h", *"u" * 15])
        report("The same: walking, 99th percentile", p99(costs), 1000 / 60, "ms")
    report("The window's peak memory", megabytes(field="VmHWM"), 0, "MB", "under 300 MB")
    player.close()


def explorer():
    """Report how often a simulated explorer earns three stars in fog."""

    def earns_three_stars(code):
        rules = catalog.open_game(code)
        end = MazeState(rules.layout.grid, "won", explored_length(rules, code), rules.exit)
        return rules.stars(end, len(solution(rules).moves)) == 3

    kinds = (
        "12x10",
        "20x16",
        "20x16-prim",
        "12x10-loops-gems",
        *(f"12x10-{trick}" for trick in TRICKS),
    )
    for kind in kinds:
        share = mean(
            earns_three_stars(f"maze2-{kind}-fog-{seed}") for seed in range(SEEDS_EXPLORED)
        )
        report(f"Three stars in fog, {kind}", 100 * share, 0, "%", "about half")
