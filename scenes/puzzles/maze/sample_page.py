"""The pictures of paper on the Worksheets screen, and Pip, who shows them."""

import io
from contextlib import suppress

import pygame
from pygame import FRect as Box

from game.core.errors import BadInput
from game.core.grid import Size
from game.core.language import _
from game.files.paper import formats
from game.files.paper.header import Header
from game.maze.printing import worksheets
from game.maze.rules import MazeRules
from scenes.puzzles.maze import pickers
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.ui import bubbles, shapes, widgets
from scenes.ui.cards import place_block
from scenes.ui.colours import INK, WHITE
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, table
from scenes.ui.page import Page

Sample = tuple[tuple[MazeRules, str], ...]
"""Each maze of a page, with its label."""
PREVIEW_DPI = 110
BOARD_COLOUR = "#9a4cf0"
BOARD_MARGIN = 18
"""The clipboard that shows round the paper."""
PAPER_SHARE = 0.83
"""The share of a wide page's room that the paper takes, which leaves some for Back and Pip."""
CLIP_HEIGHT = 40
HERO_SHARE = 0.5
"""Pip's height, as a share of the room's."""
PRINTER_SHARE = 0.3
PAPER_ASPECT = 0.75
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2)}
"""The mazes across and down in the picture of each layout."""


def place_clipboard(
    page: Page, room: Box, sample: Sample, per_page: int, header: Header, is_one_of_many: bool
) -> None:
    """Show the first page on a clipboard, tagged as a sample if the saved mazes may be others."""
    first_maze, _label = sample[0]
    space = room.inflate(-2 * BOARD_MARGIN, -3 * BOARD_MARGIN)
    if not page.is_portrait:
        space = space.scale_by(PAPER_SHARE).move_to(topright=space.topright)
    paper = Box((0, 0), worksheets.paper_for(first_maze, per_page)).fit(space)
    board = paper.inflate(2 * BOARD_MARGIN, 2.6 * BOARD_MARGIN)
    place_block(page, board, BOARD_COLOUR)
    size = page.rect(paper).size
    page.image(_page_picture("sheet", sample, per_page, header, size), paper.center)
    title = _("A sample") if is_one_of_many else _("Page 1")
    widgets.heading(page, board.move(0, BOARD_MARGIN / 3).midtop, title, CLIP_HEIGHT)


def place_pip(page: Page, room: Box, advice: str | None) -> None:
    """Put Pip and a printer in the room's bottom corners, with any advice in a bubble."""
    height = room.height * HERO_SHARE
    floor = room.bottom if page.is_portrait else room.bottom + 1.5 * BOARD_MARGIN
    side = room.height * PRINTER_SHARE
    page.sprite("cards/print", (room.right - side / 2, floor - side / 2), side)
    place_hero(page, (room.left + height / 5, floor), height, "think" if advice else "talk")
    if advice:
        above = room.move_to(height=floor - height - room.top)
        bubbles.speech_bubble(page, above, advice)


def place_layout(page: Page, box: Box, per_page: int) -> None:
    """Put a small sheet in the box, with that many mazes on it."""
    height = min(box.height, box.width / PAPER_ASPECT) - BOARD_MARGIN
    sheet = box_at(box.center, height * PAPER_ASPECT, height)
    page.image(shapes.slab(page.rect(sheet).size, page.px(7), WHITE, page.px(2), INK), sheet.center)
    for cell in table(sheet.scale_by(0.8), *LAYOUTS[per_page], 2):
        pickers.place_sample(page, cell, "maze2-3x3-SAMPLE", (3, 3))


@slow_art
def _page_picture(
    _subject: str, sample: Sample, per_page: int, header: Header, size: Size
) -> pygame.Surface:
    """A picture of the worksheet's first page, which is blank if that cannot be drawn.

    `_subject` is always the same, so that the last picture stands in until this one is ready.
    """
    mazes, labels = zip(*sample, strict=True)
    image = surfaces.new_opaque(size)
    image.fill("white")
    with suppress(BadInput):  # a font may have gone since the heading was typed; saving says so
        first_page = next(worksheets.pages(mazes, per_page, False, True, header, labels))
        png = formats.to_png(first_page, PREVIEW_DPI)
        surfaces.smooth_scale(surfaces.opaque(pygame.image.load(io.BytesIO(png))), size, image)
    return image
