"""The HUD of Speed: one huge clock, over the board's size and the session's averages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect as Box

from game.core.clock import format_stopwatch
from game.core.language import _
from game.core.session import AnySession
from game.player import records
from game.slide.averages import average_of, solve_times
from game.store.summary import Summary
from scenes.board import compact
from scenes.board.hud import Hud
from scenes.puzzles.slide.resizing import SizeStepper
from scenes.puzzles.slide.settings import HIDES_CLOCK, SPEED_SESSIONS
from scenes.puzzles.slide.times import AVERAGE_COUNTS, TimesScreen, format_time
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import widgets
from scenes.ui.layout import rows
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

ROW_HEIGHT = 0.21
"""The height of each row of the inset, as a multiple of its width."""
GAP_SHARE = 0.03
"""The room between two rows, as a share of the height of them all."""
HIDDEN_TIME = "…"
RESULTS_FOR_AVERAGES = 200
"""How many of the latest results are read from the store."""
PACE_SHOWN_AFTER_MS = 250
"""How long the clock must have run for the moves per second to mean anything."""


@dataclass(frozen=True)
class PastSolves:
    """The earlier solves of the present session, and what pressing them in the HUD does."""

    results: Sequence[Summary] = ()
    open_times: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Inset:
    """The HUD's rows: the size, and each average. Pressing an average opens the session."""

    past: PastSolves = PastSolves()
    stepper: SizeStepper | None = None

    @property
    def row_count(self) -> int:
        return len(AVERAGE_COUNTS) + bool(self.stepper)

    def __call__(self, page: Page, box: Box) -> None:
        times = solve_times(self.past.results)
        if page.is_enlarged:
            box = box.move_to(height=min(box.height, self.row_count * compact.LINE))
        lines = list(rows(box, self.row_count, box.height * GAP_SHARE))
        if self.stepper:
            self.stepper(page, lines.pop(0))
        for row, count in zip(lines, AVERAGE_COUNTS, strict=True):
            widgets.labelled_value(page, row, f"Ao{count}", format_time(average_of(count, times)))
            if page.add_hotspot(row, self.past.open_times, focusable=False):
                page.set_tooltip(_("Session"), row)


def hud(game: AnySession, inset: Inset | None = None, hides_clock: bool = False) -> Hud:
    """The HUD of a Speed game as it stands now. A replay's has no `inset` of its own.

    `hides_clock` hides the pace too, which would give the time away, until the solve ends.
    """
    ms = game.elapsed_ms
    length = game.state.length
    has_pace = ms > PACE_SHOWN_AFTER_MS or (ms > 0 and not game.playing)
    places = 1 if game.playing else 2
    pace = f"{length * 1000 / ms:.{places}f}" if has_pace else "–"
    time = _clock_reading(ms, game.playing)
    if hides_clock and game.playing:
        time = HIDDEN_TIME
        pace = "–"
    inset = inset or Inset()
    return Hud(
        _("Speed"),
        Figure(_("Time"), time),
        figures=(Figure(_("Moves"), str(length)), Figure(_("Per second"), pace)),
        inset=inset,
        inset_height=inset.row_count * ROW_HEIGHT,
        commands=tuple(inset.stepper.commands()) if inset.stepper else (),
    )


def _clock_reading(ms: int, is_playing: bool) -> str:
    """The time to the millisecond, or during a solve to the tenth, so that it is not a blur."""
    reading = format_stopwatch(ms)
    return reading[:-2] if is_playing else reading


class LiveHud:
    """Returns, when called, the HUD of a Speed game in play, with the session's earlier solves.

    The seat calls it every frame, so it reads the store only when the game ends, or another
    screen has been open, which may have deleted a solve or begun a new session.
    """

    def __init__(self, game: AnySession, nav: Nav, player: Player) -> None:
        self._game = game
        self._nav = nav
        self._player = player
        self._inset = Inset()
        self._was_playing = game.playing
        self._stack: list[Screen] | None = None
        """The navigator's stack at the last reading. Each change of screens makes a new one."""

    def __call__(self) -> Hud:
        if self._stack is not self._nav.stack or self._was_playing != self._game.playing:
            self._stack = self._nav.stack
            self._was_playing = self._game.playing
            stepper = SizeStepper(self._game, self._nav, self._player)
            self._inset = Inset(self._read_past_solves(), stepper)
        return hud(self._game, self._inset, self._player.settings.get(HIDES_CLOCK))

    def _read_past_solves(self) -> PastSolves:
        kind = self._game.rules.kind
        begun_after = self._player.settings.get(SPEED_SESSIONS).get(kind)
        results = self._player.store.results(kind, RESULTS_FOR_AVERAGES)
        return PastSolves(records.averaged_since(results, begun_after), self._open_times)

    def _open_times(self) -> None:
        self._nav.push(TimesScreen(self._nav, self._player, self._game.rules.kind))
