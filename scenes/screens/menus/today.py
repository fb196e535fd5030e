"""The Today screen: a day's dailies as stamps, the last week, the streak and a countdown."""

from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player import daily
from game.player.streak import streak_length
from scenes.board.puzzle_ui import PuzzleUI
from scenes.puzzles import ui_of
from scenes.screens.menus import sharing
from scenes.screens.menus.calendar import DAY_GAP, CalendarScreen, place_day, place_weekdays
from scenes.screens.menus.stamp import Stamp, place_stamp
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, Start
from scenes.shell.screen import Nav, Screen
from scenes.ui import selectors, shapes, text, widgets
from scenes.ui.cards import HOVER_LIFT, place_block
from scenes.ui.colours import WHITE
from scenes.ui.dates import day_name
from scenes.ui.form_layouts import box_beside_hero, place_hero_beside
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.menu_panel import MenuPanel
from scenes.ui.page import Page
from scenes.ui.widgets import Command

STAMP_GAP = 14
BUTTON_HEIGHT = 56
DAY_HEIGHT = 62
WEEKDAY_HEIGHT = 22
STREAK_COLOUR = "#f5821e"
STREAK_WIDTH = 150
STREAK_HEIGHT = 52
"""The height of the streak's row on a narrow page, where it is above the week."""
TALL_CONTENT_HEIGHT = 470


def start_daily(nav: Nav, player: Player, mode: str, day: date) -> None:
    """Open a puzzle's daily for that day, going on with it if it is in progress."""
    game = daily.daily_game(mode, day)
    saved = player.store.in_progress(game.rules.kind, game.record.daily)
    nav.ask(OpenSaved(saved) if saved else Start(game))


def minutes_to_midnight(now: datetime) -> int:
    """The minutes until the next dailies, counting the one that is under way.

    It subtracts timestamps, since a day on which the clocks change is not 24 hours long.
    """
    midnight = datetime.combine(now.date() + timedelta(1), time())
    return int(midnight.timestamp() - now.timestamp()) // 60 + 1


def _variant_name(ui: PuzzleUI[Any], kind: Kind) -> str:
    """What sets a kind apart, in words and without its size: "Gems", or else "Classic"."""
    labels = [ui.option_labels.get(option, option) for option in kind.options[:2] or [""]]
    return ", ".join(_(label) for label in labels if label) or _("Classic")


class TodayScreen(Screen):
    """The dailies of one day, which is today unless an earlier one is chosen in the calendar."""

    scroll_height = 900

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
        self.streak = streak_length(store.dailies_done(), self.today)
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
        self.caption = _("Today") if day == self.today else day_name(day)

    def _open_calendar(self) -> None:
        self.nav.push(CalendarScreen(self.nav, self.day, self.today, self.stamps, self.show_day))

    def lay_out(self, page: Page) -> None:
        panel = MenuPanel(self.caption, self.back, self._place_header)
        box = box_beside_hero(page, panel)
        if page.is_portrait:
            box = panel.shortened(box, TALL_CONTENT_HEIGHT)
        room = panel.place(page, box)
        week = cut_bottom(room, WEEKDAY_HEIGHT + DAY_HEIGHT, STAMP_GAP)
        if page.is_narrow:
            streak = cut_bottom(room, STREAK_HEIGHT)
        else:
            streak = cut_left(week, STREAK_WIDTH, STAMP_GAP)
        self._place_dailies(page, room)
        self._place_streak(page, streak)
        self._place_week(page, week)
        place_hero_beside(page, box, "cheer" if self.streak else "talk", self._advice())

    def _place_header(self, page: Page, strip: Box) -> None:
        """Lay out the time until the next dailies, between Calendar and Share."""
        side = strip.height + DAY_GAP
        calendar = Command(_("Calendar"), self._open_calendar, "emblems/calendar")
        widgets.round_button(page, cut_left(strip, side).center, side, calendar)
        widgets.round_button(page, cut_right(strip, side).center, side, self._share_command())
        hours, minutes = divmod(self.minutes_left, 60)
        countdown = _("New puzzles in {} h {} min").format(hours, minutes)
        width = min(strip.width, text.width_of(countdown, text.LARGE) + 2 * side)
        groove = box_at(strip.center, width, strip.height - DAY_GAP)
        selectors.place_groove(page, groove)
        selectors.place_emblem(page, groove, "emblems/clock")
        at = groove.move(-DAY_GAP, 0).center
        page.text(countdown, at, text.LARGE, WHITE, width=groove.width - 2 * DAY_GAP)

    def _advice(self) -> str:
        """What Pip says about the streak, on the day shown."""
        if self.day == self.today:
            return _("Finish any one puzzle each day to keep a streak.")
        return _("An earlier day earns stamps, but does not count for the streak.")

    def _place_dailies(self, page: Page, box: Box) -> None:
        """Lay out the stamps in a row. The next one to play has the green button, and the focus."""
        modes = daily.modes_on(self.day)
        next_mode = next((mode for mode in modes if self._stars_earned(mode) is None), None)
        for cell, mode in zip(columns(box, len(modes), STAMP_GAP), modes, strict=True):
            play = self._play_command(mode, is_next=mode == next_mode)
            button = cut_bottom(cell, BUTTON_HEIGHT)
            is_hovered = page.add_hotspot(cell, play.run, focusable=False)
            place_stamp(page, cell.move(0, -HOVER_LIFT if is_hovered else 0), self._stamp(mode))
            widgets.button(page, button, play, default=play.highlighted)

    def _stars_earned(self, mode: str) -> int | None:
        """The stars of a puzzle's daily on the day shown, or None if it has not been finished."""
        return self.stamps.get((self.day.isoformat(), mode))

    def _play_command(self, mode: str, is_next: bool) -> Command:
        """A daily's button: Continue, Play again or Play. It is lit if it is the next to play."""
        is_done = self._stars_earned(mode) is not None
        if (self.day.isoformat(), mode) in self.begun:
            label = _("Continue")
        elif is_done:
            label = _("Play again")
        else:
            label = _("Play")
        start = partial(start_daily, self.nav, self.player, mode, self.day)
        return Command(label, start, None if is_done else "play", highlighted=is_next)

    def _stamp(self, mode: str) -> Stamp:
        """The stamp of a puzzle's daily on the day shown."""
        puzzle, ui = PUZZLES[mode], ui_of(mode)
        kind = Kind.parse(puzzle.daily_kind(self.day) or "")
        assert kind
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
        face = place_block(page, box, STREAK_COLOUR).inflate(0, DAY_GAP)
        rim = shapes.rim_of(STREAK_COLOUR)
        label = (
            cut_right(face, face.width / 2) if page.is_narrow else cut_bottom(face, text.BODY, 0)
        )
        words = ngettext("day in a row", "days in a row", self.streak)
        if not self.streak:
            words = _("No streak yet")
        page.sprite("emblems/cup-daily", face.move(-face.width / 5, -4).center, face.height * 1.2)
        at = face.move(face.width / 5, 0).center
        page.text(str(self.streak), at, text.HUGE, width=face.width / 2, rim=rim)
        page.text(words, label.center, text.BODY, width=label.width, rim=rim)

    def _share_command(self) -> Command:
        """The command that copies the shown day's results. It is disabled until there is one."""
        stars_by_mode = {}
        for mode in PUZZLES:
            stars = self._stars_earned(mode)
            if stars is not None:
                stars_by_mode[mode] = stars
        share = partial(sharing.copy_day, self.nav, self.day, stars_by_mode, self.streak)
        return Command(_("Share"), share, "share", enabled=bool(stars_by_mode))
