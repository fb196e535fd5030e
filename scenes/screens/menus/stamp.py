"""A daily's card, which is stamped with a tick and stars once the daily is done."""

from typing import NamedTuple

from pygame import FRect as Box

from scenes.ui import shapes, text, widgets
from scenes.ui.cards import HOVER_LIFT, TITLE_HEIGHT, place_block, place_tick, place_toy
from scenes.ui.layout import cut_bottom, cut_top
from scenes.ui.page import Page
from scenes.ui.widgets import Command

NAME_HEIGHT = 28
BUTTON_HEIGHT = 54
STAR_SHARE = 0.28
"""A star's side, as a share of the card's width."""


class Stamp(NamedTuple):
    """What a daily's stamp shows."""

    title: str
    name: str
    """The name of the daily's level or kind."""
    picture: str
    colour: str
    stars: int | None
    """The stars that it earned, or None if it has not been finished."""


def place_stamp(page: Page, box: Box, stamp: Stamp, play: Command, is_next: bool) -> None:
    """Lay out a stamp that fills the box, with its button. The next to play has the focus."""
    face = place_block(page, box, stamp.colour)
    button = cut_bottom(face, BUTTON_HEIGHT, 4)
    is_hovered = page.add_hotspot(face.copy(), play.run, focusable=False)
    widgets.button(page, button, play, default=is_next)
    rim = shapes.rim_of(stamp.colour)
    title = cut_top(face, TITLE_HEIGHT, 0)
    page.text(stamp.title, title.center, text.HEADING + 2, width=title.width, rim=rim)
    name = cut_bottom(face, NAME_HEIGHT, 2)
    page.text(stamp.name, name.center, text.LARGE, width=name.width, rim=rim)
    place_toy(page, stamp.picture, face.move(0, -HOVER_LIFT if is_hovered else 0), stamp.colour)
    if stamp.stars is not None:
        place_tick(page, box)
        side = box.width * STAR_SHARE
        widgets.star_row(page, (face.centerx, face.bottom - side * 0.45), stamp.stars, side)
