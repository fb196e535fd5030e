"""Lays out Today's calendar: one month, with a dot for each daily that was done."""

import math
from collections.abc import Callable, Container
from datetime import date, timedelta
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from game.player import daily
from scenes.ui import shapes, text, widgets
from scenes.ui.colours import GOLD, WHITE, lighter, mix
from scenes.ui.dates import MONTHS, WEEKDAYS
from scenes.ui.layout import columns, cut_top, spread, table
from scenes.ui.page import Page
from scenes.ui.widgets import Command

DOT_SIDE = 10


def lay_out(
    page: Page,
    box: Box,
    chosen: date,
    today: date,
    done: Container[tuple[str, str]],
    choose: Callable[[date], object],
) -> None:
    """Lay out the month of the `chosen` day. Pressing a day or an arrow calls `choose` with a day.

    `done` holds the ISO date and the mode of each daily that the player has finished.
    """
    first = chosen.replace(day=1)
    heading = cut_top(box, 40, 6)
    name = _("{month} {year}").format(month=_(MONTHS[first.month - 1]), year=first.year)
    page.text(name, heading.center, text.LARGE, page.palette.accent, width=heading.width - 100)
    next_month = (first + timedelta(31)).replace(day=1)
    earlier = Command(_("Earlier"), partial(choose, first - timedelta(1)), "back")
    later = Command(_("Later"), partial(choose, next_month), "forward", enabled=next_month <= today)
    widgets.round_button(page, (heading.left + 22, heading.centery), 40, earlier)
    widgets.round_button(page, (heading.right - 22, heading.centery), 40, later)
    for cell, weekday in zip(columns(cut_top(box, 20, 2), 7, 4), WEEKDAYS, strict=True):
        page.text(_(weekday), cell.center, text.TINY, page.palette.muted, width=cell.width)
    weeks = math.ceil((first.weekday() + (next_month - first).days) / 7)
    for offset, cell in enumerate(table(box, 7, weeks, 4), -first.weekday()):
        day = first + timedelta(offset)
        if day.month != first.month:
            continue
        is_hovered = False
        if day <= today:
            is_hovered = page.add_hotspot(cell, partial(choose, day))
        _place_day(page, cell, day, today, done)
        if day == chosen or is_hovered:
            page.outline(cell.inflate(4, 4), GOLD if day == chosen else WHITE, 11)


def _place_day(
    page: Page, cell: Box, day: date, today: date, done: Container[tuple[str, str]]
) -> None:
    """Lay out a day's number, a dot for each daily, and a star if any is done.

    A day that has not come yet has only a faint number.
    """
    palette = page.palette
    if day > today:
        page.text(str(day.day), cell.center, text.SMALL, mix(palette.muted, palette.panel, 0.4))
        return
    page.fill(cell, radius=9)
    if any((day.isoformat(), mode) in done for mode in PUZZLES):
        widgets.star(page, (cell.right - 7, cell.y + 6), 22, True)
    ink = palette.accent if day == today else palette.text
    page.text(str(day.day), (cell.centerx, cell.centery - 6), text.BODY, ink)
    modes = daily.modes_on(day)
    places = spread(cell.centerx, len(modes), min(DOT_SIDE + 2, (cell.width - 4) / len(modes)))
    for x, mode in zip(places, modes, strict=True):
        puzzle = PUZZLES[mode]
        is_done = (day.isoformat(), mode) in done
        side = page.px(DOT_SIDE if is_done else DOT_SIDE / 2)
        colour = lighter(puzzle.colour, 0.15) if is_done else mix(palette.well, palette.muted, 0.25)
        page.image(
            shapes.rounded_rectangle((side, side), side // 2, colour), (x, cell.centery + 12)
        )
