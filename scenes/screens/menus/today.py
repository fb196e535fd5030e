"""The Today screen: a day's dailies as stamps, a calendar, the streak and a countdown."""

from datetime import date, datetime, time, timedelta
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player import daily
from game.player.streak import streak_length
from scenes.puzzles import ui_of
from scenes.screens.menus import calendar, sharing
from scenes.screens.menus.stamp import stamp_art
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, Start
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, text, widgets
from scenes.ui.colours import INK
from scenes.ui.dates import day_name
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, cut_bottom, cut_right, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

STAMP_SIZE = (164, 200)
STAMP_TILTS = (-3, 2, -2)
"""The degrees by which each stamp in the row is turned."""
STAMPS_AT_FULL_SIZE = 3
"""With more dailies than this, each stamp is drawn smaller."""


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

    def __init__(self, nav: Nav, player: Player, day: date | None = None) -> None:
        super().__init__(nav)
        self.caption = _("Today")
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

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page).inflate(20, 0)
        month = (
            cut_bottom(box, 330, 36)
            if page.is_portrait
            else cut_right(box, 340, 34).inflate(0, -30)
        )
        page.panel(month)
        month.inflate_ip(-26, -26)
        hours, minutes = divmod(self.minutes_left, 60)
        countdown = _("New puzzles in {} h {} min").format(hours, minutes)
        page.text(countdown, cut_bottom(month, 26).center, text.SMALL, width=month.width)
        calendar.lay_out(page, month, self.day, self.today, self.stamps, self.show_day)
        page.text(day_name(self.day), cut_top(box, 44, 4).center, text.HEADING, rim=INK)
        modes = daily.modes_on(self.day)
        cells = columns(cut_top(box, 290, 12), len(modes))
        next_mode = next((mode for mode in modes if self._stars_earned(mode) is None), None)
        for index, (cell, mode) in enumerate(zip(cells, modes, strict=True)):
            tilt = STAMP_TILTS[index % len(STAMP_TILTS)]
            self._place_daily(page, cell, mode, tilt, is_next=mode == next_mode)
        self._place_streak(page, box)

    def _stars_earned(self, mode: str) -> int | None:
        """The stars of a puzzle's daily on the day shown, or None if it has not been finished."""
        return self.stamps.get((self.day.isoformat(), mode))

    def _place_daily(self, page: Page, box: Box, mode: str, tilt: float, is_next: bool) -> None:
        """Lay out a daily's stamp, name and button. The next one to play gets the focus."""
        puzzle = PUZZLES[mode]
        stars = self._stars_earned(mode)
        play = self._play_command(mode)
        picture, name = self._picture_and_name(mode)
        scale = min(1, STAMPS_AT_FULL_SIZE / len(daily.modes_on(self.day)))
        place = cut_top(box, 208).scale_by(1, scale)
        is_hovered = page.add_hotspot(place, play.run, focusable=False)
        lift = 5 if is_hovered else 0
        size = page.rect(box_at((0, 0), *STAMP_SIZE).scale_by(scale)).size
        art = stamp_art(picture, puzzle.colour, tilt, size)
        page.image(art, (place.centerx, place.centery - lift))
        at = place.centerx - tilt, place.bottom - 38 * scale - lift
        rim = shapes.rim_of(puzzle.colour)
        page.text(_(puzzle.title), at, (text.HEADING - 2) * scale, width=box.width, rim=rim)
        if stars is not None:
            widgets.done_mark(page, (place.right - 30, place.y + 26), 54)
            widgets.star_row(page, (place.centerx, place.bottom - 78 * scale), stars, 44 * scale)
        page.text(name, cut_top(box, 16).center, text.SMALL, width=box.width, rim=INK)
        widgets.button(page, box.inflate(-16, -2), play, default=is_next)

    def _play_command(self, mode: str) -> Command:
        """A daily's button: Continue, Play again or Play. It is lit until the daily is done."""
        is_done = self._stars_earned(mode) is not None
        if (self.day.isoformat(), mode) in self.begun:
            label = _("Continue")
        elif is_done:
            label = _("Play again")
        else:
            label = _("Play")
        start = partial(start_daily, self.nav, self.player, mode, self.day)
        return Command(label, start, None if is_done else "play", highlighted=not is_done)

    def _picture_and_name(self, mode: str) -> tuple[str, str]:
        """The picture for a daily's stamp, and the name of its level or kind, on the day shown."""
        kind = Kind.parse(PUZZLES[mode].daily_kind(self.day) or "")
        assert kind
        ui = ui_of(mode)
        if not kind.level:
            return ui.poster, ui.name_of(kind, most_options=2)
        level = ui.level_hud(kind)
        picture = level.goals[0].picture if level.goals else ui.poster
        return picture, level.title

    def _place_streak(self, page: Page, box: Box) -> None:
        """Lay out Pip beside a panel with the streak, its rule and Share."""
        place_hero(page, (box.x + 64, box.bottom + 4), 160, "cheer" if self.streak else "talk")
        box = Box(box.x + 140, box.centery - 46, box.width - 146, 104)
        page.panel(box)
        box.inflate_ip(-30, -16)
        at = cut_right(box, 60).move(0, -8).center
        widgets.round_button(page, at, 52, self._share_command(), named=True)
        if self.streak:
            heading = ngettext("{} day in a row!", "{} days in a row!", self.streak)
        else:
            heading = _("No streak yet")
        at = cut_top(box, 38, 0).midleft
        page.text(heading, at, text.HEADING - 2, page.palette.accent, anchor=LEFT, width=box.width)
        if self.day == self.today:
            rule = _("Finish any one puzzle each day to keep a streak.")
        else:
            rule = _("An earlier day earns stamps, but does not count for the streak.")
        page.paragraph(rule, box, anchor=LEFT)

    def _share_command(self) -> Command:
        """The command that copies the shown day's results. It is disabled until there is one."""
        stars_by_mode = {}
        for mode in PUZZLES:
            stars = self._stars_earned(mode)
            if stars is not None:
                stars_by_mode[mode] = stars
        share = partial(sharing.copy_day, self.nav, self.day, stars_by_mode, self.streak)
        return Command(_("Share"), share, "copy", enabled=bool(stars_by_mode))
