"""The Today screen: a day's dailies as stamps, the last week, the streak and a countdown."""

from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player import daily
from game.player.streak import longest_streak, streak_length
from scenes.board.puzzle_ui import PuzzleUI
from scenes.puzzles import ui_of
from scenes.screens.menus import sharing
from scenes.screens.menus.calendar import CalendarScreen
from scenes.screens.menus.days import (
    DAY_GAP,
    SHEET_COLOUR,
    WEEKDAY_HEIGHT,
    place_day,
    place_weekdays,
)
from scenes.screens.menus.stamp import Stamp, place_stamp
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, Start
from scenes.shell.screen import Nav, Screen
from scenes.ui import plaques, selectors, shapes, text, widgets
from scenes.ui.cards import place_stand
from scenes.ui.dates import day_name
from scenes.ui.form_layouts import box_beside_hero, place_hero_beside
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

STAMP_GAP = 14
COUNTDOWN_HEIGHT = 30
WEEK_HEIGHT = 100
PANEL_GAP = 30
STREAK_WIDTH = 190
STREAK_HEIGHT = 96
BUTTON_SIDE = 66
TALL_CONTENT_HEIGHT = 292


def start_daily(nav: Nav, player: Player, mode: str, day: date) -> None:
    """Open a puzzle's daily for that day, going on with it if it is in progress."""
    kind = daily.kinds_on(day, player.store.dailies())[mode]
    saved = player.store.in_progress(kind, day.isoformat())
    nav.ask(OpenSaved(saved) if saved else Start(daily.game_of(kind, day)))


def minutes_to_midnight(now: datetime) -> int:
    """The minutes until the next dailies, counting the one that is under way.

    It subtracts timestamps, since a day on which the clocks change is not 24 hours long.
    """
    midnight = datetime.combine(now.date() + timedelta(1), time())
    return int(midnight.timestamp() - now.timestamp()) // 60 + 1


def _variant_name(ui: PuzzleUI[Any], kind: Kind) -> str:
    """What sets a kind apart, in words and without its size: "Gems", or else "Classic"."""
    labels = [ui.option_labels.get(option, option) for option in kind.options[-2:] or [""]]
    return _(", ").join(_(label) for label in labels if label) or _("Classic")


def _place_sheet(page: Page, box: Box) -> Box:
    """Put a small panel in the colour of the calendar's sheet. Returns the room on it."""
    page.panel(box)
    place_stand(page, box, SHEET_COLOUR)
    return box.inflate(-STAMP_GAP, -STAMP_GAP)


