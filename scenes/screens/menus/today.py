"""The Today screen: a day's dailies as stamps, the last week, the streak and a countdown."""

from datetime import date, datetime, time, timedelta
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player import daily
from game.player.streak import streak_length
from scenes.puzzles import ui_of
from scenes.screens.menus import sharing
from scenes.screens.menus.calendar import DAY_GAP, CalendarScreen, place_day, place_weekdays
from scenes.screens.menus.stamp import Stamp, place_stamp
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, Start
from scenes.shell.screen import Nav, Screen
from scenes.ui import bubbles, text, widgets
from scenes.ui.cards import HOVER_LIFT
from scenes.ui.dates import day_name
from scenes.ui.hero import place_hero
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.page import PANEL_MARGIN, RAIL, Page
from scenes.ui.widgets import Command

STAMP_ASPECT = 1.32
"""A stamp's height, as a multiple of its width."""
STAMP_GAP = 18
WAITING_SCALE = 0.9
"""The size of the other stamps, as a share of that of the next one to play."""
BUTTON_HEIGHT = 60
HERO_WIDTH = 210
HERO_HEIGHT = 270
WEEK_HEIGHT = 80
STREAK_WIDTH = 290
COMMANDS_WIDTH = 136
PADDING = 14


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
        box = self.lay_out_heading(page)
        if page.is_portrait:
            height = box.width / len(daily.modes_on(self.day)) * STAMP_ASPECT + BUTTON_HEIGHT
            self._place_dailies(page, cut_top(box, height, PANEL_MARGIN))
            self._place_week(page, cut_top(box, 2 * WEEK_HEIGHT + 3 * PADDING, PANEL_MARGIN))
            box.height = min(box.height, HERO_HEIGHT)
            hero = cut_left(box, HERO_WIDTH)
            bubbles.speech_bubble(page, box.move_to(height=box.height * 0.6), self._advice(), "L")
        else:
            week = cut_bottom(box, WEEK_HEIGHT + 2 * PADDING, PANEL_MARGIN - RAIL)
            hero = cut_left(box, HERO_WIDTH, 0)
            self._place_dailies(page, box)
            self._place_week(page, week)
            above = hero.move_to(height=hero.height - HERO_HEIGHT + PADDING).inflate(-PADDING, 0)
            bubbles.speech_bubble(page, above.move(-PADDING, 0), self._advice(), "D")
        pose = "cheer" if self.streak else "talk"
        place_hero(page, (hero.centerx - PADDING, hero.bottom + PADDING), HERO_HEIGHT, pose)

    def _advice(self) -> str:
        """What Pip says about the streak, on the day shown."""
        if self.day == self.today:
            return _("Finish any one puzzle each day to keep a streak.")
        return _("An earlier day earns stamps, but does not count for the streak.")

    def _place_dailies(self, page: Page, box: Box) -> None:
        """Lay out the stamps in a row. The next one to play is the largest, and has the focus."""
        modes = daily.modes_on(self.day)
        next_mode = next((mode for mode in modes if self._stars_earned(mode) is None), None)
        for cell, mode in zip(columns(box, len(modes), STAMP_GAP), modes, strict=True):
            play = self._play_command(mode, is_next=mode == next_mode)
            button = cut_bottom(cell, BUTTON_HEIGHT, PADDING)
            height = min(cell.height, cell.width * STAMP_ASPECT * 1.1)
            paper = cell.move_to(height=height, bottom=cell.bottom)
            if next_mode and mode != next_mode:
                paper = paper.scale_by(WAITING_SCALE).move_to(bottom=cell.bottom)
            is_hovered = page.add_hotspot(paper, play.run, focusable=False)
            place_stamp(page, paper.move(0, -HOVER_LIFT if is_hovered else 0), self._stamp(mode))
            widgets.button(page, button.scale_by(WAITING_SCALE, 1), play, default=play.highlighted)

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
        name = ui.level_hud(kind).title if kind.level else ui.name_of(kind, most_options=2)
        return Stamp(_(puzzle.title), name, ui.poster, puzzle.colour, self._stars_earned(mode))

    def _place_week(self, page: Page, box: Box) -> None:
        """Lay out a panel with the streak, the last seven days, Calendar and Share."""
        page.panel(box)
        box = box.inflate(-2 * PADDING, -2 * PADDING)
        top = cut_top(box, WEEK_HEIGHT, PADDING) if page.is_portrait else box
        commands = cut_right(top, COMMANDS_WIDTH, PADDING)
        self._place_streak(page, top if page.is_portrait else cut_left(box, STREAK_WIDTH))

        first = self.today - timedelta(6)
        place_weekdays(page, cut_top(box, text.SMALL, 5), first)
        for offset, cell in enumerate(columns(box, 7, DAY_GAP)):
            day = first + timedelta(offset)
            place_day(page, cell, day, day == self.day, self.stamps, partial(self.show_day, day))

        calendar = Command(_("Calendar"), self._open_calendar, "calendar")
        for cell, command in zip(
            columns(commands, 2), (calendar, self._share_command()), strict=True
        ):
            widgets.round_button(page, cell.center, cell.width - 6, command)

    def _place_streak(self, page: Page, box: Box) -> None:
        """Lay out the streak beside its torch, over the time until the next dailies."""
        if self.streak:
            streak = ngettext("{} day in a row!", "{} days in a row!", self.streak)
        else:
            streak = _("No streak yet")
        hours, minutes = divmod(self.minutes_left, 60)
        countdown = _("New puzzles in {} h {} min").format(hours, minutes)
        page.sprite("emblems/cup-daily", cut_left(box, box.height * 0.7).center, box.height * 1.1)
        width = box.width - PADDING
        page.text(streak, box.move(0, -PADDING).center, text.HEADING + 2, width=width)
        at = box.centerx, box.centery + text.LARGE
        page.text(countdown, at, text.SMALL, page.palette.muted, width=width)

    def _share_command(self) -> Command:
        """The command that copies the shown day's results. It is disabled until there is one."""
        stars_by_mode = {}
        for mode in PUZZLES:
            stars = self._stars_earned(mode)
            if stars is not None:
                stars_by_mode[mode] = stars
        share = partial(sharing.copy_day, self.nav, self.day, stars_by_mode, self.streak)
        return Command(_("Share"), share, "share", enabled=bool(stars_by_mode))
