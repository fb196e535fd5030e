"""Speed, for speed-sliders: numbered tiles, no animation, and times to the millisecond."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.clock import stopwatch
from game.core.grid import Cell
from game.core.language import _
from game.core.session import Session
from game.core.steps import Step
from game.pictures.library import PLAIN
from game.slide.averages import DNF, average_of, solve_times
from game.slide.rules import gap_of
from scenes.boards.slide.board import SlideBoard
from scenes.engine.events import Action, Event, Point, PointerMove
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_bottom, rows
from scenes.ui.widgets import Command, Stat

TIMES_SHOWN = 12


class SpeedBoard(SlideBoard):
    shows_result = offers_show_me = False
    races = True
    _times: tuple[bool, list[float]] | None = None

    def choose_picture(self) -> str:
        chosen = self.context.settings.picture
        return chosen if chosen in PLAIN else "fringe"

    def caption(self) -> str:
        return f"{_('Speed')} {super().caption()}"

    def help_tab(self) -> str:
        return _("Variants")

    def tip(self) -> str:
        return _("The clock starts with your first move.")

    def legend(self) -> str:
        return _("Space deals the next scramble.")

    def stats(self) -> list[Stat]:
        ms, length = self.session.elapsed_ms, self.state.length
        pace = f"{length * 1000 / ms:.2f}" if ms > 250 or (ms and not self.session.playing) else "–"
        colour = None if self.session.playing else theme.colours.amber
        return [Stat(_("Time"), stopwatch(ms), colour), Stat(_("Tiles a second"), pace)]

    def footnote(self) -> tuple[str, str]:
        return _("Moves"), str(self.state.length)

    def commands(self) -> list[Command]:
        hover = partial(self.context.toggle, "hover_moves")
        return [
            Command(_("Next"), self._next, "forward", Action.SELECT, lit=not self.session.playing),
            Command(
                _("Move on hover"),
                hover,
                "pointer",
                Action.TOGGLE,
                lit=self.context.settings.hover_moves,
            ),
        ]

    def _next(self) -> None:
        self.context.launch.play(Session(catalog.new_game(self.rules.kind)), ask=False)

    def handle(self, event: Event) -> None:
        before = self.cell_at(self.pointer)
        super().handle(event)
        hovers = isinstance(event, PointerMove) and self.context.settings.hover_moves
        # Until the clock runs, the pointer may cross the board on its way to the gap.
        armed = self.session.running or (self.session.playing and before == gap_of(self.grid))
        if hovers and armed and self.cell_at(self.pointer) != before:
            self.grab(self.pointer)

    def grab(self, position: Point) -> None:
        if moves := self.moves_from(self.cell_at(position)):
            self.play(moves)

    def lifted(self) -> list[Cell]:
        return []

    def open(self) -> None:
        super().open()
        self.animator.finish()

    def animate(self, steps: Sequence[Step]) -> None:
        super().animate(steps)
        self.animator.finish()

    def jump(self, step: Step) -> None:
        super().jump(step)
        self.animator.finish()

    @property
    def times(self) -> list[float]:
        if not self._times or self._times[0] != self.session.playing:
            times = solve_times(self.context.store.results(self.rules.kind))[-TIMES_SHOWN:]
            self._times = self.session.playing, times
        return self._times[1]

    def draw_goal(self, page: Page, box: Box) -> None:
        for cell, count in zip(columns(cut_bottom(box, 26, 6), 2, 6), (5, 12), strict=True):
            widgets.fact(page, cell, f"Ao{count}", _format(average_of(count, self.times)))
        page.fill(box)
        across = 2 if box.height > 120 else 3
        lines = rows(box.inflate(-16, -10), TIMES_SHOWN // across, 0)
        cells = [cell for line in lines for cell in columns(line, across, 0)]
        newest_first = [*reversed(self.times), *[None] * TIMES_SHOWN]
        for cell, ms in zip(cells, newest_first, strict=False):
            best = ms is not None and ms != DNF and ms == min(self.times)
            colour = (
                theme.colours.amber if best else theme.colours.muted if ms in (None, DNF) else None
            )
            page.text(
                _format(ms), cell.center, min(theme.BODY, cell.height), colour, width=cell.width
            )


def _format(ms: float | None) -> str:
    return "–" if ms is None else "DNF" if ms == DNF else stopwatch(round(ms))
