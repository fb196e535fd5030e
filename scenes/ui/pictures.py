"""The Album's pictures as art, not cut into tiles."""

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import shapes


@slow_art
def whole(name: str, shape: Size, size: Size) -> pygame.Surface:
    """Draw a picture at `size` pixels, as it is cropped for a board of `shape` cells."""
    from game.pictures.library import picture_for  # the first frame does not wait for Pillow

    return surfaces.of_picture(picture_for(name, shape, size))


@slow_art
def small(name: str, shape: Size, size: Size) -> pygame.Surface:
    """Draw a picture as `whole` does, with round corners, for a preview."""
    return shapes.with_round_corners(whole(name, shape, size).surface(), min(size) // 16)


def thumbnail(name: str, side: int) -> Art:
    """The art of a picture as a square with round corners."""
    return small(name, (4, 4), (side, side))
