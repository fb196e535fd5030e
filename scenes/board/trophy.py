"""A trophy on the shelf in Records."""

from functools import partial
from typing import NamedTuple

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui.cards import Picture

PEWTER_SHADOW = "#26345c"
PEWTER_RANGE = "#c8c4a3"
"""What black becomes in a dull trophy, and how much lighter than that white is."""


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
    return _dull_art(sprite, (side, side))


@slow_art
def _dull_art(sprite: str, size: Size) -> pygame.Surface:
    """Draw a sprite in pewter."""
    image = pygame.transform.grayscale(surfaces.smooth_scale(surfaces.load(sprite), size))
    surfaces.tinted(image, PEWTER_RANGE).fill(PEWTER_SHADOW, special_flags=pygame.BLEND_RGB_ADD)
    return image
