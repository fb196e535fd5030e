"""The world behind every screen, and the little life in it."""

import math
from enum import Enum, auto

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art, Placed, slow_art
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui import sprites
from scenes.ui.look import Look

CROSSING_SECONDS, FLAPS_A_SECOND = 26, 7
FLYERS = (0.83, 0.13, 0.062), (0.7, 0.07, 0.042)
"""Each one's start across the window, its height in it, and its size."""


class Lighting(Enum):
    CLEAR = auto()
    CALM = auto()
    """Soft in the middle, behind a board."""
    NIGHT = auto()
    MENU = auto()


SOFTNESS = {Lighting.CLEAR: -1, Lighting.CALM: 0.56, Lighting.NIGHT: 0.56, Lighting.MENU: 2}


def paint_backdrop(canvas: Canvas, look: Look, lighting: Lighting, ground: Placed | None) -> None:
    """A board's ground is then made one picture with it, which is far cheaper to draw."""
    art = _backdrop(canvas, look, lighting)
    if look.high_contrast or not (canvas.has(art) or canvas.textures.stand_in(art)):
        canvas.fill(canvas.area, look.palette.floor)
    elif (
        ground
        and canvas.has(art)
        and canvas.has(ground[0])
        and canvas.has(both := _joined(art, ground, canvas.size))
    ):
        canvas.draw(both, (0, 0), anchor=TOP_LEFT)
        return
    paint_over(canvas, look, lighting, 1)
    if ground:
        canvas.draw(*ground)


def paint_over(canvas: Canvas, look: Look, lighting: Lighting, opacity: float) -> None:
    if not look.high_contrast:
        canvas.draw(_backdrop(canvas, look, lighting), (0, 0), anchor=TOP_LEFT, opacity=opacity)


def _backdrop(canvas: Canvas, look: Look, lighting: Lighting) -> Art:
    by_day, soft = look.settings.theme == "day", lighting == Lighting.MENU
    light = "night" if lighting == Lighting.NIGHT else "dusk" if soft and not by_day else "day"
    return sprites.backdrop("window", look.world.name, light, SOFTNESS[lighting], canvas.size)


@slow_art
def _joined(backdrop: Art, ground: Placed, size: Size) -> pygame.Surface:
    image, (art, (x, y)) = backdrop.surface(), ground
    over = art.surface()
    surfaces.paste(image, over, (round(x - over.width / 2), round(y - over.height / 2)))
    return image


def paint_life(canvas: Canvas, look: Look, ground: Placed | None) -> None:
    """Each fades as it nears the board."""
    width, height = canvas.size
    for start, altitude, size in FLYERS if look.allows_motion and not look.high_contrast else ():
        across = (start + look.clock / CROSSING_SECONDS * size / FLYERS[0][2]) % 1.1 - 0.05
        x = width * across
        y = height * (altitude + 0.03 * math.sin(across * 19))
        side = round(height * size)
        clearance = abs(x - ground[1][0]) - ground[0].args[-1][0] / 2 if ground else side
        art = sprites.sheet(f"backdrops/{look.world.name}-life", (4, 1), (side, side))
        canvas.draw(
            art, (x, y), int(look.clock * FLAPS_A_SECOND + start * 9) % 4, opacity=clearance / side
        )