class TodayScreen(Screen):
    """The dailies of one day, which is today unless an earlier one is chosen in the calendar."""

    def __init__(self, nav: Nav, player: Player, day: date | None = None) -> None:
        super().__init__(nav)
        self.player = player
        self.day = day or date.today()
        """The day whose dailies are shown."""

    def enter(self) -> None:
        self._read_clock_and_store()

    def _read_clock_and_store(self) -> None:
        """Bring the date, the countdown, the stamps and the streak up to date."""
        store = self.player.store
        now = datetime.now()
        self.today = now.date()
        self.minutes_left = minutes_to_midnight(now)
        self.stamps = daily.stamps(store)
        self.begun = {(game.daily, game.mode) for game in store.unfinished() if not game.aside}
        """The ISO date and the mode of each daily in progress."""
        done = store.dailies_done()
        self.streak = streak_length(done, self.today)
        self.best_streak = longest_streak(done)
        self.show_day(self.day)

    def update(self, dt: float) -> None:
        now = datetime.now()
        if now.date() == self.today and minutes_to_midnight(now) == self.minutes_left:
            return
        if self.day == self.today or self.day > now.date():  # the clock may have been set back
            self.day = now.date()
        self._read_clock_and_store()
        self.timeline.mark_changed()

    def show_day(self, day: date) -> None:
        self.day = day
        self.kinds = daily.kinds_on(day, self.player.store.dailies())
        self.caption = _("Today") if day == self.today else day_name(day)

    def _open_calendar(self) -> None:
        self.nav.push(CalendarScreen(self.nav, self.day, self.today, self.stamps, self.show_day))

    def lay_out(self, page: Page) -> None:
        panel = TitledPanel(self.caption, self.back)
        below = WEEK_HEIGHT + STREAK_HEIGHT + 2 * PANEL_GAP
        box = panel.fitted(page, box_beside_hero(page, panel), TALL_CONTENT_HEIGHT + below)
        upper = box.copy()
        if page.is_portrait:
            streak = cut_bottom(upper, STREAK_HEIGHT, PANEL_GAP)
        else:
            left = panel.largest_box(page).left
            streak = Box(left, box.top, box.left - PANEL_GAP - left, STREAK_HEIGHT)
        week = cut_bottom(upper, WEEK_HEIGHT, PANEL_GAP)
        room = panel.place(page, upper)
        self._place_countdown(page, cut_top(room, COUNTDOWN_HEIGHT, STAMP_GAP / 2))
        self._place_dailies(page, room)
        week = _place_sheet(page, week)
        streak = _place_sheet(page, streak)
        self._place_buttons(page, streak if page.is_portrait else week)
        self._place_week(page, week)
        self._place_streak(page, streak)
        place_hero_beside(page, box, "cheer" if self.streak else "talk", self._advice())

    def _place_countdown(self, page: Page, row: Box) -> None:
        """Lay out the time until the next dailies."""
        hours, minutes = divmod(self.minutes_left, 60)
        countdown = _("New puzzles in {} h {} min").format(hours, minutes)
        width = text.width_of(countdown, text.LARGE) + row.height + STAMP_GAP
        line = box_at(row.center, min(row.width, width), row.height)
        selectors.place_emblem(page, line, "emblems/clock")
        page.text(countdown, line.midleft, text.LARGE, anchor=LEFT, width=line.width)

    def _place_buttons(self, page: Page, row: Box) -> None:
        """Lay out Calendar, and Share once there is a result, and cut them from the row's end."""
        calendar = Command(_("Calendar"), self._open_calendar, "emblems/calendar")
        for command in calendar, self._share_command():
            if command.enabled:
                at = cut_right(row, BUTTON_SIDE, DAY_GAP).center
                widgets.round_button(page, at, BUTTON_SIDE, command)

    def _advice(self) -> str:
        """What Pip says about the streak, on the day shown."""
        if self.day == self.today:
            return _("Finish any one puzzle each day to keep a streak.")
        return _("An earlier day earns stamps, but does not count for the streak.")

    def _place_dailies(self, page: Page, box: Box) -> None:
        """Lay out the stamps in a row. The next one to play has the focus."""
        modes = list(self.kinds)
        next_mode = next((mode for mode in modes if self._stars_earned(mode) is None), None)
        for cell, mode in zip(columns(box, len(modes), STAMP_GAP), modes, strict=True):
            place_stamp(page, cell, self._stamp(mode), self._play_command(mode), mode == next_mode)

    def _stars_earned(self, mode: str) -> int | None:
        """The stars of a puzzle's daily on the day shown, or None if it has not been finished."""
        return self.stamps.get((self.day.isoformat(), mode))

    def _play_command(self, mode: str) -> Command:
        """A daily's button: Continue, Play again or Play. It is green until the daily is done."""
        is_done = self._stars_earned(mode) is not None
        if (self.day.isoformat(), mode) in self.begun:
            label = _("Continue")
        elif is_done:
            label = _("Play again")
        else:
            label = _("Play")
        start = partial(start_daily, self.nav, self.player, mode, self.day)
        return Command(label, start, None if is_done else "play", highlighted=not is_done)

    def _stamp(self, mode: str) -> Stamp:
        """The stamp of a puzzle's daily on the day shown."""
        puzzle, ui = PUZZLES[mode], ui_of(mode)
        kind = Kind.parse(self.kinds[mode]) or puzzle.first_kind
        name = ui.level_hud(kind).title if kind.level else _variant_name(ui, kind)
        return Stamp(_(puzzle.title), name, ui.poster, puzzle.colour, self._stars_earned(mode))

    def _place_week(self, page: Page, box: Box) -> None:
        """Lay out the last seven days."""
        first = self.today - timedelta(6)
        place_weekdays(page, cut_top(box, WEEKDAY_HEIGHT, 0), first)
        for offset, cell in enumerate(columns(box, 7, DAY_GAP)):
            day = first + timedelta(offset)
            place_day(page, cell, day, day == self.day, self.stamps, partial(self.show_day, day))

    def _place_streak(self, page: Page, box: Box) -> None:
        """Lay out the streak's torch, and beside it the number of days over what that counts."""
        rim = shapes.rim_of(SHEET_COLOUR)
        words = ngettext("day in a row", "days in a row", self.streak)
        if not self.streak:
            words = _("No streak yet")
        box = box_at(box.center, min(box.width, STREAK_WIDTH), box.height)
        foot = box.move(0, STAMP_GAP).midbottom
        page.sprite("emblems/cup-daily", cut_left(box, box.height * 0.64, 0).center, box.height)
        label = cut_bottom(box, text.HEADING, 0)
        page.text(str(self.streak), box.center, text.HUGE, width=box.width, rim=rim)
        page.text(words, label.center, text.BODY, width=label.width, rim=rim)
        if self.best_streak > self.streak:
            plaques.place_tag(page, foot, _("Best: {}").format(self.best_streak))

    def _share_command(self) -> Command:
        """The command that copies the shown day's results. It is disabled until there is one."""
        stars_by_mode = {}
        for mode in self.kinds:
            stars = self._stars_earned(mode)
            if stars is not None:
                stars_by_mode[mode] = stars
        codes = [daily.code_of(self.kinds[mode], self.day) for mode in stars_by_mode]
        share = partial(sharing.copy_day, self.nav, self.day, stars_by_mode, self.streak, codes)
        return Command(_("Share"), share, "share", enabled=bool(stars_by_mode))
