"""The clipboard on the Worksheets screen, with its page and buttons, and Pip, who shows it."""

import io
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from scenes.puzzles.maze.worksheets.preview import Preview
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.ui import bubbles, selectors, widgets
from scenes.ui.cards import place_block
from scenes.ui.colours import WHITE
from scenes.ui.hero import place_hero
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.page import Page
from scenes.ui.widgets import Command

BOARD_COLOUR = "#9a4cf0"
BAR_HEIGHT = 44
"""The height of the buttons above the paper, and of the slider below it."""
HERO_HEIGHT = 170
HERO_WIDTH = 130
BOARD_INDENT = 76
"""The room on the left of the board on a wide page, for Back and for most of Pip."""
ADVICE_HEIGHT = 78
ADVICE_WIDTH = 168
"""The width of Pip's column on a tall page, where his bubble is above him."""
BELOW_ROOM = 24
"""How far below the room Pip stands on a wide page."""
STALE_OPACITY = 0.35
"""The opacity of the last page, while it stands in for the one that is being made."""


def place_clipboard(
    page: Page, room: Box, preview: Preview, deal_afresh: Callable[[], None] | None, advice: str
) -> None:
    """Fill the room with the open page, if there is one, and Pip with any advice.

    `deal_afresh` is for the button that asks for other mazes. With None, there is no such button.
    """
    board = room.copy()
    if page.is_portrait:
        bubble = cut_left(board, min(ADVICE_WIDTH, room.width / 3))
        hero = cut_bottom(bubble, HERO_HEIGHT * 0.8, 0)
    else:
        board.height += BELOW_ROOM
        hero = Box(0, 0, HERO_WIDTH, HERO_HEIGHT).move_to(bottomleft=board.bottomleft).move(-24, 0)
        bubble = cut_bottom(board, ADVICE_HEIGHT, 4)
        cut_left(bubble, hero.right - bubble.left)
        cut_left(board, BOARD_INDENT, 0)
    if preview.pack:
        face = place_block(page, board, BOARD_COLOUR)
        _place_page_buttons(page, cut_top(face, BAR_HEIGHT, 4), preview)
        foot = cut_bottom(face, BAR_HEIGHT, 4)
        if not page.is_portrait:
            cut_left(foot, hero.right - foot.left, 0)
        _place_foot(page, foot, preview, deal_afresh)
        _place_paper(page, Box((0, 0), preview.pack.paper(preview.index)).fit(face), preview)
    place_hero(page, hero.midbottom, hero.height, "think" if advice else "talk")
    if advice:
        bubbles.speech_bubble(page, bubble, advice, "D" if page.is_portrait else "L")


def _place_page_buttons(page: Page, bar: Box, preview: Preview) -> None:
    """Put the open page's number between the buttons that turn to the one before and after."""
    count = preview.page_count
    for place, label, icon, step in (
        (cut_left(bar, BAR_HEIGHT), _("Previous page"), "back", -1),
        (cut_right(bar, BAR_HEIGHT), _("Next page"), "forward", 1),
    ):
        turn = partial(preview.turn_to, (preview.index + step) % count)
        command = Command(label, turn, icon, enabled=count > 1)
        widgets.round_button(page, place.center, BAR_HEIGHT, command)
    title = _("Page {} of {}").format(preview.index + 1, count)
    widgets.heading(page, bar.center, title, BAR_HEIGHT - 4, bar.width)


def _place_foot(
    page: Page, bar: Box, preview: Preview, deal_afresh: Callable[[], None] | None
) -> None:
    """Put a slider that runs through the pages, and the button that asks for other mazes."""
    at = cut_right(bar, BAR_HEIGHT).center
    if preview.page_count > 1:
        selectors.slider(page, bar, preview.index, range(preview.page_count), preview.turn_to)
    if deal_afresh:
        command = Command(_("Other mazes"), deal_afresh, "restart")
        widgets.round_button(page, at, BAR_HEIGHT, command)


def _place_paper(page: Page, paper: Box, preview: Preview) -> None:
    """Put the open page in the box. Until it is made, the last one stands in, faintly."""
    page.fill(paper, WHITE, 2)
    picture = preview.picture
    if picture and picture.png:
        fitted = Box((0, 0), picture.pack.paper(picture.page_index)).fit(paper)
        art = _scaled_page("sheet", picture.png, page.rect(fitted).size)
        page.image(art, paper.center, opacity=1 if preview.is_ready else STALE_OPACITY)


@slow_art
def _scaled_page(_subject: str, png: bytes, size: Size) -> pygame.Surface:
    """A page's picture at this size. `_subject` is always the same, so any page may stand in."""
    image = surfaces.new_opaque(size)
    surfaces.smooth_scale(surfaces.opaque(pygame.image.load(io.BytesIO(png))), size, image)
    return image
