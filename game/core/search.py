"""What a solver yields.

A solver is a generator, so that the window can run it a slice at a time between frames. The
command line runs it to its end.
"""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Solution(NamedTuple):
    """The moves that a solver found from some state."""

    moves: Sequence[str]
    optimal: bool = False
    """Whether the solution is proven to be the shortest."""


Search = Iterator[Solution | None]
"""A search under way. It yields each better solution, and None every millisecond or so."""


def best_solution(search: Search, seconds: float | None = None) -> Solution:
    """Run a search to its end, or for that many seconds, and return its best solution.

    The first solution is always waited for, however long it takes.
    """
    deadline = float("inf") if seconds is None else time.perf_counter() + seconds
    best = next(solution for solution in search if solution)
    for solution in search:
        if solution:
            best = solution
        if time.perf_counter() >= deadline:
            break
    return best
