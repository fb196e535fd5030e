"""Surfaces in two fixed formats. A window's own is never taken: on a Mac it has alpha."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame
from pygame import Surface
from pygame.typing import Point

from assets import ASSETS

if TYPE_CHECKING:
    from PIL.Image import Image

RGB = 0xFF0000, 0xFF00, 0xFF
STRIP = 128


def clear(size: Point) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, (*RGB, 0xFF000000))


def solid(size: Point) -> Surface:
    return Surface(size, 0, 32, (*RGB, 0))


def with_alpha(surface: Surface) -> Surface:
    return surface.convert(clear((1, 1)))


def opaque(surface: Surface) -> Surface:
    return surface.convert(solid((1, 1)))


def smooth(source: Surface, size: Point, *into: Surface) -> Surface:
    """Scaled smoothly, into a new surface or the one that is given."""
    if 1 in source.size:  # pygame would read the next row or column, which is not there
        source = pygame.transform.scale(source, (max(2, source.width), max(2, source.height)))
    return pygame.transform.smoothscale(source, size, *into)  # noqa: TID251


def _strips(area: pygame.Rect) -> Iterator[pygame.Rect]:
    """pygame holds the GIL as it copies, so a whole 4K picture at once would stall a frame."""
    tops = range(area.top, area.bottom, STRIP)
    return (area.clip(area.x, top, area.width, STRIP) for top in tops)


def of_picture(picture: "Image") -> Surface:
    surface = solid(picture.size)
    for place in _strips(surface.get_rect()):
        strip = picture.crop((*place.topleft, *place.bottomright))
        surface.blit(pygame.image.frombuffer(strip.tobytes(), strip.size, "RGB"), place)
    return surface


def paste(surface: Surface, large: Surface, corner: Point) -> None:
    for part in _strips(large.get_rect()):
        surface.blit(large, part.move(corner), part)


@lru_cache(maxsize=4)
def load(name: str) -> Surface:
    """A sprite's file, such as `pieces/gem-1`. It is shared, so do not draw on it."""
    return with_alpha(pygame.image.load(ASSETS / f"{name}.webp"))


def frame_of(sheet: Point, frames: tuple[int, int], index: int) -> pygame.Rect:
    width, height = sheet[0] // frames[0], sheet[1] // frames[1]
    return pygame.Rect(index % frames[0] * width, index // frames[0] * height, width, height)


def tinted(surface: Surface, colour: str, opacity: float = 1) -> Surface:
    """Multiplies the surface itself."""
    tint = pygame.Color(colour)
    tint.a = round(255 * opacity)
    for strip in _strips(surface.get_rect()):
        surface.fill(tint, strip, pygame.BLEND_RGBA_MULT)
    return surface
