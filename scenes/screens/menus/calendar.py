"""The calendar, in which an earlier day's dailies are chosen, and the cell of one day."""

import math
from collections.abc import Callable, Container
from datetime import date, timedelta
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from game.player import daily
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, text, widgets
from scenes.ui.cards import place_tile
from scenes.ui.dates import MONTHS, WEEKDAYS
from scenes.ui.form import Form
from scenes.ui.form_layouts import form_beside_hero
from scenes.ui.layout import box_at, columns, cut_left, cut_right, spread
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

Done = Container[tuple[str, str]]
"""The ISO date and the mode of each daily that the player has finished."""
DOT_SIDE = 11
DAY_GAP = 8
WEEK_HEIGHT = 64


class CalendarScreen(Screen):
    """One month at a time. Pressing a day closes the screen, and calls `choose` with that day."""

    def __init__(
        self, nav: Nav, chosen: date, today: date, done: Done, choose: Callable[[date], object]
    ) -> None:
        super().__init__(nav)
        self.caption = _("Calendar")
        self.chosen = chosen
        self.today = today
        self.done = done
        self.choose = choose
        self.first = chosen.replace(day=1)
        """The first day of the month that is shown."""

    def _show_month_of(self, day: date) -> None:
        self.first = day.replace(day=1)

    def _pick(self, day: date) -> None:
        self.nav.pop()
        self.choose(day)

    def lay_out(self, page: Page) -> None:
        form_beside_hero(page, self.lay_out_heading(page), self._add_month, "think")

    def _add_month(self, form: Form) -> None:
        """Add the month's name between its arrows, the weekdays, and a row for each week."""
        page, first = form.page, self.first
        next_month = (first + timedelta(31)).replace(day=1)
        self._place_month_name(page, form.row(), next_month)
        place_weekdays(page, form.row(height=text.TINY), first - timedelta(first.weekday()))
        cells = []
        for _week in range(math.ceil((first.weekday() + (next_month - first).days) / 7)):
            cells += columns(form.row(height=WEEK_HEIGHT).inflate(0, 4), 7, DAY_GAP)
        for offset, cell in enumerate(cells, -first.weekday()):
            day = first + timedelta(offset)
            if day.month != first.month:
                continue
            if day <= self.today:
                place_day(page, cell, day, day == self.chosen, self.done, partial(self._pick, day))
            else:
                page.text(str(day.day), cell.center, colour=page.palette.muted)

    def _place_month_name(self, page: Page, row: Box, next_month: date) -> None:
        show_last = partial(self._show_month_of, self.first - timedelta(1))
        earlier = Command(_("Earlier"), show_last, "back")
        widgets.round_button(page, cut_left(row, row.height).center, row.height, earlier)
        show_next = partial(self._show_month_of, next_month)
        later = Command(_("Later"), show_next, "forward", enabled=next_month <= self.today)
        widgets.round_button(page, cut_right(row, row.height).center, row.height, later)
        month = _(MONTHS[self.first.month - 1])
        name = _("{month} {year}").format(month=month, year=self.first.year)
        page.text(name, row.center, text.HEADING, width=row.width)


def place_weekdays(page: Page, row: Box, first: date) -> None:
    """Lay out the names of seven days in a row, from the weekday of `first`."""
    for weekday, cell in enumerate(columns(row, 7, DAY_GAP), first.weekday()):
        name = _(WEEKDAYS[weekday % 7])
        page.text(name, cell.center, text.SMALL, page.palette.muted, width=cell.width)


def place_day(
    page: Page, cell: Box, day: date, is_chosen: bool, done: Done, press: Callback
) -> None:
    """Lay out a day's number. Once a daily is done, it has a star, and a dot for each daily."""
    palette = page.palette
    modes = daily.modes_on(day)
    finished = [mode for mode in modes if (day.isoformat(), mode) in done]
    place_tile(page, cell, "", is_chosen, press)
    rim = shapes.rim_of(palette.button) if is_chosen else None
    lift = cell.height / 9 if finished else 0
    page.text(str(day.day), cell.move(0, -lift).center, text.LARGE + 2, rim=rim)
    if is_chosen and page.look.high_contrast:
        page.outline(cell, palette.accent)
    if not finished:
        return
    places = spread(cell.centerx, len(modes), min(DOT_SIDE + 2, (cell.width - 8) / len(modes)))
    for x, mode in zip(places, modes, strict=True):
        dot = box_at((x, cell.centery + cell.height / 4), DOT_SIDE, DOT_SIDE)
        page.fill(dot, PUZZLES[mode].colour if mode in finished else palette.panel)
    widgets.star(page, (cell.right - 6, cell.y + 6), 28, True)
