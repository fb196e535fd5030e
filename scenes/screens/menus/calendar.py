"""The calendar, in which an earlier day's dailies are chosen, and the cell of one day."""

import math
from collections.abc import Callable, Container
from datetime import date, timedelta
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from game.player import daily
from scenes.shell.screen import Nav, Screen
from scenes.ui import selectors, shapes, text, widgets
from scenes.ui.cards import place_block
from scenes.ui.colours import lighter
from scenes.ui.dates import MONTHS, WEEKDAYS
from scenes.ui.form import Form
from scenes.ui.form_layouts import form_beside_hero
from scenes.ui.layout import columns, cut_left, cut_right, spread
from scenes.ui.menu_panel import MenuPanel
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

Done = Container[tuple[str, str]]
"""The ISO date and the mode of each daily that the player has finished."""
DONE_COLOUR = "#9a4cf0"
STAR_SHARE = 0.42
"""The side of a daily's star, as a share of its day's height."""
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
        back_to_today = Command(_("Today"), partial(self._pick, self.today), highlighted=True)
        panel = MenuPanel(self.caption, self.back, self._place_month_name, [back_to_today])
        words = _("Missed a day? You can still earn its stamps.")
        form_beside_hero(page, panel, self._add_month, "talk", words)

    @property
    def _next_month(self) -> date:
        return (self.first + timedelta(31)).replace(day=1)

    def _add_month(self, form: Form) -> None:
        """Add the weekdays, and a row for each week."""
        page, first = form.page, self.first
        place_weekdays(page, form.control_row(height=text.BODY), first - timedelta(first.weekday()))
        cells = []
        for _week in range(math.ceil((first.weekday() + (self._next_month - first).days) / 7)):
            cells += columns(form.row(height=WEEK_HEIGHT).inflate(0, 4), 7, DAY_GAP)
        for offset, cell in enumerate(cells, -first.weekday()):
            day = first + timedelta(offset)
            if day.month == first.month and day <= self.today:
                place_day(page, cell, day, day == self.chosen, self.done, partial(self._pick, day))
                continue
            if day.month == first.month:
                page.text(str(day.day), cell.center, text.LARGE, page.palette.muted)

    def _place_month_name(self, page: Page, row: Box) -> None:
        next_month = self._next_month
        show_last = partial(self._show_month_of, self.first - timedelta(1))
        earlier = Command(_("Earlier"), show_last, "back")
        widgets.round_button(page, cut_left(row, row.height).center, row.height, earlier)
        show_next = partial(self._show_month_of, next_month)
        later = Command(_("Later"), show_next, "forward", enabled=next_month <= self.today)
        widgets.round_button(page, cut_right(row, row.height).center, row.height, later)
        month = _(MONTHS[self.first.month - 1])
        name = _("{month} {year}").format(month=month, year=self.first.year)
        page.text(
            name,
            row.center,
            text.HEADING + 2,
            width=row.width,
            rim=shapes.rim_of(page.palette.button),
        )


def place_weekdays(page: Page, row: Box, first: date) -> None:
    """Lay out the names of seven days in a row, from the weekday of `first`."""
    for weekday, cell in enumerate(columns(row, 7, DAY_GAP), first.weekday()):
        name = _(WEEKDAYS[weekday % 7])
        page.text(name, cell.center, text.BODY, width=cell.width)


def place_day(
    page: Page, cell: Box, day: date, is_chosen: bool, done: Done, press: Callback
) -> None:
    """Lay out a day: plain if nothing is done, and otherwise green, with a star for each daily."""
    finished = sum((day.isoformat(), mode) in done for mode in daily.modes_on(day))
    is_hovered = page.add_hotspot(cell, press)
    if not (finished or is_chosen):
        page.fill(cell, lighter(page.palette.well, 0.4) if is_hovered else None)
        page.text(str(day.day), cell.center, text.LARGE + 3)
        return
    colour = DONE_COLOUR if finished else selectors.CHOSEN
    place_block(page, cell, lighter(colour, 0.18) if is_hovered else colour)
    if is_chosen and (finished or page.look.high_contrast):
        page.outline(cell.inflate(4, 4), selectors.CHOSEN, line=4)
    if not finished:
        page.text(str(day.day), cell.move(0, -2).center, text.HEADING)
        return
    rim = shapes.rim_of(colour)
    page.text(str(day.day), cell.move(0, -cell.height / 5).center, text.LARGE + 2, rim=rim)
    side = cell.height * STAR_SHARE
    for x in spread(cell.centerx, finished, min(side, (cell.width - side / 2) / finished)):
        widgets.star(page, (x, cell.centery + cell.height / 6), side, True)
