"""The bar under a perch's cards, which shows the oil, the charms and all that is in stock."""

from pygame import FRect as Box

from game.relay.flight.lamp import MOST_CHARMS, Lamp
from scenes.devices.events import Point
from scenes.puzzles.relay.flight import words
from scenes.puzzles.relay.ui import LAMP
from scenes.ui import shapes, text, widgets
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, spread
from scenes.ui.page import Page

ROW_HEIGHT = 72
OIL_WIDTH = 150
SOCKET = 62
GAP = 8


def bar_height(page: Page) -> float:
    """In a tall window, the stock has a row of its own."""
    return 2 * ROW_HEIGHT if page.is_portrait else ROW_HEIGHT


def place_lamp_bar(page: Page, box: Box, oil: int, lamp: Lamp) -> None:
    page.panel(box)
    row = box.copy()
    stock = cut_bottom(row, ROW_HEIGHT, 0) if page.is_portrait else row
    dial = cut_left(row, OIL_WIDTH, GAP)
    widgets.band(page, dial, page.palette.button)
    page.sprite(LAMP, cut_left(dial, SOCKET, -GAP).center, SOCKET)
    rim = shapes.rim_of(page.palette.button)
    page.text(str(oil), dial.move(0, -2).center, text.HUGE, width=dial.width - GAP, rim=rim)
    place_charms(page, cut_left(row, min(row.width, MOST_CHARMS * (SOCKET + GAP)), GAP), lamp)
    pitch = min(SOCKET, (stock.width - GAP) / max(1, len(lamp.stock)))
    places = spread(stock.centerx, len(lamp.stock), pitch)
    for x, (name, count) in zip(places, lamp.stock.items(), strict=True):
        place_thing(page, name, (x, stock.centery), pitch - GAP, count)


def place_charms(page: Page, row: Box, lamp: Lamp) -> None:
    """Put a socket for each charm that the lamp can hold, with those that it does."""
    for index, cell in enumerate(columns(row, MOST_CHARMS, 0)):
        side = min(SOCKET, cell.width - GAP / 2, cell.height)
        page.fill(box_at(cell.center, side, side), radius=side)
        if index < len(lamp.charms):
            place_thing(page, lamp.charms[index].name, cell.center, side * 0.92)


def place_thing(page: Page, name: str, at: Point, side: float, count: int = 0) -> None:
    """Put a charm, or so many of something in stock. Pointing at it tells what it is."""
    box = box_at(at, side, side)
    page.sprite(words.picture_of(name), at, side)
    if count:
        widgets.badge(page, box.scale_by(0.7).bottomright, str(count))
    if box.collidepoint(page.pointer):
        page.set_tooltip(words.tooltip_of(name), box)
