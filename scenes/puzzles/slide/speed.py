"""Speed, for speed-sliders: moves on press or on hover, and times to the millisecond."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.clock import stopwatch
from game.core.errors import MalformedMove
from game.core.language import _
from game.core.notation import plain
from game.core.rules import AnyRules
from game.core.session import AnySession
from game.slide.averages import DNF, average_of, solve_times
from game.slide.notation import format_board
from game.slide.rules import TYPED_SPEED, SlideRules
from game.slide.scrambles import scrambled
from game.slide.tiles import gap_of
from scenes.board.hud import Hud, Past
from scenes.devices.events import Event, Point, PointerMove
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, SWITCH_KEYS, Action
from scenes.puzzles.slide.controls import SlideControls
from scenes.ui import text, widgets
from scenes.ui.layout import cut_right, cut_top, rows, table
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

TIMES_SHOWN, AVERAGES = 12, (5, 12, 100)


class SpeedControls(SlideControls):
    keymap = IN_A_GAME | {
        Action.NEW: ("N", *EVERYWHERE[Action.SELECT]),
        Action.HOVER: SWITCH_KEYS,
        Action.TIMES: ("E",),
    }

    def handle(self, event: Event) -> None:
        view, before = self.view, self.view.cell_at(self.pointer)
        super().handle(event)
        hovers = isinstance(event, PointerMove) and view.look.settings.hover_moves and view.playing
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
            self.play(moves)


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
            if page.spot(cell, partial(self.past.press, Action.TIMES), focusable=False):
                page.tooltip = _("Session"), cell
        for cell, game, ms in zip(cells, reversed(games), reversed(times), strict=False):
            page.fill(cell, radius=6)
            colour = palette.accent if ms == min(times[-TIMES_SHOWN:]) != DNF else palette.muted
            page.text(time_in_words(ms), cell.center, text.TINY, colour, width=cell.width - 2)
            if page.spot(cell, partial(self.past.review, game)):
                page.tooltip = _("Review"), cell


def hud(session: AnySession, past: Past) -> Hud:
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
        rules = catalog.find_game(words)
        if not (isinstance(rules, SlideRules) and rules.code == rules.board):
            return rules
        board = rules.board
    return catalog.open_game(TYPED_SPEED + board)


def time_in_words(ms: float | None) -> str:
    return "–" if ms is None else "DNF" if ms == DNF else stopwatch(round(ms))
