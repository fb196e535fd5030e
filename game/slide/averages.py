"""Averages as speed-sliders reckon them."""

import math
from collections.abc import Sequence

DNF = math.inf
"""The time of a solve that was begun and abandoned."""


def average_of(count: int, times: Sequence[float]) -> float | None:
    """Of the last `count` times, less the best and the worst. So one DNF is forgiven, not two."""
    if len(times) < count:
        return None
    return sum(sorted(times[-count:])[1:-1]) / (count - 2)
