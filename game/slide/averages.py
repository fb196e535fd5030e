"""Averages as speed-sliders reckon them."""

import math
from collections.abc import Iterable, Sequence

from game.core.fairness import Result, is_averaged

DNF = math.inf
"""The time of a solve that was begun and abandoned."""


def solve_times(games: Iterable[Result]) -> list[float]:
    return [game.elapsed_ms if game.status == "won" else DNF for game in games if is_averaged(game)]


def average_of(count: int, times: Sequence[float]) -> float | None:
    """Of the last `count` times, less the best and the worst. So one DNF is forgiven, not two."""
    if len(times) < count:
        return None
    return sum(sorted(times[-count:])[1:-1]) / (count - 2)
