"""Large tables that a search loads once, and that a resting window can do without."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

T = TypeVar("T")
_clearers: list[Callable[[], None]] = []


def kept(load: Callable[[], T]) -> Callable[[], T]:
    cached = cache(load)
    _clearers.append(cached.cache_clear)
    return cached


def drop_all() -> None:
    for clear in _clearers:
        clear()
