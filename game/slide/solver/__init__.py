"""The sliding puzzle's solver: which searches run, and how widely. Importing it loads NumPy.

docs/solver.md says how the modules fit together. A board is small if it fits in 4x4, and only
then can its shortest solution always be proven.
"""

import time
from collections.abc import Iterable, Iterator

from game.core.search import Search, Solution
from game.slide.solver.board import Board, Work
from game.slide.solver.lines import solve_line_by_line
from game.slide.solver.patterns import SIDE, load_tables
from game.slide.solver.rows import solve_by_rows
from game.slide.solver.shortest import shortest
from game.slide.tiles import Tiles

PAR_EFFORT = 3_200_000
"""The effort spent on par. An effort is a beam's breadth times, roughly, the moves to make."""
QUICK_EFFORT = 150_000
"""The effort spent on a hint, and on the first pass of a timed search."""
SMALL_BOARD_BREADTH = 500
"""The breadth of the beam that finds a small board's first good solution, before the proof."""
HINT_PROOF_SLICES = 800
"""How many times a hint's proof may yield before the hint goes without it."""
SHARE_OF_TIME_USED = 0.8
"""How much of the time that is left the next pass of a timed search aims to take."""
MOST_GROWTH = 16
"""How many times broader than the last the next pass of a timed search may be."""


def prepare(width: int, height: int) -> None:
    """Load the pattern tables, if a board of this size uses them."""
    if _is_small(width, height):
        load_tables()


def solve(tiles: Tiles, width: int, seconds: float | None) -> Search:
    """Yield ever shorter solutions, starting with a quick one that goes row by row.

    A small board ends with the proven shortest. A larger one is searched for `seconds` or, if
    that is None, with a fixed effort that is the same on every machine.
    """
    board = Board.from_numbers(tiles, width)
    is_small = _is_small(width, board.height)
    breadths: Iterable[int]
    if is_small:
        breadths = [SMALL_BOARD_BREADTH]
    elif seconds is None:
        breadths = [_breadth_for(board, PAR_EFFORT)]
    else:
        breadths = _breadths_until(board, time.perf_counter() + seconds)

    best = yield from solve_by_rows(board)
    yield _as_solution(board, best)
    for seed, breadth in enumerate(breadths):
        if _as_solution(board, best).optimal:
            return
        moves = yield from solve_line_by_line(board, breadth, seed)
        if len(moves) < len(best):
            best = moves
            yield _as_solution(board, best)
    if is_small:
        best = yield from shortest(board, best)
        yield Solution(list(best), optimal=True)


def suggest(tiles: Tiles, width: int) -> Search:
    """Yield one quick solution for a hint. It is the shortest if that can be proven soon."""
    board = Board.from_numbers(tiles, width)
    moves = yield from solve_line_by_line(board, _breadth_for(board, QUICK_EFFORT), seed=0)
    if _is_small(board.width, board.height):
        proven = yield from _run_for_at_most(HINT_PROOF_SLICES, shortest(board, moves))
        if proven is not None:
            yield Solution(list(proven), optimal=True)
            return
    yield _as_solution(board, moves)


def improve(tiles: Tiles, width: int, known_route: str | None, thoroughly: bool) -> Search:
    """Yield solutions for one board of a review, given the best route that is known so far.

    A small board gets its proven shortest, and `known_route` must be at most two moves longer
    than that. A larger one gets par's effort if `thoroughly`, and otherwise a hint's.
    """
    board = Board.from_numbers(tiles, width)
    if board.manhattan() == 0:
        yield Solution("", optimal=True)
    elif not _is_small(width, board.height):
        if thoroughly:
            yield from solve(tiles, width, seconds=None)
        else:
            yield from suggest(tiles, width)
    elif known_route is None:
        yield from solve(tiles, width, seconds=None)
    else:
        moves = yield from shortest(board, known_route, at_least=len(known_route) - 2)
        yield Solution(moves, optimal=True)


def _is_small(width: int, height: int) -> bool:
    """Whether a board fits in the 4x4 that the pattern tables cover."""
    return max(width, height) <= SIDE


def _as_solution(board: Board, moves: str) -> Solution:
    """The moves as a `Solution`, marked optimal if they are as few as the Manhattan distance."""
    return Solution(list(moves), optimal=len(moves) == board.manhattan())


def _breadth_for(board: Board, effort: int) -> int:
    """The breadth of a beam that spends about this effort on the board."""
    return min(effort // (board.manhattan() + len(board.tiles)), _max_breadth(board))


def _max_breadth(board: Board) -> int:
    """The broadest beam for this board. Any broader, one slice would take too much of a frame."""
    return 1_500_000 // (len(board.tiles) + 50)


def _breadths_until(board: Board, deadline: float) -> Iterator[int]:
    """The beam's breadth for each pass of a timed search, until the `perf_counter` deadline.

    Each pass is timed, and the next is sized to end before the deadline with some time to spare.
    """
    breadth = _breadth_for(board, QUICK_EFFORT)
    while (began := time.perf_counter()) < deadline:
        yield breadth
        now = time.perf_counter()
        pass_seconds = max(now - began, 1e-6)
        growth = min(SHARE_OF_TIME_USED * (deadline - now) / pass_seconds, MOST_GROWTH)
        breadth = max(1, min(int(breadth * growth), _max_breadth(board)))


def _run_for_at_most(slices: int, work: Work[str]) -> Work[str | None]:
    """Run `work` and return its result, or return None once it has yielded `slices` times."""
    try:
        for _ in range(slices):
            yield next(work)
    except StopIteration as finished:
        return str(finished.value)
    return None
