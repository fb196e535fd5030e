"""A picture card: one way to play, or one picture to play with."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect as Box

from scenes.render.art import Art
from scenes.ui import shapes, sprites, text
from scenes.ui.colours import GOLD, GREEN, INK
from scenes.ui.layout import cut_top
from scenes.ui.look import WORLDS
from scenes.ui.page import Callback, Page

Picture = str | Callable[[int], Art]
"""A sprite in assets/, or art for a given side."""


class Card(NamedTuple):
    title: str
    about: str
    picture: Picture
    run: Callback
    world: int | None = None
    """The scenery behind an emblem. With None, the picture fills the card."""
    done: bool = False


def place_picture(page: Page, picture: Picture, box: Box, **style: object) -> None:
    art = partial(sprites.sprite, picture) if isinstance(picture, str) else picture
    page.image(art(page.px(min(box.size))), box.center, **style)


def place_card(page: Page, box: Box, card: Card) -> None:
    hovered = page.spot(box.inflate(20, 20), card.run)
    box = box.move(0, -4 * hovered)
    page.panel(box, 24)
    picture = cut_top(box, min(box.width, box.height - (76 if card.about else 30)), 2)
    if card.world is None:
        place_picture(page, card.picture, picture.inflate(-8, -8))
    else:
        name, size = WORLDS[card.world].name, page.rect(picture.inflate(-8, -8)).size
        if not page.look.plain:
            page.image(sprites.backdrop(name, name, "day", False, size), picture.center)
            page.image(shapes.glow(min(size), INK), picture.center)
        place_picture(page, card.picture, picture.scale_by(0.74), scale=1 + 0.08 * hovered)
    if card.done:
        page.icon("check", (picture.right - 24, picture.top + 24), 44, GREEN, INK)
    colour, room = GOLD if hovered else None, box.width - 12
    page.text(card.title, cut_top(box, 26, 2).center, text.LARGE, colour, width=room, rim=INK)
    page.paragraph(card.about, box.inflate(-14, -4).move(0, -2), text.TINY + 1)
