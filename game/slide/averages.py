"""Averages of Speed times, as speed-sliders reckon them."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.core.fairness import Result, is_averaged

T = TypeVar("T")

DNF = math.inf
"""The time of a solve that was begun and abandoned: "did not finish"."""


def solve_times(games: Iterable[Result]) -> list[float]:
    """The milliseconds of each game that counts in averages, with DNF for one that was not won."""
    return [game.elapsed_ms if game.status == "won" else DNF for game in games if is_averaged(game)]


def without_extremes(in_order: Sequence[T]) -> Sequence[T]:
    """Sorted solves without their best and their worst twentieth, each rounded up.

    So an average of 5 or 12 forgives one DNF. Of one or two solves, none is dropped.
    """
    if len(in_order) <= 2:
        return in_order
    dropped = math.ceil(len(in_order) / 20)
    return in_order[dropped:-dropped]


def average_of(count: int, times: Sequence[float]) -> float | None:
    """The mean of the last `count` times, less the best and worst. None if there are too few."""
    if len(times) < count:
        return None
    kept = without_extremes(sorted(times[-count:]))
    return sum(kept) / len(kept)


def end_of_best_average(count: int, times: Sequence[float]) -> int | None:
    """The `end` for which `times[end - count : end]` has the best average. None if too few."""

    def average_ending_at(end: int) -> float:
        return average_of(count, times[end - count : end]) or 0

    return min(range(count, len(times) + 1), key=average_ending_at, default=None)
