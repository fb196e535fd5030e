"""The world behind every screen, and the little life in it."""

import math
from enum import Enum

from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui import sprites
from scenes.ui.look import Look

CROSSING_SECONDS, FLAPS_A_SECOND = 26, 7
FLYERS = (0.78, 0.13, 0.062), (0.3, 0.07, 0.042)
"""Each one's start across the window, its height in it, and its size."""


class Lighting(Enum):
    CLEAR = "clear"
    MENU = "menu"
    NIGHT = "night"


def paint_backdrop(canvas: Canvas, look: Look, lighting: Lighting, opacity: float = 1) -> None:
    by_day, soft = look.settings.theme == "day", lighting == Lighting.MENU
    light = "night" if lighting == Lighting.NIGHT else "dusk" if soft and not by_day else "day"
    art = sprites.backdrop("window", look.world.name, light, soft, canvas.size)
    if opacity == 1 and (look.plain or not canvas.has(art)):
        canvas.fill(canvas.area, look.palette.floor)
    if not look.plain:
        canvas.draw(art, (0, 0), anchor=TOP_LEFT, opacity=opacity)


def paint_life(canvas: Canvas, look: Look) -> None:
    width, height = canvas.size
    for start, altitude, size in FLYERS if look.lively and not look.plain else ():
        across = (start + look.clock / CROSSING_SECONDS * size / FLYERS[0][2]) % 1.1 - 0.05
        at = width * across, height * (altitude + 0.03 * math.sin(across * 19))
        art = sprites.sheet(
            f"backdrops/{look.world.name}-life", (4, 1), (round(height * size),) * 2
        )
        canvas.draw(art, at, int(look.clock * FLAPS_A_SECOND + start * 9) % 4)
