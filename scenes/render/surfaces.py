"""Making, loading and copying surfaces, in two fixed formats: with alpha and without.

The window's own format is never taken, since on a Mac it has alpha.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame
from pygame import Surface
from pygame.typing import Point

from assets import ASSETS

if TYPE_CHECKING:
    from PIL.Image import Image

RGB_MASKS = 0xFF0000, 0xFF00, 0xFF
STRIP_HEIGHT = 128


def new_transparent(size: Point) -> Surface:
    """A new, transparent surface with alpha."""
    return Surface(size, pygame.SRCALPHA, 32, (*RGB_MASKS, 0xFF000000))


def new_opaque(size: Point) -> Surface:
    """A new, black surface without alpha."""
    return Surface(size, 0, 32, (*RGB_MASKS, 0))


def with_alpha(surface: Surface) -> Surface:
    """A copy of a surface, in the format with alpha."""
    converted = surface.convert(new_transparent((1, 1)))
    converted.set_alpha(255)  # or one that was opaque would not blend, whatever alpha it is given
    return converted


def opaque(surface: Surface) -> Surface:
    """A copy of a surface, in the format without alpha."""
    return surface.convert(new_opaque((1, 1)))


def smooth_scale(source: Surface, size: Point, *into: Surface) -> Surface:
    """Scale a surface smoothly. Returns a new surface, or `into` if that is given to draw on."""
    if 1 in source.size:  # pygame would read the next row or column, which is not there
        source = pygame.transform.scale(source, (max(2, source.width), max(2, source.height)))
    return pygame.transform.smoothscale(source, size, *into)  # noqa: TID251


def _strips(area: pygame.Rect) -> Iterator[pygame.Rect]:
    """Cut an area into horizontal strips, to be worked on one at a time.

    pygame holds the GIL as it copies, so a whole 4K picture at once would stall a frame.
    """
    tops = range(area.top, area.bottom, STRIP_HEIGHT)
    return (area.clip(area.x, top, area.width, STRIP_HEIGHT) for top in tops)


def from_pillow(picture: "Image") -> Surface:
    """An opaque surface with the pixels of a Pillow image, which must be in RGB."""
    surface = new_opaque(picture.size)
    for place in _strips(surface.get_rect()):
        strip = picture.crop((*place.topleft, *place.bottomright))
        surface.blit(pygame.image.frombuffer(strip.tobytes(), strip.size, "RGB"), place)
    return surface


def paste(surface: Surface, large: Surface, corner: Point) -> None:
    """Blit `large` onto `surface` at a top left corner, in strips so that no frame stalls."""
    for part in _strips(large.get_rect()):
        # Another thread may have `large` locked, and then only a subsurface can be blitted.
        surface.blit(large.subsurface(part), part.move(corner))


def tile(surface: Surface, pattern: Surface, corner: tuple[int, int]) -> None:
    """Cover a surface with the part of a repeating pattern that begins at that corner."""
    xs = range(-(corner[0] % pattern.width), surface.width, pattern.width)
    ys = range(-(corner[1] % pattern.height), surface.height, pattern.height)
    surface.fblits([(pattern, (x, y)) for x in xs for y in ys])


@lru_cache(maxsize=4)
def load(name: str) -> Surface:
    """Load an image from assets/, such as `pieces/gem-1`. It is shared, so do not draw on it."""
    return with_alpha(pygame.image.load(ASSETS / f"{name}.webp"))


def frame_of(sheet: Point, frames: tuple[int, int], index: int) -> pygame.Rect:
    """The rectangle of one frame in a sprite sheet, counted row by row from 0.

    `sheet` is the size of the whole sheet in pixels, and `frames` its columns and rows.
    """
    width, height = sheet[0] // frames[0], sheet[1] // frames[1]
    return pygame.Rect(index % frames[0] * width, index // frames[0] * height, width, height)


def tinted(surface: Surface, colour: str, opacity: float = 1) -> Surface:
    """Multiply a surface's colours and alpha, in place. Returns the same surface."""
    tint = pygame.Color(colour)
    tint.a = round(255 * opacity)
    for strip in _strips(surface.get_rect()):
        surface.fill(tint, strip, pygame.BLEND_RGBA_MULT)
    return surface
