"""Easing curves. Each turns a share of the time, from 0 to 1, into a share of the change."""

from collections.abc import Callable

Easing = Callable[[float], float]


def linear(t: float) -> float:
    return t


def accelerate(t: float) -> float:
    return t * t


def decelerate(t: float) -> float:
    return 1 - (1 - t) ** 2


def overshoot(t: float) -> float:
    """A curve that goes a tenth past the end, and settles back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def share(elapsed: float, duration: float) -> float:
    """How much of a duration has passed, kept between 0 and 1."""
    if elapsed >= duration:
        return 1.0
    if elapsed <= 0:
        return 0.0
    return elapsed / duration
