"""The screen of a Speed session: its averages, and every time in it."""

from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.clock import format_stopwatch
from game.core.language import _, ngettext
from game.player import records
from game.slide.averages import DNF, average_of, end_of_best_average, solve_times, without_extremes
from game.slide.classic import ClassicRules
from scenes.devices import clipboard
from scenes.puzzles.slide.settings import SPEED_SESSIONS
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows, table
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

AVERAGE_COUNTS = 5, 12, 100
"""How many solves each of the averages is taken over."""
TIMES_ACROSS = 4
TIMES_DOWN = 8
TIMES_WIDTH = 440


def format_time(ms: float | None) -> str:
    """A time as a stopwatch shows it, "DNF" for an abandoned solve, or a dash for none."""
    if ms is None:
        return "–"
    if ms == DNF:
        return "DNF"
    return format_stopwatch(round(ms))


class TimesScreen(Screen):
    """Shows the present session of one kind of Speed, which it reads from the store on entering.

    The HUD and the pause menu open it. Pressing an average copies it with its scrambles, and
    pressing a time reviews that solve.
    """

    def __init__(self, nav: Nav, player: Player, kind: str) -> None:
        super().__init__(nav)
        self.caption = _("This session")
        self.player = player
        self.kind = kind
        self.pager = Pager()

    def enter(self) -> None:
        self._read_session()

    def _read_session(self) -> None:
        """Read the session's games from the store, and find its best single and averages."""
        self._all_results = self.player.store.results(self.kind)
        begun_after = self.player.settings.get(SPEED_SESSIONS).get(self.kind)
        self._games = records.averaged_since(self._all_results, begun_after)
        self._times = solve_times(self._games)
        self._best_ends = {
            count: end_of_best_average(count, self._times) for count in (1, *AVERAGE_COUNTS)
        }

    def _begin_new_session(self) -> None:
        """Leave all the solves so far out of the averages from now on. They stay in the store."""
        sessions = self.player.settings.get(SPEED_SESSIONS) | {self.kind: self._all_results[-1].id}
        self.player.set(SPEED_SESSIONS, sessions)
        self.nav.notices.add(_("A new session has begun. Your times stay under Records."))
        self._read_session()

    def _format_average(self, count: int, end: int) -> str:
        """The average of the `count` times before index `end`, or a dash if there are too few."""
        return format_time(average_of(count, self._times[max(0, end - count) : end]))

    def _copy_average(self, count: int, end: int) -> None:
        """Copy the average of the `count` times before index `end`, with each time and scramble.

        The times that the average drops are in brackets.
        """
        indexes = range(end - count, end)
        counted = without_extremes(sorted(indexes, key=lambda index: self._times[index]))
        lines = [f"{_name_of_average(count)}: {self._format_average(count, end)}"]
        for number, index in enumerate(indexes, 1):
            rules = catalog.open_game(self._games[index].code)
            assert isinstance(rules, ClassicRules)
            time = format_time(self._times[index])
            if index not in counted:
                time = f"({time})"
            lines.append(f"{number}. {time} · {rules.typed_board}")
        with self.nav.notices.showing_errors():
            clipboard.copy("\n".join(lines))
            self.nav.notices.add(_("Copied, with the scrambles."))

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page)
        page.panel(box)
        box.inflate_ip(-36, -32)
        times = cut_bottom(box, 400, 16) if page.is_portrait else cut_right(box, TIMES_WIDTH, 28)
        self._place_averages(page, box)
        self._place_times(page, times)

    def _place_averages(self, page: Page, box: Box) -> None:
        """Lay out the table of current and best averages, over the button for a new session."""
        afresh = Command(
            _("Begin afresh"), self._begin_new_session, "restart", enabled=bool(self._games)
        )
        widgets.button(page, cut_bottom(box, 46, 12).inflate(-100, 0), afresh)
        advice = _("Press an average to copy it with its scrambles, or a time to review it.")
        page.paragraph(advice, cut_bottom(box, 44))
        headings = columns(cut_top(box, 28), 3)[1:]
        for heading, title in zip(headings, (_("Current"), _("Best")), strict=True):
            page.text(title, heading.center, text.BODY, page.palette.accent)
        lines = rows(box.move_to(height=min(box.height, 240)), len(self._best_ends))
        for line, (count, best_end) in zip(lines, self._best_ends.items(), strict=True):
            label, current, best = columns(line, 3)
            name = _name_of_average(count)
            page.text(name, label.midleft, text.LARGE, anchor=LEFT, width=label.width)
            widgets.button(page, current, self._average_command(count, len(self._times)))
            widgets.button(page, best, self._average_command(count, best_end or 0))

    def _average_command(self, count: int, end: int) -> Command:
        """The button that shows and copies the average of the `count` times before index `end`."""
        copy = partial(self._copy_average, count, end)
        return Command(self._format_average(count, end), copy, enabled=end >= count)

    def _place_times(self, page: Page, box: Box) -> None:
        """Lay out a page of the session's times, newest first, with the best lit."""
        solves = ngettext("{} solve", "{} solves", len(self._games))
        page.text(solves, cut_top(box, 28).center, text.BODY, page.palette.accent)
        indexes = range(len(self._games))[::-1]
        shown = self.pager.lay_out(page, cut_bottom(box, 34), indexes, TIMES_ACROSS * TIMES_DOWN)
        page.fill(box)
        places = table(box.inflate(-12, -12), TIMES_ACROSS, TIMES_DOWN, 5)
        for place, index in zip(places, shown, strict=False):
            ms = self._times[index]
            review = partial(self.nav.ask, OpenSaved(self._games[index], "review"))
            is_best = index + 1 == self._best_ends[1] and ms != DNF
            widgets.button(page, place, Command(format_time(ms), review, highlighted=is_best))


def _name_of_average(count: int) -> str:
    """What an average of this many solves is called: "Ao5", or "Single" for one."""
    return f"Ao{count}" if count > 1 else _("Single")
