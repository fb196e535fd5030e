"""Speed, for speed-sliders: moves on press or on hover, and times to the millisecond."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect as Box

from game.core.clock import stopwatch
from game.core.language import _
from game.core.session import AnySession
from game.slide.averages import DNF, average_of, solve_times
from game.slide.rules import gap_of
from game.store.summary import Summary
from scenes.board.hud import Hud
from scenes.devices.events import Event, Point, PointerMove
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, SWITCH_KEYS, Action
from scenes.puzzles.slide.controls import SlideControls
from scenes.ui import text, widgets
from scenes.ui.layout import cut_top, table
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

TIMES_SHOWN = 12


class SpeedControls(SlideControls):
    keymap = IN_A_GAME | {Action.NEW: ("N", *EVERYWHERE[Action.SELECT]), Action.HOVER: SWITCH_KEYS}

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
    times: tuple[float, ...]

    def __call__(self, page: Page, box: Box) -> None:
        palette, line = page.palette, box.height / (8 if page.tall else 11)
        at = cut_top(box, 2 * line, 2).center
        page.text(stopwatch(self.ms), at, 1.8 * line, palette.accent, width=box.width)
        for count in 5, 12:
            label, average = _("Average of {}").format(count), average_of(count, self.times)
            widgets.fact(page, cut_top(box, 1.4 * line, 2), label, _format(average))
        page.text(_("Last solves"), cut_top(box, line, 0).center, text.TINY, palette.muted)
        cells = table(box, 3, TIMES_SHOWN // 3, 2)
        for cell, ms in zip(cells, reversed(self.times), strict=False):
            page.fill(cell, radius=6)
            colour = palette.accent if ms == min(self.times) != DNF else palette.muted
            page.text(_format(ms), cell.center, text.TINY, colour, width=cell.width - 2)


def hud(session: AnySession, earlier: Sequence[Summary]) -> Hud:
    ms, length = session.elapsed_ms, session.state.length
    pace = f"{length * 1000 / ms:.2f}" if ms > 250 or (ms and not session.playing) else "–"
    figures = Figure(_("Moves"), str(length)), Figure(_("Per second"), pace)
    return Hud(
        _("Speed"),
        figures=figures,
        inset=Instrument(ms, tuple(solve_times(earlier)[-TIMES_SHOWN:])),
        inset_height=1.6,
    )


def _format(ms: float | None) -> str:
    return "–" if ms is None else "DNF" if ms == DNF else stopwatch(round(ms))
