"""A picture card: one way to play, or one picture to play with."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect as Box

from scenes.render.art import Art
from scenes.ui import sprites, text, widgets
from scenes.ui.colours import GREEN, INK
from scenes.ui.layout import cut_top
from scenes.ui.page import Callback, Page

Picture = str | Callable[[int], Art]
"""A sprite in assets/, or art for a given side."""
WORDS, TITLE = 70, 18
"""The room under a picture, with words and with only a title."""


class Card(NamedTuple):
    title: str
    about: str
    picture: Picture
    run: Callback
    done: bool = False


def place_picture(page: Page, picture: Picture, box: Box) -> None:
    art = partial(sprites.sprite, picture) if isinstance(picture, str) else picture
    page.image(art(page.px(min(box.size))), box.center)


def place_card(page: Page, box: Box, card: Card) -> None:
    hovered = page.spot(box.inflate(20, 20), card.run)
    box = box.move(0, -5 * hovered)
    page.panel(box, 28)
    picture = cut_top(box, box.height - (WORDS if card.about else TITLE), -18).inflate(-4, -4)
    if isinstance(card.picture, str):
        page.image(sprites.poster(card.picture, page.rect(picture).size), picture.center)
    else:
        place_picture(page, card.picture, picture)
    if card.done:
        page.icon("check", (picture.right - 28, picture.top + 28), 52, GREEN, INK)
    widgets.ribbon(page, cut_top(box, 42, 3).inflate(26, 0), card.title)
    page.paragraph(card.about, box.inflate(-22, 0), text.SMALL - 1, page.palette.text)
