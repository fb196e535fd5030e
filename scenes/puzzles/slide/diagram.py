"""The picture of a lesson's board: its goal in gold, and what is already finished in green."""

from itertools import takewhile

import pygame
from PIL import Image

from game.core.grid import Size
from game.slide.lessons import LESSONS, SIDE, Lesson
from scenes.puzzles.slide import relief
from scenes.render.art import slow_art
from scenes.ui import shapes, text
from scenes.ui.colours import BROWN, WHITE, richer

FINISHED_COLOUR = "#46c81c"
GOAL_COLOUR = "#ffc414"
OTHER_COLOUR = "#2c8cf4"
FLOOR_COLOUR = "#1f2560"
MARGIN = 0.025
"""The floor that shows round the tiles, as a share of the picture's side."""
NUMBER_SHARE = 0.46


@slow_art
def diagram(lesson: Lesson, size: Size) -> pygame.Surface:
    """Draw a lesson's board. A tile that a drill deals at random has a question mark."""
    side = size[0]
    image = shapes.rounded_rectangle(size, side // 16, FLOOR_COLOUR).surface()
    cell = int(side * (1 - 2 * MARGIN) / SIDE)
    margin = (side - SIDE * cell) // 2
    mould = relief.Mould(cell, cell * 1.3)
    for index, name in enumerate(_tile_names(lesson)):
        if name == "0":
            continue
        y, x = divmod(index, SIDE)
        place = pygame.Rect(margin + x * cell, margin + y * cell, cell, cell)
        colour = _tile_colour(lesson, name)
        tile = mould.cast(Image.new("RGB", place.size, colour), relief.Body.under(colour))
        image.blit(pygame.image.frombuffer(tile.tobytes(), tile.size, "RGBA"), place)
        number_size = round(cell * NUMBER_SHARE)
        if colour == GOAL_COLOUR:
            number = text.render(name, number_size, BROWN)
        else:
            number = text.line(name, number_size, WHITE, text.HEAVY, richer(colour, 0.9)).surface()
        image.blit(number, number.get_rect(center=place.move(0, -cell * relief.DEPTH).center))
    return image


def colours_of(lesson: Lesson) -> list[str]:
    """The colours that a lesson's picture has, with the goal's first."""
    used = {_tile_colour(lesson, name) for name in _tile_names(lesson) if name != "0"}
    return [colour for colour in (GOAL_COLOUR, FINISHED_COLOUR, OTHER_COLOUR) if colour in used]


def _tile_names(lesson: Lesson) -> list[str]:
    return lesson.board.replace("/", " ").split()


def _tile_colour(lesson: Lesson, name: str) -> str:
    """The colour of the tile whose `name` is its number, or "?"."""
    if name == "?":
        return OTHER_COLOUR
    if int(name) in lesson.goal:
        return GOAL_COLOUR
    earlier = takewhile(lambda other: other != lesson, LESSONS)
    if int(name) < min(lesson.goal) or any(int(name) in other.goal for other in earlier):
        return FINISHED_COLOUR
    return OTHER_COLOUR
