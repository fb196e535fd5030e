"""The art in assets/, at the size it is drawn."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from assets import ASSETS
from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art

LIGHT_TINTS = {"day": "#ffffff", "dusk": "#a9a4dc", "night": "#5e6cbd"}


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


@slow_art
def dulled(name: str, size: Size) -> Surface:
    """Draw an image from assets/ in dull grey, as for a star that has not been earned."""
    return surfaces.tinted(
        pygame.transform.grayscale(surfaces.smooth_scale(surfaces.load(name), size)), "#9d9ad0"
    )


@slow_art
def backdrop(family: str, world: str, light: str, blur_radius: float, size: Size) -> Surface:
    """Draw a world's scenery to fill `size`, tinted for a light in `LIGHT_TINTS`.

    `blur_radius` is how far from the middle it is out of focus, where 1 reaches the sides.
    Backdrops of the same `family` stand in for each other, whatever their world.
    """
    from PIL import Image, ImageFilter, ImageOps  # the first frame does not wait for Pillow

    if size[0] < size[1]:
        shape = "tall"
    elif size[0] < 1.95 * size[1]:
        shape = "wide"
    else:
        shape = "ultra"
    with Image.open(ASSETS / "backdrops" / f"{world}-{shape}.jpg") as file:
        file.draft("RGB", size)
        picture = ImageOps.fit(file, size, Image.Resampling.BICUBIC, centering=(0.5, 0.7))
    soft = picture.reduce(size[1] // 200).filter(ImageFilter.GaussianBlur(1.1))
    spots = (complex((x - 15.5) / 15.5, (y - 7) / 10.5) for y in range(16) for x in range(32))
    shares = (min(1, max(0, (blur_radius - abs(at)) * 4 + 0.5)) for at in spots)
    mask = Image.frombytes("L", (32, 16), bytes(round(255 * share) for share in shares))
    smooth = Image.Resampling.BILINEAR
    picture.paste(
        soft.point(lambda value: value * 0.86).resize(size, smooth), mask.resize(size, smooth)
    )
    return surfaces.tinted(surfaces.from_pillow(picture), LIGHT_TINTS[light])


@slow_art
def ribbon(world: str, size: Size) -> Surface:
    """Draw a world's ribbon. Its ends keep their shape, and its middle is stretched to fit."""
    source = surfaces.load(f"ribbons/{world}")
    image = surfaces.new_transparent(size)
    width, height = size
    end = min(height, width // 2)
    for index, (left, right) in enumerate(pairwise((0, end, width - end, width))):
        part = source.subsurface(surfaces.frame_of(source.size, (3, 1), index))
        image.blit(
            surfaces.smooth_scale(part, (right - left, height)),
            (left, 0),
            None,
            pygame.BLEND_RGBA_MAX,
        )
    return image


@slow_art
def poster(name: str, size: Size) -> Surface:
    """Draw an image from assets/, cropped about its middle and scaled to fill the size."""
    source = surfaces.load(name)
    part = pygame.Rect((0, 0), size).fit(source.get_rect()).clip(source.get_rect())
    return surfaces.smooth_scale(source.subsurface(part), size)
