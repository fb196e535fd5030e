"""Averages as speed-sliders reckon them."""

import math
from collections.abc import Iterable, Sequence

from game.core.fairness import Result, is_averaged

DNF = math.inf
"""The time of a solve that was begun and abandoned."""


def solve_times(games: Iterable[Result]) -> list[float]:
    return [game.elapsed_ms if game.status == "won" else DNF for game in games if is_averaged(game)]


def average_of(count: int, times: Sequence[float]) -> float | None:
    """Of the last `count` times, less the best and the worst twentieth, rounded up."""
    if len(times) < count:
        return None
    dropped = math.ceil(count / 20) * (count > 2)
    return sum(sorted(times[-count:])[dropped : count - dropped]) / (count - 2 * dropped)


def end_of_best(count: int, times: Sequence[float]) -> int | None:
    """How many times there were when the average of `count` was at its best."""
    ends = range(count, len(times) + 1)
    return min(ends, key=lambda end: average_of(count, times[end - count : end]) or 0, default=None)
