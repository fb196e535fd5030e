"""Speed, for speed-sliders: moves on press or on hover, and times to the millisecond."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.clock import stopwatch
from game.core.errors import MalformedMove
from game.core.language import _
from game.core.notation import plain
from game.core.rules import AnyRules
from game.core.session import AnySession
from game.files.pasted import find_game
from game.player import records
from game.slide.averages import DNF, average_of, solve_times
from game.slide.notation import format_board
from game.slide.rules import TYPED_SPEED, SlideRules
from game.slide.scrambles import scrambled
from game.slide.tiles import gap_of
from game.store.summary import Summary
from scenes.board.hud import Hud
from scenes.devices.events import Event, Point, PointerMove
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, SWITCH_KEYS, Action
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.controls import SlideControls
from scenes.puzzles.slide.settings import HOVER_MOVES, SPEED_SESSIONS
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.layout import cut_right, cut_top, rows, table
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

TIMES_SHOWN, AVERAGES = 12, (5, 12, 100)
RESULTS_FOR_AVERAGES = 200


class SpeedControls(SlideControls):
    keymap = IN_A_GAME | {
        Action.NEW: ("N", *EVERYWHERE[Action.SELECT]),
        SlideAction.HOVER: SWITCH_KEYS,
        SlideAction.TIMES: ("E",),
    }

    def handle(self, event: Event) -> None:
        view, before = self.view, self.view.cell_at(self.pointer)
        super().handle(event)
        hovers = (
            isinstance(event, PointerMove) and view.look.settings.get(HOVER_MOVES) and view.playing
        )
        # Until the clock runs, the pointer may cross the board on its way to the gap.
        if (
            hovers
            and (view.game.running or before == gap_of(view.grid))
            and view.cell_at(self.pointer) != before
        ):
            self.grab(self.pointer)

    def update(self, dt: float) -> None:
        """Nothing lifts under the pointer."""

    def grab(self, position: Point) -> None:
        if moves := self.moves_from(self.view.cell_at(position)):
            self.make_moves(moves)


@dataclass(frozen=True)
class Past:
    """The solves of the present session, and the ways to look into them."""

    results: Sequence[Summary] = ()
    review: Callable[[Summary], None] = lambda game: None
    open_times: Callable[[], None] = lambda: None


class LiveHud:
    """Gives the HUD of a Speed game that is being played, with the session's earlier solves."""

    def __init__(
        self, game: AnySession, nav: Nav, player: Player, open_times: Callable[[], None]
    ) -> None:
        self._game = game
        self._player = player
        self._past = Past((), lambda solve: nav.ask(OpenSaved(solve, "review")), open_times)
        self._read_for: object = None
        """The store is read again only when the game ends, or a new session is begun."""

    def __call__(self) -> Hud:
        kind = self._game.rules.kind
        begun_after = self._player.settings.get(SPEED_SESSIONS).get(kind)
        if self._read_for != (self._game.playing, begun_after):
            self._read_for = self._game.playing, begun_after
            results = self._player.store.results(kind, RESULTS_FOR_AVERAGES)
            self._past = replace(self._past, results=records.in_session(results, begun_after))
        return hud(self._game, self._past)


@dataclass(frozen=True)
class Instrument:
    ms: int
    past: Past

    def __call__(self, page: Page, box: Box) -> None:
        palette, games = page.palette, self.past.results
        times, line = solve_times(games), box.height / 12
        if page.tall:
            averages, clock = cut_right(box, box.width / 2), cut_top(box, 5 * line)
            cells = table(box, 2, 2, 2)
        elif page.is_enlarged:  # the times are under Session
            clock, averages, cells = cut_top(box, 3.5 * line, 0), box, []
        else:
            clock, averages = cut_top(box, 2 * line, 2), cut_top(box, 4 * line, 2)
            page.text(_("Last solves"), cut_top(box, line, 0).center, text.TINY, palette.muted)
            cells = table(box, 3, TIMES_SHOWN // 3, 2)
        size = min(text.HUGE - 8, clock.height)
        page.text(stopwatch(self.ms), clock.center, size, palette.accent, width=clock.width)
        for cell, count in zip(rows(averages, len(AVERAGES), 2), AVERAGES, strict=True):
            widgets.fact(page, cell, f"Ao{count}", time_in_words(average_of(count, times)))
            if page.spot(cell, self.past.open_times, focusable=False):
                page.tooltip = _("Session"), cell
        for cell, game, ms in zip(cells, reversed(games), reversed(times), strict=False):
            page.fill(cell, radius=6)
            colour = palette.accent if ms == min(times[-TIMES_SHOWN:]) != DNF else palette.muted
            page.text(time_in_words(ms), cell.center, text.TINY, colour, width=cell.width - 2)
            if page.spot(cell, partial(self.past.review, game)):
                page.tooltip = _("Review"), cell


NO_PAST = Past()


def hud(session: AnySession, past: Past = NO_PAST) -> Hud:
    ms, length = session.elapsed_ms, session.state.length
    pace = f"{length * 1000 / ms:.2f}" if ms > 250 or (ms and not session.playing) else "–"
    figures = Figure(_("Moves"), str(length)), Figure(_("Per second"), pace)
    return Hud(
        _("Speed"),
        figures=figures,
        inset=Instrument(ms, past),
        inset_height=1.62,
    )


def pasted(game: AnySession, words: str) -> AnyRules | None:
    """In Speed, a scramble or a bare board is timed too."""
    if not game.rules.is_timed:
        return None
    size = game.rules.typed_kind.size
    try:
        board = format_board(scrambled(plain(words), size), size[0])
    except MalformedMove:
        rules = find_game(words)
        if not (isinstance(rules, SlideRules) and rules.code == rules.board):
            return rules
        board = rules.board
    return catalog.open_game(TYPED_SPEED + board)


def time_in_words(ms: float | None) -> str:
    return "–" if ms is None else "DNF" if ms == DNF else stopwatch(round(ms))
