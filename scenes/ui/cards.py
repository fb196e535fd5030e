"""Picture cards, which offer a variant or a hat, and the smaller tiles that lie on a panel."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.events import Point
from scenes.render.art import Art
from scenes.ui import shapes, sprites, text, widgets
from scenes.ui.colours import INK, WHITE, darker
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_top
from scenes.ui.page import Callback, Page

Picture = str | Callable[[int], Art]
"""The name of a sprite in assets/, or a function that returns art for a side in pixels."""
LOCKED_TINT = "#8583b8"
TITLE_HEIGHT = 44
DESCRIPTION_HEIGHT = 44
"""The room for two lines of description. A wide card needs only one."""
WIDE_CARD = 250
LOW_CARD_ASPECT = 1.5
"""A card that is this many times wider than it is tall has its words beside its picture."""
CARD_MARGIN = 7
"""The cream that shows round a card's stand."""
TILE_TITLE_HEIGHT = 28
TICK_SIDE = 30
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
    inner = box.inflate(-2 * CARD_MARGIN, -2 * CARD_MARGIN)
    if box.width > LOW_CARD_ASPECT * box.height:
        stand = cut_left(inner, inner.width / 2, CARD_MARGIN)
        words = inner.inflate(0, TITLE_HEIGHT + DESCRIPTION_HEIGHT - inner.height)
    else:
        words = cut_bottom(inner, words_height(card, box.width) - CARD_MARGIN, 0)
        stand = inner
    place_stand(page, stand)
    picture = stand.scale_by(0.95)
    place_picture(page, card.picture, picture, LOCKED_TINT if card.stars_to_open else None)
    if card.stars_to_open:
        _place_lock(page, (picture.centerx, picture.bottom - 18), card.stars_to_open)
    corner = picture.right - 6, picture.y + 6
    if card.done:
        widgets.done_mark(page, corner, 42)
    title = cut_top(words, TITLE_HEIGHT, -6)
    size = min(text.HEADING - 2, max(text.LARGE, title.width / 7))
    page.text(card.title, title.center, size, width=title.width - 4)
    page.paragraph(card.description, words.inflate(-4, 0))


def words_height(card: Card, width: float) -> float:
    """The room that a card of this width keeps under its picture."""
    if not card.description:
        return TITLE_HEIGHT
    return TITLE_HEIGHT + DESCRIPTION_HEIGHT / (2 if width >= WIDE_CARD else 1)


def place_tile(page: Page, box: Box, title: str, is_on: bool, press: Callback) -> Box:
    """Put a tile that is lit while it is on. Returns the room for its picture, above its title.

    Put the picture there, and then `place_tick` over it if the tile is on.
    """
    is_hovered = page.add_hotspot(box, press)
    if is_on:
        place_stand(page, box)
    else:
        page.fill(box, darker(page.palette.well, 0.06) if is_hovered else None)
    room = box.inflate(-10, -10)
    if title:
        at = cut_bottom(room, TILE_TITLE_HEIGHT - 5, 0).center
        rim = shapes.rim_of(page.palette.button) if is_on else None
        page.text(title, at, width=room.width, rim=rim)
    return room


def place_tick(page: Page, tile: Box) -> None:
    """Put a tick on the corner of a tile that is on."""
    widgets.done_mark(page, (tile.right - TICK_SIDE / 3, tile.y + TICK_SIDE / 3), TICK_SIDE)


def place_stand(page: Page, box: Box, colour: str | None = None) -> None:
    """Fill a box with the world's colour or another, brighter in its middle, to show off a toy."""
    colour = page.palette.well if page.look.high_contrast else colour or page.palette.button
    page.image(shapes.spotlight(page.rect(box).size, page.px(15), colour), box.center)


def _place_lock(page: Page, at: Point, stars: int) -> None:
    """Put a padlock on the page, with the number of stars that are still needed."""
    box = box_at(at, 114, 30)
    page.fill(box, INK, 15)
    page.icon("lock", (box.x + 16, box.centery), 18)
    page.text(_("{} more").format(stars), box.move(-2, 0).center, text.SMALL, WHITE, width=54)
    widgets.star(page, (box.right - 15, box.centery - 1), 26, True)
