"""Solvers are generators: the window runs one a slice at a time, the command line to its end."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Solution(NamedTuple):
    moves: Sequence[str]
    optimal: bool = False
    """Proven to be the shortest."""


Search = Iterator[Solution | None]
"""Yields None every millisecond or so, to let a frame be drawn, and each better solution."""


def best_solution(search: Search, seconds: float | None = None) -> Solution:
    """The best solution in the time. The first is always waited for."""
    deadline = float("inf") if seconds is None else time.perf_counter() + seconds
    best = next(filter(None, search))
    for solution in search:
        best = solution or best
        if time.perf_counter() >= deadline:
            break
    return best
