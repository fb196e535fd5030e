"""The calendar: each month's picture, on which an earlier day's dailies are chosen."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from scenes.screens.menus.days import CHOSEN_COLOUR, Done, stamps_on
from scenes.screens.menus.jigsaw import TO_COME, jigsaw, piece_boxes
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, text, widgets
from scenes.ui.cards import place_count
from scenes.ui.colours import BROWN
from scenes.ui.dates import day_name, month_name
from scenes.ui.form_layouts import panel_beside_hero
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right
from scenes.ui.page import Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

GAP = 12
FOOTER_HEIGHT = 56
BUTTON_SHARE = 0.26
BAR_HEIGHT = 32
TROPHY_SIDE = 84
NUMBER_SHARE = 0.34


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
        panel = TitledPanel(self.caption, self.back, self._place_month_name)
        words = _("Each stamp uncovers more of the picture. Missed a day? Press it!")
        room = panel_beside_hero(page, panel, "talk", words)
        footer = cut_bottom(room, FOOTER_HEIGHT, GAP)
        self._place_month(page, room)
        today = Command(_("Today"), partial(self._pick, self.today), highlighted=True)
        widgets.button(page, cut_left(footer, footer.width * BUTTON_SHARE, 2 * GAP), today)
        self._place_progress(page, footer)

    @property
    def _next_month(self) -> date:
        return (self.first + timedelta(31)).replace(day=1)

    @property
    def _days(self) -> list[date]:
        """The days of the month that is shown."""
        return [self.first + timedelta(n) for n in range((self._next_month - self.first).days)]

    def _place_month(self, page: Page, box: Box) -> None:
        """Lay out the month's picture. Each piece has its day's number, and can be pressed."""
        days = self._days
        stamps = tuple(stamps_on(day, self.done) if day <= self.today else TO_COME for day in days)
        page.picture_boxes.append(box)
        page.image(jigsaw(self.first.month, stamps, page.rect(box).size), box.center)
        for day, count, piece in zip(days, stamps, piece_boxes(box, len(days)), strict=True):
            side = min(piece.size)
            if count == TO_COME:
                page.text(str(day.day), piece.center, side * NUMBER_SHARE * 0.8, BROWN)
                continue
            is_chosen = day == self.chosen
            pick = partial(self._pick, day)
            if page.add_hotspot(piece, pick, default=is_chosen):
                page.set_tooltip(day_name(day), piece)
            at, size = piece.center, side * NUMBER_SHARE
            if count:  # the number keeps out of the picture's way
                at, size = (piece.x + side / 4, piece.y + side / 4), text.SMALL
            if is_chosen:
                page.image(shapes.medal(page.px(size * 2.2), CHOSEN_COLOUR), at)
            page.text(str(day.day), at, size, rim=BROWN)

    def _place_progress(self, page: Page, row: Box) -> None:
        """Lay out a bar of the month's days that have a stamp, which leads to the trophy."""
        days = self._days
        stamped = sum(stamps_on(day, self.done) > 0 for day in days)
        trophy = cut_right(row, TROPHY_SIDE * 0.8, -GAP)
        bar = box_at(row.center, row.width, BAR_HEIGHT)
        words = _("{} of {} days stamped").format(stamped, len(days))
        place_count(page, bar, stamped / len(days), words)
        page.image(shapes.medal(page.px(TROPHY_SIDE), page.palette.button), trophy.center)
        page.sprite("emblems/cup-daily", trophy.move(0, -2).center, TROPHY_SIDE * 0.76)

    def _place_month_name(self, page: Page, row: Box) -> None:
        next_month = self._next_month
        show_last = partial(self._show_month_of, self.first - timedelta(1))
        earlier = Command(_("Earlier"), show_last, "back")
        widgets.round_button(page, cut_left(row, row.height).center, row.height, earlier)
        show_next = partial(self._show_month_of, next_month)
        later = Command(_("Later"), show_next, "forward", enabled=next_month <= self.today)
        widgets.round_button(page, cut_right(row, row.height).center, row.height, later)
        page.text(
            month_name(self.first),
            row.center,
            text.HEADING + 2,
            width=row.width,
            rim=shapes.rim_of(page.palette.button),
        )
