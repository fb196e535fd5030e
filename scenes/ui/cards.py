"""Picture cards, each of which offers one variant, picture or hat to choose."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.events import Point
from scenes.render.art import Art
from scenes.ui import shapes, sprites, text, widgets
from scenes.ui.colours import GREEN, INK, WHITE
from scenes.ui.layout import box_at, cut_bottom, cut_top
from scenes.ui.page import Callback, Page

Picture = str | Callable[[int], Art]
"""The name of a sprite in assets/, or a function that returns art for a side in pixels."""
LOCKED_TINT = "#8583b8"
DESCRIPTION_HEIGHT = 80
"""The room under the picture of a card that has a description."""
TITLE_HEIGHT = 38
"""The room under the picture of a card that has only a title."""
HOVER_LIFT = 5


class Card(NamedTuple):
    """A choice that is shown as a picture with a title. Pressing it calls `run`."""

    title: str
    description: str
    """The description under the title. It may be empty."""
    picture: Picture
    run: Callback
    done: bool = False
    """Whether the card is ticked, as finished or as chosen."""
    stars_to_open: int = 0
    """How many more stars the player needs. Above 0, the card is shown locked."""
    badge: str = ""
    """A short text for its corner, in place of the tick."""


def art_of(picture: Picture, side: int) -> Art:
    """The art of a picture, which is a sprite's name or a function, `side` pixels wide."""
    return sprites.sprite(picture, side) if isinstance(picture, str) else picture(side)


def place_picture(page: Page, picture: Picture, box: Box, tint: str | None = None) -> None:
    """Put a picture on the page, as the largest square that fits in the middle of the box."""
    page.image(art_of(picture, page.px(min(box.size))), box.center, tint=tint)


def place_card(page: Page, box: Box, card: Card) -> None:
    """Put a card on the page, filling the box, and make it pressable."""
    is_hovered = page.add_hotspot(box.inflate(16, 16), card.run, default=not card.done)
    box = box.move(0, -HOVER_LIFT if is_hovered else 0)
    page.panel(box)
    words = cut_bottom(box, DESCRIPTION_HEIGHT if card.description else TITLE_HEIGHT, 0)
    window = box.inflate(-12, -6).move(0, 3)
    place_stand(page, window)
    picture = window.inflate(-4, -4)
    place_picture(page, card.picture, picture, LOCKED_TINT if card.stars_to_open else None)
    if card.stars_to_open:
        _place_lock(page, (picture.centerx, picture.bottom - 22), card.stars_to_open)
    corner = picture.right - 8, picture.y + 8
    if card.badge:
        page.image(shapes.medal(page.px(52), GREEN), corner)
        page.text(card.badge, corner, text.SMALL, width=32, rim=shapes.rim_of(GREEN))
    elif card.done:
        widgets.done_mark(page, corner, 42)
    title = cut_top(words, TITLE_HEIGHT - 4, 0)
    page.text(card.title, title.move(0, 2).center, text.LARGE, width=title.width - 14)
    page.paragraph(card.description, words.inflate(-20, -4).move(0, -2), text.SMALL - 1)


def place_stand(page: Page, box: Box) -> None:
    """Fill a box with the world's colour, brighter in its middle, for a toy to stand on."""
    colour = page.palette.well if page.look.high_contrast else page.palette.button
    page.image(shapes.spotlight(page.rect(box).size, page.px(15), colour), box.center)


def _place_lock(page: Page, at: Point, stars: int) -> None:
    """Put a padlock on the page, with the number of stars that are still needed."""
    box = box_at(at, 114, 30)
    page.fill(box, INK, 15)
    page.icon("lock", (box.x + 16, box.centery), 18)
    page.text(_("{} more").format(stars), box.move(-2, 0).center, text.SMALL, WHITE, width=54)
    widgets.star(page, (box.right - 15, box.centery - 1), 26, True)
