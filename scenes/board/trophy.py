"""A trophy on the shelf in Records."""

from functools import partial
from typing import NamedTuple

from scenes.render.art import Art
from scenes.ui import sprites
from scenes.ui.cards import Picture


class Trophy(NamedTuple):
    """A cup with one figure. It is dull until that is above 0."""

    sprite: str
    """The name of its picture in assets/."""
    figure: int
    unit: str
    """What the figure counts, in the player's language, such as `wins`."""

    @property
    def picture(self) -> Picture:
        return self.sprite if self.figure else partial(_dull, self.sprite)


def _dull(sprite: str, side: int) -> Art:
    return sprites.dulled(sprite, (side, side))
