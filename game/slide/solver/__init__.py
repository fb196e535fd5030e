"""The sliding puzzle's solver: which searches run, and how widely. Importing it loads NumPy."""

import time
from collections.abc import Iterable, Iterator

from game.core.search import Search, Solution
from game.slide.solver.board import Board, Work
from game.slide.solver.patterns import SIDE, load_tables
from game.slide.solver.rows import solve_by_rows
from game.slide.solver.shortest import shortest
from game.slide.solver.stages import solve_in_stages
from game.slide.tiles import Tiles

PAR_EFFORT, QUICK_EFFORT = 3_200_000, 150_000
"""A beam's breadth times, roughly, the moves that it has to make."""
SMALL_BOARD_BREADTH = 500
HINT_PROOF_STEPS = 800


def prepare(width: int, height: int) -> None:
    if _is_small(width, height):
        load_tables()


def solve(tiles: Tiles, width: int, seconds: float | None) -> Search:
    board, small = Board.from_numbers(tiles, width), _is_small(width, len(tiles) // width)
    breadths: Iterable[int]
    if small:
        breadths = [SMALL_BOARD_BREADTH]
    elif seconds is None:
        breadths = [_breadth(board, PAR_EFFORT)]
    else:
        breadths = _breadths_until(board, time.perf_counter() + seconds)

    best = yield from solve_by_rows(board)
    yield _solution(board, best)
    for seed, breadth in enumerate(breadths):
        if _solution(board, best).optimal:
            return
        moves = yield from solve_in_stages(board, breadth, seed)
        if len(moves) < len(best):
            yield _solution(board, best := moves)
    if small:
        yield Solution(list((yield from shortest(board, best))), optimal=True)


def suggest(tiles: Tiles, width: int) -> Search:
    board = Board.from_numbers(tiles, width)
    moves = yield from solve_in_stages(board, _breadth(board, QUICK_EFFORT), seed=0)
    proven = None
    if _is_small(board.width, board.height):
        proven = yield from _at_most(HINT_PROOF_STEPS, shortest(board, moves))
    yield _solution(board, moves) if proven is None else Solution(list(proven), optimal=True)


def improve(tiles: Tiles, width: int, known: str | None, thoroughly: bool) -> Search:
    """`known` must be at most two moves longer than the shortest, if the board is small."""
    board = Board.from_numbers(tiles, width)
    if not board.manhattan():
        yield Solution("", optimal=True)
    elif not _is_small(width, board.height):
        yield from solve(tiles, width, None) if thoroughly else suggest(tiles, width)
    elif known is None:
        yield from solve(tiles, width, None)
    else:
        yield Solution((yield from shortest(board, known, len(known) - 2)), optimal=True)


def _is_small(width: int, height: int) -> bool:
    return max(width, height) <= SIDE


def _solution(board: Board, moves: str) -> Solution:
    return Solution(list(moves), optimal=len(moves) == board.manhattan())


def _breadth(board: Board, effort: int) -> int:
    return min(effort // (board.manhattan() + len(board.tiles)), _max_breadth(board))


def _max_breadth(board: Board) -> int:
    """Any wider, and one step would take too much of a frame."""
    return 1_500_000 // (len(board.tiles) + 50)


def _breadths_until(board: Board, deadline: float) -> Iterator[int]:
    """Each pass is timed, and the next sized to end before the deadline with some to spare."""
    breadth = _breadth(board, QUICK_EFFORT)
    while (began := time.perf_counter()) < deadline:
        yield breadth
        now = time.perf_counter()
        growth = min(0.8 * (deadline - now) / max(now - began, 1e-6), 16)
        breadth = max(1, min(int(breadth * growth), _max_breadth(board)))


def _at_most(steps: int, work: Work[str]) -> Work[str | None]:
    try:
        for _ in range(steps):
            yield next(work)
    except StopIteration as finished:
        return str(finished.value)
    return None
