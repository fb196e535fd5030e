"""Picture cards, which offer a variant or a hat, and the smaller tiles that lie on a panel."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.events import Point
from scenes.render.art import Art
from scenes.ui import selectors, shapes, sprites, text, widgets
from scenes.ui.colours import GREEN, INK, WHITE, lighter
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_top, spread
from scenes.ui.page import LINE_SPACING, Callback, Page

Picture = str | Callable[[int], Art]
"""The name of a sprite in assets/, or a function that returns art for a side in pixels."""
TOY_COLOURS = ("#ee4c86", "#1c9cf0", "#9a4cf0", "#f5821e", "#14b0a8", "#5c6cf8")
"""The colours that the cards of a row take in turn."""
GIFT = "emblems/gift"
"""The picture of a prize that is still a surprise."""
LOCKED_COLOUR = "#8480b0"
TITLE_HEIGHT = 38
TITLE_SIZE = text.HEADING + 2
DESCRIPTION_SIZE = text.BODY + 1
DESCRIPTION_PADDING = 6
LOW_CARD_ASPECT = 1.2
"""A card that is this many times wider than it is tall has its description beside its picture."""
LOW_PICTURE_SHARE = 0.5
"""The share of a low card's width that its picture takes."""
CARD_MARGIN = 9
CARD_RADIUS = 20
CARD_LIP = 6
TILE_TITLE_HEIGHT = 28
TICK_SIDE = 34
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
    colour: str = ""
    """The card's colour, if it matters. Otherwise it has one of `TOY_COLOURS`."""


def art_of(picture: Picture, side: int) -> Art:
    """The art of a picture, which is a sprite's name or a function, `side` pixels wide."""
    return sprites.sprite(picture, side) if isinstance(picture, str) else picture(side)


def place_picture(page: Page, picture: Picture, box: Box, tint: str | None = None) -> None:
    """Put a picture on the page, as the largest square that fits in the middle of the box."""
    page.image(art_of(picture, page.px(min(box.size))), box.center, tint=tint)


def toy_colour(index: int) -> str:
    """The colour of the card that has this place in a row."""
    return TOY_COLOURS[index % len(TOY_COLOURS)]


def place_block(page: Page, box: Box, colour: str) -> Box:
    """Put a plump block of colour in the box. Returns the room on its face."""
    edge = shapes.rim_of(colour)
    if page.look.high_contrast:
        colour, edge = page.palette.well, WHITE
    radius = page.px(min(CARD_RADIUS, min(box.size) / 4))
    lip = min(CARD_LIP, box.height / 16)
    page.picture_boxes.append(box.copy())
    page.image(shapes.slab(page.rect(box).size, radius, colour, page.px(lip), edge), box.center)
    return box.move_to(height=box.height - lip).inflate(-2 * CARD_MARGIN, -2 * CARD_MARGIN)


def place_toy(page: Page, picture: Picture, box: Box, colour: str) -> None:
    """Put a picture in the box, with a light behind it that suits a block of that colour."""
    if not page.look.high_contrast:
        page.image(shapes.glow(page.px(min(box.size) * 1.1), lighter(colour, 0.7)), box.center)
    place_picture(page, picture, box)


def place_card(page: Page, box: Box, card: Card, description_lines: int = 1) -> None:
    """Put a card on the page, filling the box, and make it pressable.

    Cards in a row keep room for as many lines of description, so that their titles are level.
    """
    is_hovered = page.add_hotspot(box, card.run, default=not card.done)
    box = box.move(0, -HOVER_LIFT if is_hovered else 0)
    colour = LOCKED_COLOUR if card.stars_to_open else card.colour or page.palette.button
    room = place_block(page, box, colour)
    rim = shapes.rim_of(colour)
    if card.description and box.width > LOW_CARD_ASPECT * box.height:
        title = cut_top(room, TITLE_HEIGHT, 0)
        picture = cut_left(room, room.width * LOW_PICTURE_SHARE, 0)
        words = room
    else:
        height = description_lines * DESCRIPTION_SIZE * LINE_SPACING + DESCRIPTION_PADDING
        words = cut_bottom(room, height if card.description else 0, 0)
        title = cut_bottom(room, TITLE_HEIGHT, 0)
        picture = room
    place_toy(page, card.picture, picture, colour)
    size = min(TITLE_SIZE, max(text.LARGE + 2, title.width / 5.5))
    page.text(card.title, title.center, size, width=title.width, rim=rim)
    lines = description_of(card, words.width)
    places = spread(words.centery, len(lines), DESCRIPTION_SIZE * LINE_SPACING)
    for y, line in zip(places, lines, strict=True):
        page.text(line, (words.centerx, y), DESCRIPTION_SIZE, width=words.width, rim=rim)
    if card.stars_to_open:
        _place_lock(page, (picture.centerx, picture.bottom - 2 * CARD_MARGIN), card.stars_to_open)
    if card.done:
        place_tick(page, box)


def description_of(card: Card, width: float) -> list[str]:
    """The lines of a card's description, wrapped to a width."""
    if not card.description:
        return []
    width = text.balanced_width(card.description, DESCRIPTION_SIZE, width - 2 * DESCRIPTION_PADDING)
    return list(text.wrapped(card.description, DESCRIPTION_SIZE, width))


def place_tile(page: Page, box: Box, title: str, is_on: bool, press: Callback) -> Box:
    """Put a tile that is gold while it is on. Returns the room for its picture, above its title.

    Put the picture there, and then `place_tick` over it if the tile is on.
    """
    colour = selectors.CHOSEN if is_on else page.palette.button
    if page.add_hotspot(box, press):
        colour = lighter(colour, 0.18)
    room = place_block(page, box, colour).inflate(CARD_MARGIN / 2, CARD_MARGIN / 2)
    if title:
        at = cut_bottom(room, TILE_TITLE_HEIGHT, 0).center
        size = min(text.LARGE, max(text.BODY, room.width / 6))
        rim = None if is_on else shapes.rim_of(colour)
        page.text(title, at, size, width=room.width, rim=rim)
    return room


def place_tick(page: Page, tile: Box) -> None:
    """Put a tick on the corner of a tile that is on."""
    widgets.done_mark(page, (tile.right - TICK_SIDE / 3, tile.y + TICK_SIDE / 4), TICK_SIDE)


def place_count(page: Page, box: Box, share: float, words: str) -> None:
    """Put a dark bar that is filled to a share from 0 to 1, with words on it."""
    selectors.place_groove(page, box.inflate(6, 6))
    page.bar(box, share, GREEN)
    rim = shapes.rim_of(page.palette.button)
    page.text(words, box.center, text.LARGE, width=box.width - 1.6 * box.height, rim=rim)


def place_stand(page: Page, box: Box, colour: str | None = None) -> None:
    """Fill a box with the world's colour or another, brighter in its middle, to show off a toy."""
    colour = page.palette.well if page.look.high_contrast else colour or page.palette.button
    page.image(shapes.spotlight(colour, page.px(15), page.rect(box).size), box.center)


def _place_lock(page: Page, at: Point, stars: int) -> None:
    """Put a padlock on the page, with the number of stars that are still needed."""
    box = box_at(at, 112, 28)
    page.fill(box, INK, 14)
    page.sprite("emblems/lock", (box.x + 8, box.centery - 2), 36)
    page.text(_("{} more").format(stars), box.center, text.SMALL, WHITE, width=62)
    widgets.star(page, (box.right - 8, box.centery - 1), 32, True)
