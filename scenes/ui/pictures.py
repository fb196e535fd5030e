"""The Album's pictures as art, not cut into tiles."""

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import shapes


@slow_art
def whole_picture(name: str, shape: Size, size: Size) -> pygame.Surface:
    """Draw a picture at `size` pixels, as it is cropped for a board of `shape` cells."""
    from game.pictures.library import picture_for  # the first frame does not wait for Pillow

    return surfaces.from_pillow(picture_for(name, shape, size))


@slow_art
def rounded_picture(name: str, shape: Size, size: Size) -> pygame.Surface:
    """Draw a picture as `whole_picture` does, with round corners, for a preview."""
    return shapes.with_round_corners(whole_picture(name, shape, size).surface(), min(size) // 16)


def thumbnail(name: str, side: int) -> Art:
    """The art of a picture as a square with round corners."""
    return rounded_picture(name, (4, 4), (side, side))
