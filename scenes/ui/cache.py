"""Art is drawn once for the window's size, and forgotten when that changes."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def cached(draw: Callable[P, T]) -> Callable[P, T]:
    remembering = lru_cache(maxsize=256)(draw)
    _clearers.append(remembering.cache_clear)
    return cast("Callable[P, T]", remembering)


def forget_art() -> None:
    for clear in _clearers:
        clear()
