"""The scenery behind every screen: its backdrop, and the creatures that fly across it."""

import math
from enum import Enum, auto

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, PlacedArt, slow_art
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui import sprites
from scenes.ui.look import Look

CROSSING_SECONDS = 26
"""The time that the largest flyer takes to cross the window. A smaller one is slower."""
FLAPS_A_SECOND = 7
FLYERS = (0.83, 0.13, 0.062), (0.7, 0.07, 0.042)
"""Each flyer's starting x, its y and its size, in shares of the window. The largest is first."""


class Lighting(Enum):
    """How a screen wants the backdrop behind it lit and blurred."""

    CLEAR = auto()
    """Daylight, and sharp all over."""
    CALM = auto()
    """Daylight, and blurred in the middle, behind a board."""
    NIGHT = auto()
    """Dark, and blurred in the middle."""
    MENU = auto()
    """Blurred all over, and at dusk unless the theme is Day."""


BLUR_RADII = {Lighting.CLEAR: -1, Lighting.CALM: 0.56, Lighting.NIGHT: 0.56, Lighting.MENU: 2}
"""How far from its middle the backdrop is blurred, where 1 reaches the sides."""


def paint_backdrop(
    canvas: Canvas, look: Look, lighting: Lighting, ground: PlacedArt | None
) -> None:
    """Cover the window with the world's backdrop, and draw a board's ground on it, if any.

    Once both are ready they are made into one picture, which is far cheaper to draw.
    """
    backdrop = _backdrop_art(canvas, look, lighting)
    if look.high_contrast or not (canvas.has(backdrop) or canvas.textures.stand_in(backdrop)):
        canvas.fill(canvas.area, look.palette.floor)
    elif ground and canvas.has(backdrop) and canvas.has(ground[0]):
        both = _backdrop_with_ground(backdrop, ground, canvas.size)
        if canvas.has(both):
            canvas.draw(both, (0, 0), anchor=TOP_LEFT)
            return
    overlay_backdrop(canvas, look, lighting, 1)
    if ground:
        canvas.draw(*ground)


def overlay_backdrop(canvas: Canvas, look: Look, lighting: Lighting, opacity: float) -> None:
    """Draw the backdrop over all that is there, at that opacity. High contrast has none."""
    if not look.high_contrast:
        canvas.draw(_backdrop_art(canvas, look, lighting), (0, 0), anchor=TOP_LEFT, opacity=opacity)


def _backdrop_art(canvas: Canvas, look: Look, lighting: Lighting) -> Art:
    """The art of the look's world in that lighting, at the size of the canvas."""
    if lighting == Lighting.NIGHT:
        light = "night"
    elif lighting == Lighting.MENU and look.settings.theme != "day":
        light = "dusk"
    else:
        light = "day"
    return sprites.backdrop("window", look.world.name, light, BLUR_RADII[lighting], canvas.size)


@slow_art
def _backdrop_with_ground(backdrop: Art, ground: PlacedArt, size: Size) -> pygame.Surface:
    """Draw a backdrop with a board's frame and floor pasted on it, as one picture."""
    image = backdrop.surface()
    art, (x, y) = ground
    over = art.surface()
    surfaces.paste(image, over, (round(x - over.width / 2), round(y - over.height / 2)))
    return image


def paint_flyers(canvas: Canvas, look: Look, ground: PlacedArt | None) -> None:
    """Draw the creatures that fly across the sky. Each fades as it nears the board's ground."""
    if look.high_contrast or not look.allows_motion:
        return
    width, height = canvas.size
    for start, altitude, size in FLYERS:
        across = (start + look.clock / CROSSING_SECONDS * size / FLYERS[0][2]) % 1.1 - 0.05
        x = width * across
        y = height * (altitude + 0.03 * math.sin(across * 19))
        side = round(height * size)
        opacity = 1.0
        if ground:
            ground_art, (ground_x, _ground_y) = ground
            ground_width = ground_art.args[-1][0]
            opacity = (abs(x - ground_x) - ground_width / 2) / side
        art = sprites.sheet(f"backdrops/{look.world.name}-life", (4, 1), (side, side))
        frame = int(look.clock * FLAPS_A_SECOND + start * 9) % 4
        canvas.draw(art, (x, y), frame, opacity=opacity)
