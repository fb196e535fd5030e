"""A Speed session: its averages, which copy with their scrambles, and every time to review."""

from functools import partial
from typing import cast

from pygame import FRect as Box

from game import catalog
from game.core.language import _, ngettext
from game.player import records
from game.slide.averages import DNF, average_of, counted, end_of_best, solve_times
from game.slide.rules import SlideRules
from scenes.devices import clipboard
from scenes.puzzles.slide.settings import SPEED_SESSIONS
from scenes.puzzles.slide.speed import AVERAGES, time_in_words
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows, table
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

ACROSS, DOWN, TIMES_WIDTH = 4, 8, 440


class TimesScreen(Screen):
    def __init__(self, nav: Nav, player: Player, kind: str) -> None:
        super().__init__(nav)
        self.player, self.kind, self.pager = player, kind, Pager()

    def enter(self) -> None:
        self.results = self.player.store.results(self.kind)
        begun_after = self.player.settings.get(SPEED_SESSIONS).get(self.kind)
        self.games = records.in_session(self.results, begun_after)
        self.times = solve_times(self.games)
        self.bests = {count: end_of_best(count, self.times) for count in (1, *AVERAGES)}

    def _begin_afresh(self) -> None:
        sessions = self.player.settings.get(SPEED_SESSIONS) | {self.kind: self.results[-1].id}
        self.player.set(SPEED_SESSIONS, sessions)
        self.nav.notices.add(_("A new session has begun. Your times stay under Records."))
        self.enter()

    def _average(self, count: int, end: int) -> str:
        return time_in_words(average_of(count, self.times[max(0, end - count) : end]))

    def _copy(self, count: int, end: int) -> None:
        """The times that are dropped are in brackets."""
        lines, indexes = [f"{_name(count)}: {self._average(count, end)}"], range(end - count, end)
        kept = counted(sorted(indexes, key=self.times.__getitem__))
        for number, index in enumerate(indexes, 1):
            board = cast("SlideRules", catalog.open_game(self.games[index].code)).board
            time = time_in_words(self.times[index])
            lines.append(f"{number}. {time if index in kept else f'({time})'} · {board}")
        with self.nav.notices.of_faults():
            clipboard.copy("\n".join(lines))
            self.nav.notices.add(_("Copied, with the scrambles."))

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("This session"))
        page.panel(box)
        box.inflate_ip(-36, -32)
        times = cut_bottom(box, 400, 16) if page.tall else cut_right(box, TIMES_WIDTH, 28)
        self._place_averages(page, box)
        self._place_times(page, times)

    def _place_averages(self, page: Page, box: Box) -> None:
        afresh = Command(_("Begin afresh"), self._begin_afresh, "restart", enabled=bool(self.games))
        widgets.button(page, cut_bottom(box, 46, 12).inflate(-100, 0), afresh)
        words = _("Press an average to copy it with its scrambles, or a time to review it.")
        page.paragraph(words, cut_bottom(box, 44))
        for cell, title in zip(
            columns(cut_top(box, 28), 3)[1:], (_("Current"), _("Best")), strict=True
        ):
            page.text(title, cell.center, text.BODY, page.palette.accent)
        lines = rows(box.move_to(height=min(box.height, 240)), len(self.bests))
        for line, (count, best) in zip(lines, self.bests.items(), strict=True):
            label, *cells = columns(line, 3)
            page.text(_name(count), label.midleft, text.LARGE, anchor=LEFT, width=label.width)
            for cell, end in zip(cells, (len(self.times), best or 0), strict=True):
                copy = partial(self._copy, count, end)
                widgets.button(
                    page, cell, Command(self._average(count, end), copy, enabled=bool(best))
                )

    def _place_times(self, page: Page, box: Box) -> None:
        solves = ngettext("{} solve", "{} solves", len(self.games))
        page.text(solves, cut_top(box, 28).center, text.BODY, page.palette.accent)
        numbers = range(len(self.games))[::-1]
        shown = self.pager.lay_out(page, cut_bottom(box, 34), numbers, ACROSS * DOWN)
        page.fill(box)
        for cell, index in zip(table(box.inflate(-12, -12), ACROSS, DOWN, 5), shown, strict=False):
            review = partial(self.nav.ask, OpenSaved(self.games[index], "review"))
            is_best = index + 1 == self.bests[1] and self.times[index] != DNF
            widgets.button(
                page, cell, Command(time_in_words(self.times[index]), review, lit=is_best)
            )


def _name(count: int) -> str:
    return f"Ao{count}" if count > 1 else _("Single")
