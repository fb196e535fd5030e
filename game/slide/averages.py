"""Averages as speed-sliders reckon them."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.core.fairness import Result, is_averaged

T = TypeVar("T")

DNF = math.inf
"""The time of a solve that was begun and abandoned."""


def solve_times(games: Iterable[Result]) -> list[float]:
    return [game.elapsed_ms if game.status == "won" else DNF for game in games if is_averaged(game)]


def counted(in_order: Sequence[T]) -> Sequence[T]:
    """Less the best and the worst twentieth, rounded up. So of 5 or 12, one DNF is forgiven."""
    dropped = math.ceil(len(in_order) / 20) * (len(in_order) > 2)
    return in_order[dropped : len(in_order) - dropped]


def average_of(count: int, times: Sequence[float]) -> float | None:
    """Of the last `count` times."""
    if len(times) < count:
        return None
    return sum(kept := counted(sorted(times[-count:]))) / len(kept)


def end_of_best(count: int, times: Sequence[float]) -> int | None:
    """How many times there were when the average of `count` was at its best."""
    ends = range(count, len(times) + 1)
    return min(ends, key=lambda end: average_of(count, times[end - count : end]) or 0, default=None)
