"""Today: a day's three puzzles as stamps, a calendar, the streak, and the time to the next."""

from datetime import date, datetime, time, timedelta
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player import daily
from scenes.puzzles import ui_of
from scenes.screens.menus import calendar, sharing
from scenes.screens.menus.stamp import stamp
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

STAMP, TILTS = (164, 200), (-3, 2, -2)
STAMPS_AT_FULL_SIZE = 3
"""With more dailies than this, each stamp is drawn smaller."""


def start_daily(nav: Nav, player: Player, mode: str, day: date) -> None:
    game = daily.daily_game(mode, day)
    saved = player.store.in_progress(game.rules.kind, game.record.daily)
    nav.ask(OpenSaved(saved) if saved else Start(game))


def minutes_left(now: datetime) -> int:
    """By timestamps, since a day on which the clocks change is not 24 hours long."""
    midnight = datetime.combine(now.date() + timedelta(1), time())
    return int(midnight.timestamp() - now.timestamp()) // 60 + 1


class TodayScreen(Screen):
    def __init__(self, nav: Nav, player: Player, day: date | None = None) -> None:
        super().__init__(nav)
        self.player, self.day = player, day or date.today()

    def enter(self) -> None:
        store, now = self.player.store, datetime.now()
        self.today, self.minutes, self.stamps = now.date(), minutes_left(now), daily.stamps(store)
        self.begun = {(game.daily, game.mode) for game in store.unfinished() if not game.aside}
        self.streak = daily.streak(store.dailies_done(), self.today)

    def update(self, dt: float) -> None:
        now = datetime.now()
        if (now.date(), minutes_left(now)) != (self.today, self.minutes):
            self.day = now.date() if self.day == self.today else min(self.day, now.date())
            self.enter()
            self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Today")).inflate(20, 0)
        month = cut_bottom(box, 330, 36) if page.tall else cut_right(box, 340, 34).inflate(0, -30)
        page.panel(month)
        month.inflate_ip(-26, -26)
        words = _("New puzzles in {} h {} min").format(*divmod(self.minutes, 60))
        page.text(words, cut_bottom(month, 26).center, text.SMALL, width=month.width)
        choose = partial(setattr, self, "day")
        calendar.lay_out(page, month, self.day, self.today, self.stamps, choose)
        page.text(day_name(self.day), cut_top(box, 44, 4).center, text.HEADING, rim=INK)
        modes = daily.modes_on(self.day)
        cells = columns(cut_top(box, 290, 12), len(modes))
        to_do = next((mode for mode in modes if self._stars(mode) is None), None)
        for index, (cell, mode) in enumerate(zip(cells, modes, strict=True)):
            self._place_stamp(page, cell, mode, TILTS[index % len(TILTS)], mode == to_do)
        self._place_streak(page, box)

    def _stars(self, mode: str) -> int | None:
        return self.stamps.get((self.day.isoformat(), mode))

    def _place_stamp(self, page: Page, box: Box, mode: str, tilt: float, is_next: bool) -> None:
        puzzle, stars = PUZZLES[mode], self._stars(mode)
        start = partial(start_daily, self.nav, self.player, mode, self.day)
        scale = min(1, STAMPS_AT_FULL_SIZE / len(daily.modes_on(self.day)))
        place = cut_top(box, 208).scale_by(1, scale)
        lift = 5 * page.spot(place, start, focusable=False)
        picture, twist = self._twist(mode)
        art = stamp(
            picture, puzzle.colour, tilt, page.rect(box_at((0, 0), *STAMP).scale_by(scale)).size
        )
        page.image(art, (place.centerx, place.centery - lift))
        at = place.centerx - tilt, place.bottom - 38 * scale - lift
        page.text(
            _(puzzle.title),
            at,
            (text.HEADING - 2) * scale,
            width=box.width,
            rim=shapes.rim_of(puzzle.colour),
        )
        if stars is not None:
            widgets.done_mark(page, (place.right - 30, place.y + 26), 54)
            widgets.star_row(page, (place.centerx, place.bottom - 78 * scale), stars, 44 * scale)
        page.text(twist, cut_top(box, 16).center, text.SMALL, width=box.width, rim=INK)
        label = _("Play") if stars is None else _("Play again")
        label = _("Continue") if (self.day.isoformat(), mode) in self.begun else label
        play = Command(label, start, "play" if stars is None else None, lit=stars is None)
        widgets.button(page, box.inflate(-16, -2), play, default=is_next)

    def _twist(self, mode: str) -> tuple[str, str]:
        """Its picture and its words."""
        kind = Kind.parse(PUZZLES[mode].daily_kind(self.day) or "")
        assert kind
        ui = ui_of(mode)
        if not kind.level:
            return ui.poster, ui.name_of(kind, most_options=2)
        level = ui.level_hud(kind)
        return level.goals[0].picture if level.goals else ui.poster, level.title

    def _place_streak(self, page: Page, box: Box) -> None:
        place_hero(page, (box.x + 64, box.bottom + 4), 160, "cheer" if self.streak else "talk")
        box = Box(box.x + 140, box.centery - 46, box.width - 146, 104)
        page.panel(box, 28)
        box.inflate_ip(-30, -16)
        done = {mode: stars for mode in PUZZLES if (stars := self._stars(mode)) is not None}
        share = partial(sharing.copy_day, self.nav, self.day, done, self.streak)
        at = cut_right(box, 60).move(0, -8).center
        command = Command(_("Share"), share, "copy", enabled=bool(done))
        widgets.round_button(page, at, 52, command, named=True)
        heading = ngettext("{} day in a row!", "{} days in a row!", self.streak)
        heading = heading if self.streak else _("No streak yet")
        at = cut_top(box, 38, 0).midleft
        page.text(heading, at, text.HEADING - 2, page.palette.accent, anchor=LEFT, width=box.width)
        words = _("Finish any one puzzle each day to keep a streak.")
        if self.day != self.today:
            words = _("An earlier day earns stamps, but does not count for the streak.")
        page.paragraph(words, box, anchor=LEFT)
