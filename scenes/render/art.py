"""Art: a recipe for a picture, which the canvas makes once and caches as a texture."""

from collections.abc import Callable
from typing import Any, NamedTuple, ParamSpec

from pygame import Surface

from game.core.grid import Size

P = ParamSpec("P")


class Art(NamedTuple):
    """A function that draws a surface, with the arguments to call it with.

    Art holds no pixels, so it is cheap to ask for in every frame. Write a function that returns
    a Surface, and decorate it with `art` or `slow_art`. Calling it then returns Art:

        @art
        def square(side: int, colour: str) -> Surface:
            image = surfaces.clear((side, side))
            image.fill(colour)
            return image

        canvas.draw(square(40, "#ff0000"), (100, 100))

    The body of `square` runs only the first time that those arguments are drawn. The Art itself
    is the key in the cache, so no argument can be left out of the key. The arguments must be
    hashable, and the picture must depend on nothing else.
    """

    make: Callable[..., Surface]
    args: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...] = ()
    slow: bool = False
    """Whether it is made in a thread. See `slow_art`."""
    sheet: Size = (1, 1)
    """How many frames the picture holds, across and down, if it is a sprite sheet."""

    def surface(self) -> Surface:
        """Make the picture now, without the cache."""
        return self.make(*self.args, **dict(self.keywords))


PlacedArt = tuple[Art, tuple[int, int]]
"""Art, and the pixel on which it is centred."""


def art(make: Callable[P, Surface]) -> Callable[P, Art]:
    """Decorate a drawing function to return Art, which is made in the frame that first draws it."""
    return lambda *args, **keywords: Art(make, args, tuple(keywords.items()))


def slow_art(make: Callable[P, Surface]) -> Callable[P, Art]:
    """Decorate a drawing function to return Art that is made in a thread, so no frame waits.

    The function's first argument must say what it shows, and its last must be its size. Until the
    art is ready, other art from the same function with the same first argument is stretched to
    stand in for it.
    """
    return lambda *args, **keywords: Art(make, args, tuple(keywords.items()), slow=True)
