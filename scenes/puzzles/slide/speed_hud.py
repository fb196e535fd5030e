"""The HUD of Speed: one huge clock, over the session's averages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pygame import FRect as Box

from game.core.clock import format_stopwatch
from game.core.language import _
from game.core.session import AnySession
from game.player import records
from game.slide.averages import average_of, solve_times
from game.store.summary import Summary
from scenes.board import compact
from scenes.board.hud import Hud
from scenes.puzzles.slide.settings import SPEED_SESSIONS
from scenes.puzzles.slide.times import AVERAGE_COUNTS, TimesScreen, format_time
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import widgets
from scenes.ui.layout import rows
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

AVERAGES_HEIGHT = 0.68
"""The height of the averages, as a multiple of their width."""
GAP_SHARE = 0.045
"""The room between two averages, as a share of the height of them all."""
RESULTS_FOR_AVERAGES = 200
"""How many of the latest results are read from the store."""
PACE_SHOWN_AFTER_MS = 250
"""How long the clock must have run for the moves per second to mean anything."""


@dataclass(frozen=True)
class PastSolves:
    """The earlier solves of the present session, and what pressing them in the HUD does."""

    results: Sequence[Summary] = ()
    open_times: Callable[[], None] = lambda: None


NO_PAST_SOLVES = PastSolves()


def hud(game: AnySession, past: PastSolves = NO_PAST_SOLVES) -> Hud:
    """The HUD of a Speed game as it stands now. A replay's has no `past`."""
    ms = game.elapsed_ms
    length = game.state.length
    has_pace = ms > PACE_SHOWN_AFTER_MS or (ms > 0 and not game.playing)
    places = 1 if game.playing else 2
    pace = f"{length * 1000 / ms:.{places}f}" if has_pace else "–"
    figures = Figure(_("Moves"), str(length)), Figure(_("Per second"), pace)
    return Hud(
        _("Speed"),
        Figure(_("Time"), _clock_reading(ms, game.playing)),
        figures=figures,
        inset=Averages(past),
        inset_height=AVERAGES_HEIGHT,
    )


def _clock_reading(ms: int, is_playing: bool) -> str:
    """The time to the millisecond, or during a solve to the tenth, so that it is not a blur."""
    reading = format_stopwatch(ms)
    return reading[:-2] if is_playing else reading


class LiveHud:
    """Returns, when called, the HUD of a Speed game in play, with the session's earlier solves.

    The seat calls it every frame, so it reads the store only when the game ends, or a new
    session is begun.
    """

    def __init__(self, game: AnySession, nav: Nav, player: Player) -> None:
        self._game = game
        self._player = player
        self._past = PastSolves(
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
class Averages:
    """The HUD's inset, which lays out a row for each average. Pressing one opens the session."""

    past: PastSolves

    def __call__(self, page: Page, box: Box) -> None:
        times = solve_times(self.past.results)
        if page.is_enlarged:
            box = box.move_to(height=min(box.height, len(AVERAGE_COUNTS) * compact.LINE))
        lines = rows(box, len(AVERAGE_COUNTS), box.height * GAP_SHARE)
        for row, count in zip(lines, AVERAGE_COUNTS, strict=True):
            widgets.labelled_value(page, row, f"Ao{count}", format_time(average_of(count, times)))
            if page.add_hotspot(row, self.past.open_times, focusable=False):
                page.set_tooltip(_("Session"), row)
