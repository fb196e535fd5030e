"""Caches the large tables that searches load, so that a resting window can drop them all."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

T = TypeVar("T")
_clearers: list[Callable[[], None]] = []


def cached_table(load: Callable[[], T]) -> Callable[[], T]:
    """Decorate a table's loader, so that its result is cached until `drop_all` is called."""
    cached = cache(load)
    _clearers.append(cached.cache_clear)
    return cached


def drop_all() -> None:
    """Forget every cached table. Each is loaded again when it is next needed."""
    for clear in _clearers:
        clear()
