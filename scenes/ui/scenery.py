"""The scenery behind every screen: its backdrop, and the creatures that fly across it."""

import math
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from assets import ASSETS
from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, PlacedArt, slow_art
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui import sprites
from scenes.ui.colours import SHADOW
from scenes.ui.look import Look

if TYPE_CHECKING:
    from PIL.Image import Image

CROSSING_SECONDS = 26
"""The time that the largest flyer takes to cross the window. A smaller one is slower."""
FLAPS_A_SECOND = 7
FLYERS = (0.83, 0.13, 0.062), (0.7, 0.07, 0.042)
"""Each flyer's starting x, its y and its size, in shares of the window. The largest is first."""

SOFT_HEIGHT = 400
"""Soft scenery is blurred at this many pixels tall, and then enlarged."""
FAR_BLUR = 2.4
NEAR_BLUR = 0.5
"""The radius of the blur in the distance, and on the ground where Pip stands."""
NEAR_GROUND = (0.6, 0.9)
"""How far down the picture, as shares of its height, the one blur gives way to the other."""
HAZE = 0.1
HAZE_COLOUR = "#b4dcff"
VIGNETTE = 0.26


class Lighting(Enum):
    """How a screen wants the backdrop behind it lit and blurred."""

    CLEAR = auto()
    """Sharp, for the title and for big moments."""
    CALM = auto()
    """Soft and muted, behind a board or a menu."""


def paint_backdrop(
    canvas: Canvas, look: Look, lighting: Lighting, ground: PlacedArt | None
) -> None:
    """Cover the window with the world's backdrop, and draw a board's ground on it, if any.

    Once both are ready they are made into one picture, which is far cheaper to draw.
    """
    backdrop = _backdrop_art(canvas, look, lighting)
    if look.high_contrast or not (canvas.has(backdrop) or canvas.textures.stand_in(backdrop)):
        canvas.fill(canvas.area, look.palette.floor)
    elif ground and (both := _merged(canvas, backdrop, ground)):
        canvas.draw(both, (0, 0), anchor=TOP_LEFT)
        return
    if not look.high_contrast:
        canvas.draw(backdrop, (0, 0), anchor=TOP_LEFT)
    if ground:
        canvas.draw(*ground)


def _merged(canvas: Canvas, backdrop: Art, ground: PlacedArt) -> Art | None:
    """The backdrop and the ground as one picture, once that is ready. No screen waits for it."""
    art, centre = ground
    if canvas.is_rehearsing or not (canvas.has(backdrop) and canvas.has(art)):
        return None
    surface = canvas.surface(art)
    both = _backdrop_with_ground(backdrop, surface, centre, canvas.size) if surface else None
    return both if both and canvas.has(both) else None


def _backdrop_art(canvas: Canvas, look: Look, lighting: Lighting) -> Art:
    """The art of the look's world in that lighting, at the size of the canvas."""
    return _backdrop("window", look.world.backdrop, lighting, canvas.size)


@slow_art
def _backdrop(_family: str, world: str, lighting: Lighting, size: Size) -> pygame.Surface:
    """Draw a world's scenery to fill `size`. Any backdrop may stand in for any other."""
    if lighting == Lighting.CLEAR:
        return surfaces.from_pillow(_painting(world, size))
    small = size[0] * SOFT_HEIGHT // size[1], SOFT_HEIGHT
    return surfaces.smooth_scale(_softened(world, small), size)


def _painting(world: str, size: Size) -> "Image":
    """A world's scenery, from the painting whose shape is nearest, cropped to fill `size`."""
    from PIL import Image, ImageOps  # the first frame does not wait for Pillow

    if size[0] < size[1]:
        shape = "tall"
    elif size[0] < 1.95 * size[1]:
        shape = "wide"
    else:
        shape = "ultra"
    with Image.open(ASSETS / "backdrops" / f"{world}-{shape}.jpg") as file:
        file.draft("RGB", size)
        return ImageOps.fit(file, size, Image.Resampling.BICUBIC, centering=(0.5, 0.7))


@lru_cache(maxsize=1)  # it is wanted again, to have a board's ground pasted on it
def _softened(world: str, size: Size) -> pygame.Surface:
    """Scenery that is out of focus but for its foreground, hazy, and darker at its corners."""
    from PIL import Image, ImageFilter

    picture = _painting(world, size)
    start, end = NEAR_GROUND
    nearness = Image.linear_gradient("L").point(lambda y: 255 * (y / 255 - start) / (end - start))
    near, far = (picture.filter(ImageFilter.GaussianBlur(blur)) for blur in (NEAR_BLUR, FAR_BLUR))
    picture = Image.composite(near, far, nearness.resize(size))
    picture = Image.blend(picture, Image.new("RGB", size, HAZE_COLOUR), HAZE)
    corners = Image.radial_gradient("L").point(lambda far: 255 * VIGNETTE * (far / 255) ** 2)
    picture.paste(SHADOW, mask=corners.resize(size))
    return surfaces.from_pillow(picture)


@slow_art
def _backdrop_with_ground(
    backdrop: Art, ground: pygame.Surface, centre: tuple[int, int], size: Size
) -> pygame.Surface:
    """Draw a backdrop with a board's frame and floor pasted on it, as one picture."""
    image = backdrop.surface()
    x, y = centre
    surfaces.paste(image, ground, (round(x - ground.width / 2), round(y - ground.height / 2)))
    return image


def paint_flyers(canvas: Canvas, look: Look) -> None:
    """Draw the creatures that fly across the sky."""
    if look.high_contrast or not look.allows_motion:
        return
    width, height = canvas.size
    for start, altitude, size in FLYERS:
        across = (start + look.clock / CROSSING_SECONDS * size / FLYERS[0][2]) % 1.1 - 0.05
        x = width * across
        y = height * (altitude + 0.03 * math.sin(across * 19))
        side = round(height * size)
        art = sprites.sheet(f"backdrops/{look.world.backdrop}-life", (4, 1), (side, side))
        frame = int(look.clock * FLAPS_A_SECOND + start * 9) % 4
        canvas.draw(art, (x, y), frame)
