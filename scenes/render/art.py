"""Art is a recipe for a surface. Its arguments are its key in the cache, so none is forgotten."""

from collections.abc import Callable
from typing import Any, NamedTuple, ParamSpec

from pygame import Surface

from game.core.grid import Size

P = ParamSpec("P")


class Art(NamedTuple):
    make: Callable[..., Surface]
    args: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...] = ()
    slow: bool = False
    sheet: Size = (1, 1)
    """Its frames, across and down."""

    def surface(self) -> Surface:
        return self.make(*self.args, **dict(self.keywords))


Placed = tuple[Art, tuple[int, int]]
"""With its centre."""


def art(make: Callable[P, Surface]) -> Callable[P, Art]:
    """Made in the frame that first draws it."""
    return lambda *args, **keywords: Art(make, args, tuple(keywords.items()))


def slow_art(make: Callable[P, Surface]) -> Callable[P, Art]:
    """Made in a thread. Its first argument says what it shows, and its last is its size.

    Until it is ready, other art with the same first argument is stretched to stand in for it.
    """
    return lambda *args, **keywords: Art(make, args, tuple(keywords.items()), slow=True)
