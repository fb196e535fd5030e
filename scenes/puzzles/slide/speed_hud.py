"""The HUD of Speed: a clock to the millisecond, the averages, and the latest solves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect as Box

from game.core.clock import format_stopwatch
from game.core.language import _
from game.core.session import AnySession
from game.player import records
from game.slide.averages import DNF, average_of, solve_times
from game.store.summary import Summary
from scenes.board.hud import Hud
from scenes.puzzles.slide.settings import SPEED_SESSIONS
from scenes.puzzles.slide.times import AVERAGE_COUNTS, TimesScreen, format_time
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.layout import cut_right, cut_top, rows, table
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

TIMES_SHOWN = 12
RESULTS_FOR_AVERAGES = 200
"""How many of the latest results are read from the store."""
PACE_SHOWN_AFTER_MS = 250
"""How long the clock must have run for the moves per second to mean anything."""


@dataclass(frozen=True)
class PastSolves:
    """The earlier solves of the present session, and what pressing them in the HUD does."""

    results: Sequence[Summary] = ()
    review: Callable[[Summary], None] = lambda game: None
    open_times: Callable[[], None] = lambda: None


NO_PAST_SOLVES = PastSolves()


def hud(game: AnySession, past: PastSolves = NO_PAST_SOLVES) -> Hud:
    """The HUD of a Speed game as it stands now. A replay's has no `past`."""
    ms = game.elapsed_ms
    length = game.state.length
    has_pace = ms > PACE_SHOWN_AFTER_MS or (ms > 0 and not game.playing)
    pace = f"{length * 1000 / ms:.2f}" if has_pace else "–"
    figures = Figure(_("Moves"), str(length)), Figure(_("Per second"), pace)
    return Hud(_("Speed"), figures=figures, inset=TimesPanel(ms, past), inset_height=1.62)


class LiveHud:
    """Returns, when called, the HUD of a Speed game in play, with the session's earlier solves.

    The seat calls it every frame, so it reads the store only when the game ends, or a new
    session is begun.
    """

    def __init__(self, game: AnySession, nav: Nav, player: Player) -> None:
        self._game = game
        self._player = player
        self._past = PastSolves(
            review=lambda solve: nav.ask(OpenSaved(solve, "review")),
            open_times=lambda: nav.push(TimesScreen(nav, player, game.rules.kind)),
        )
        self._read_for: tuple[bool, str | None] | None = None
        """Whether the game was in play, and where the session began, at the last reading."""

    def __call__(self) -> Hud:
        kind = self._game.rules.kind
        begun_after = self._player.settings.get(SPEED_SESSIONS).get(kind)
        if self._read_for != (self._game.playing, begun_after):
            self._read_for = self._game.playing, begun_after
            results = self._player.store.results(kind, RESULTS_FOR_AVERAGES)
            self._past = replace(self._past, results=records.averaged_since(results, begun_after))
        return hud(self._game, self._past)


@dataclass(frozen=True)
class TimesPanel:
    """The HUD's inset, which lays out the clock, averages and latest solves when it is called."""

    ms: int
    past: PastSolves

    def __call__(self, page: Page, box: Box) -> None:
        palette = page.palette
        line = box.height / 12
        if page.is_portrait:
            averages = cut_right(box, box.width / 2)
            clock = cut_top(box, 5 * line)
            solve_boxes = table(box, 2, 2, 2)
        elif page.is_enlarged:  # there is no room for the solves, which are under Session
            clock = cut_top(box, 3.5 * line, 0)
            averages = box
            solve_boxes = []
        else:
            clock = cut_top(box, 2 * line, 2)
            averages = cut_top(box, 4 * line, 2)
            page.text(_("Last solves"), cut_top(box, line, 0).center, text.TINY, palette.muted)
            solve_boxes = table(box, 3, TIMES_SHOWN // 3, 2)
        size = min(text.HUGE - 8, clock.height)
        page.text(format_stopwatch(self.ms), clock.center, size, palette.accent, width=clock.width)
        times = solve_times(self.past.results)
        self._place_averages(page, averages, times)
        self._place_solves(page, solve_boxes, times)

    def _place_averages(self, page: Page, box: Box, times: list[float]) -> None:
        """Lay out a row for each average. Pressing one opens the session's screen."""
        for row, count in zip(rows(box, len(AVERAGE_COUNTS), 2), AVERAGE_COUNTS, strict=True):
            widgets.labelled_value(page, row, f"Ao{count}", format_time(average_of(count, times)))
            if page.add_hotspot(row, self.past.open_times, focusable=False):
                page.set_tooltip(_("Session"), row)

    def _place_solves(self, page: Page, boxes: Sequence[Box], times: list[float]) -> None:
        """Lay out the latest times, newest first, with the best lit. Pressing one reviews it."""
        best = min(times[-TIMES_SHOWN:], default=DNF)
        for box, game, ms in zip(boxes, reversed(self.past.results), reversed(times), strict=False):
            page.fill(box, radius=6)
            is_best = ms == best and ms != DNF
            colour = page.palette.accent if is_best else page.palette.muted
            page.text(format_time(ms), box.center, text.TINY, colour, width=box.width - 2)
            if page.add_hotspot(box, partial(self.past.review, game)):
                page.set_tooltip(_("Review"), box)
