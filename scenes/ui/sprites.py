"""The art in assets/, at the size it is drawn."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from assets import ASSETS
from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art

LIGHTS = {"day": "#ffffff", "dusk": "#a9a4dc", "night": "#5e6cbd"}


def sprite(name: str, side: int) -> Art:
    return sheet(name, (1, 1), (side, side))


@lru_cache(maxsize=256)  # it is asked for each piece and spark, in each frame
def sheet(name: str, frames: Size, size: Size) -> Art:
    return _sheet(name, frames, size)._replace(sheet=frames)


@slow_art
def _sheet(name: str, frames: Size, size: Size) -> Surface:
    return resized_sheet(surfaces.load(name), frames, size)


def resized_sheet(source: Surface, frames: Size, size: Size) -> Surface:
    """Frame by frame, so that none bleeds into the next."""
    image = surfaces.clear((frames[0] * size[0], frames[1] * size[1]))
    for index in range(frames[0] * frames[1]):
        part = source.subsurface(surfaces.frame_of(source.size, frames, index))
        surfaces.smooth(part, size, image.subsurface(surfaces.frame_of(image.size, frames, index)))
    return image


@slow_art
def dulled(name: str, size: Size) -> Surface:
    return surfaces.tinted(
        pygame.transform.grayscale(surfaces.smooth(surfaces.load(name), size)), "#9d9ad0"
    )


@slow_art
def backdrop(use: str, world: str, light: str, softness: float, size: Size) -> Surface:
    """`softness` is how far from the middle it is out of focus, where 1 reaches the sides."""
    from PIL import Image, ImageFilter, ImageOps  # the first frame does not wait for Pillow

    shape = "tall" if size[0] < size[1] else "wide" if size[0] < 1.95 * size[1] else "ultra"
    with Image.open(ASSETS / "backdrops" / f"{world}-{shape}.jpg") as file:
        file.draft("RGB", size)
        picture = ImageOps.fit(file, size, Image.Resampling.BICUBIC, centering=(0.5, 0.7))
    soft = picture.reduce(size[1] // 200).filter(ImageFilter.GaussianBlur(1.1))
    spots = (complex((x - 15.5) / 15.5, (y - 7) / 10.5) for y in range(16) for x in range(32))
    shares = (min(1, max(0, (softness - abs(at)) * 4 + 0.5)) for at in spots)
    mask = Image.frombytes("L", (32, 16), bytes(round(255 * share) for share in shares))
    smooth = Image.Resampling.BILINEAR
    picture.paste(
        soft.point(lambda value: value * 0.86).resize(size, smooth), mask.resize(size, smooth)
    )
    return surfaces.tinted(surfaces.of_picture(picture), LIGHTS[light])


@slow_art
def ribbon(world: str, size: Size) -> Surface:
    """Its ends keep their shape, and its middle third takes up what width is left."""
    source, (width, height), image = surfaces.load(f"ribbons/{world}"), size, surfaces.clear(size)
    end = min(height, width // 2)
    for index, (left, right) in enumerate(pairwise((0, end, width - end, width))):
        part = source.subsurface(surfaces.frame_of(source.size, (3, 1), index))
        image.blit(
            surfaces.smooth(part, (right - left, height)), (left, 0), None, pygame.BLEND_RGBA_MAX
        )
    return image


@slow_art
def poster(name: str, size: Size) -> Surface:
    """Cropped to fill the size."""
    source = surfaces.load(name)
    part = pygame.Rect((0, 0), size).fit(source.get_rect()).clip(source.get_rect())
    return surfaces.smooth(source.subsurface(part), size)
