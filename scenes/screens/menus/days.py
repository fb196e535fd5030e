"""A day's round slot, which takes a stamp, and the names of the weekdays above such slots."""

from collections.abc import Container
from datetime import date

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from scenes.ui import selectors, shapes, sprites, text, widgets
from scenes.ui.colours import GREEN, WHITE, lighter
from scenes.ui.dates import WEEKDAYS
from scenes.ui.layout import box_at, columns, spread
from scenes.ui.page import Callback, Page

Done = Container[tuple[str, str]]
"""The ISO date and the mode of each daily that the player has finished."""
SHEET_COLOUR = "#8438e0"
"""The colour of the sheet that the slots are sunk in."""
SLOT_COLOUR = "#fff6e0"
CHOSEN_COLOUR = "#ee3c6c"
MEDAL_SHARE = 1.16
"""A medal's side, with its shadow, as a share of its slot's."""
STAR_SHARE = 0.4
"""The side of a daily's star, as a share of its slot's."""
NUMBER_SHARE = 0.38
DAY_GAP = 4
WEEKDAY_HEIGHT = 26


def stamps_on(day: date, done: Done) -> int:
    """How many of a day's dailies are finished."""
    return sum((day.isoformat(), mode) in done for mode in PUZZLES)


def place_weekdays(page: Page, row: Box, first: date) -> None:
    """Lay out the names of seven days in a row, from the weekday of `first`."""
    for weekday, cell in enumerate(columns(row, 7, DAY_GAP), first.weekday()):
        name = _(WEEKDAYS[weekday % 7])
        page.text(name, cell.center, text.BODY, width=cell.width, rim=shapes.rim_of(SHEET_COLOUR))


def place_day(
    page: Page, cell: Box, day: date, is_chosen: bool, done: Done, press: Callback
) -> None:
    """Lay out a day: an empty slot, or a green medal with a star for each daily that is done."""
    side = min(cell.size)
    slot = box_at(cell.center, side, side)
    stamps = stamps_on(day, done)
    is_hovered = page.add_hotspot(slot, press)
    if not (stamps or is_chosen):
        _place_empty_slot(page, slot, is_hovered)
        page.text(str(day.day), slot.move(0, 1).center, side * NUMBER_SHARE)
        return
    colour = GREEN if stamps else CHOSEN_COLOUR
    if stamps and is_chosen:
        page.outline(slot.inflate(DAY_GAP * 2, DAY_GAP * 2), WHITE, side)
    medal = shapes.medal(page.px(side * MEDAL_SHARE), lighter(colour, 0.18 if is_hovered else 0))
    page.image(medal, slot.center)
    at = slot.move(0, -side / 9 if stamps else 0).center
    page.text(str(day.day), at, side * NUMBER_SHARE, rim=shapes.rim_of(colour))
    star = side * STAR_SHARE
    for x in spread(slot.centerx, stamps, min(star * 0.8, side / max(1, stamps))):
        widgets.star(page, (x, slot.bottom - star / 2), star, True)


def _place_empty_slot(page: Page, slot: Box, is_hovered: bool) -> None:
    """Put a round well, with the print of the star that it waits for."""
    if page.look.high_contrast:
        page.outline(slot, WHITE, slot.height / 2)
        return
    page.fill(slot, selectors.CHOSEN if is_hovered else SLOT_COLOUR, slot.height)
    star = sprites.sprite("emblems/star-empty", page.px(slot.height * 0.9))
    page.image(star, slot.move(0, -1).center)
