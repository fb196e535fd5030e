"""The art in assets/, at the size it is drawn."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art


def sprite(name: str, side: int) -> Art:
    """The art of an image in assets/, such as `emblems/star`, as a square of `side` pixels."""
    return sheet(name, (1, 1), (side, side))


@lru_cache(maxsize=256)  # it is asked for each piece and spark, in each frame
def sheet(name: str, frames: Size, size: Size) -> Art:
    """The art of a sprite sheet in assets/ with `frames` columns and rows, each frame of `size`."""
    return _sheet(name, frames, size)._replace(sheet=frames)


@slow_art
def _sheet(name: str, frames: Size, size: Size) -> Surface:
    """Load a sprite sheet, and scale each of its frames to `size`."""
    return resized_sheet(surfaces.load(name), frames, size)


def resized_sheet(source: Surface, frames: Size, size: Size) -> Surface:
    """A copy of a sprite sheet with each frame scaled to `size` alone, so that none bleeds."""
    image = surfaces.new_transparent((frames[0] * size[0], frames[1] * size[1]))
    for index in range(frames[0] * frames[1]):
        part = source.subsurface(surfaces.frame_of(source.size, frames, index))
        surfaces.smooth_scale(
            part, size, image.subsurface(surfaces.frame_of(image.size, frames, index))
        )
    return image


def turned(name: str, degrees: int, size: Size) -> Art:
    """The art of an image in assets/, turned clockwise by a multiple of 90 degrees."""
    return _turned((name, degrees), size) if degrees else sheet(name, (1, 1), size)


@slow_art
def _turned(name_and_degrees: tuple[str, int], size: Size) -> Surface:
    name, degrees = name_and_degrees
    return pygame.transform.rotate(surfaces.smooth_scale(surfaces.load(name), size), -degrees)


@slow_art
def dulled(name: str, size: Size) -> Surface:
    """Draw an image from assets/ in dull grey, as for a key that has not been found."""
    return surfaces.tinted(
        pygame.transform.grayscale(surfaces.smooth_scale(surfaces.load(name), size)), "#9d9ad0"
    )
