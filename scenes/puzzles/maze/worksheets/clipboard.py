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
"""The height of the rows of controls above and below the paper."""
HERO_HEIGHT = 156
HERO_WIDTH = 108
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
        if page.scrolls:
            cut_top(board, BAR_HEIGHT / 2, 0)  # so that the smallest view holds all of it
    else:
        board.height += BELOW_ROOM
        hero = Box(0, 0, HERO_WIDTH, HERO_HEIGHT).move_to(bottomleft=board.bottomleft)
        bubble = cut_bottom(board, ADVICE_HEIGHT, 4)
        cut_left(bubble, hero.right - bubble.left)
        cut_left(board, BOARD_INDENT, 0)
    if preview.pack:
        face = place_block(page, board, BOARD_COLOUR)
        _place_controls(page, face, hero.right, preview, deal_afresh)
        _place_paper(page, Box((0, 0), preview.pack.paper(preview.index)).fit(face), preview)
    place_hero(page, hero.midbottom, hero.height, "think" if advice else "talk")
    if advice:
        bubbles.speech_bubble(page, bubble, advice, "D" if page.is_portrait else "L")


def _place_controls(
    page: Page, face: Box, left: float, preview: Preview, deal_afresh: Callable[[], None] | None
) -> None:
    """Put the page's number, buttons and slider on the board, whose `face` shrinks in place.

    The slider keeps to the right of `left`. On a tall page, where the board is low, the buttons
    share the slider's row.
    """
    foot = cut_bottom(face, BAR_HEIGHT, 4)
    cut_left(foot, max(0, left - foot.left), 0)
    if deal_afresh:
        command = Command(_("Other mazes"), deal_afresh, "restart")
        widgets.round_button(page, cut_right(foot, BAR_HEIGHT, 4).center, BAR_HEIGHT, command)
    if page.is_portrait:
        plate = cut_top(face, BAR_HEIGHT / 3, 0).move(0, -BAR_HEIGHT / 3)
        forward = cut_right(foot, BAR_HEIGHT, 4)
        back = cut_right(foot, BAR_HEIGHT, 4)
    else:
        plate = cut_top(face, BAR_HEIGHT, 4)
        forward = cut_right(plate, BAR_HEIGHT)
        back = cut_left(plate, BAR_HEIGHT)
    count = preview.page_count
    title = _("Page {} of {}").format(preview.index + 1, count)
    widgets.heading(page, plate.center, title, BAR_HEIGHT - 4, plate.width)
    for place, label, icon, step in (
        (back, _("Previous page"), "back", -1),
        (forward, _("Next page"), "forward", 1),
    ):
        turn = partial(preview.turn_to, (preview.index + step) % count)
        command = Command(label, turn, icon, enabled=count > 1)
        widgets.round_button(page, place.center, BAR_HEIGHT, command)
    if count > 1:
        selectors.slider(page, foot, preview.index, range(count), preview.turn_to)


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
