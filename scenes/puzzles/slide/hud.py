"""What Slide shows beside its board, and at its end."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect as Box

from game.core.grid import toward
from game.core.language import N_, _, ngettext
from game.core.session import AnySession
from game.slide.lessons import LessonRules
from game.slide.rules import LevelRules
from game.slide.tiles import gap_of, home_of
from scenes.board.hud import Ending, Hud, Tip, par, time_taken
from scenes.puzzles.slide import levels, speed
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.level_view import LevelView
from scenes.puzzles.slide.view import SlideView
from scenes.ui import pictures, text
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

STUCK_MOVES = 15
"""For each tile along the board's side, with no more of it finished."""
WAYS = {"swap": N_("Swap"), "speed": N_("Speed")}


@dataclass(frozen=True)
class Reference:
    """The small picture, which shows the whole one while it is held."""

    view: SlideView

    def __call__(self, page: Page, box: Box) -> None:
        place = self.view.reference = page.rect(Box((0, 0), self.view.shape).fit(box))
        page.image(pictures.small(self.view.picture, self.view.shape, place.size), box.center)


@dataclass(frozen=True)
class Note:
    words: str

    def __call__(self, page: Page, box: Box) -> None:
        lines = len(text.wrapped(_(self.words), text.BODY, box.width))
        room = box.inflate(0, min(0, lines * text.BODY * 1.25 - box.height))
        page.paragraph(_(self.words), room, text.BODY, page.palette.text)


def hud(view: SlideView) -> Hud:
    session = view.game
    if session.rules.is_timed:
        return speed.hud(session)
    if isinstance(rules := session.rules, LessonRules):
        return Hud(_(rules.lesson.title), inset=Note(rules.lesson.words), inset_height=1.7)
    if isinstance(view, LevelView):
        return levels.hud(session, view, Reference(view))
    if view.rules.variant == "swap":
        dial = Figure(_("to go"), str(len(view.grid.pieces) - len(view.at_home())))
        return Hud(_("Swap"), dial, inset=Reference(view))
    dial = Figure(ngettext("move", "moves", view.state.length), str(view.state.length))
    return Hud(_("Slide"), dial, figures=(par(session),), inset=Reference(view))


def ending(session: AnySession) -> Ending | None:
    if session.rules.is_timed:
        return None
    if isinstance(session.rules, LevelRules):
        return levels.ending(session, session.rules)
    moves = Figure(_("Moves"), str(session.state.length))
    return Ending(
        _("Solved!"),
        (moves, par(session), time_taken(session)) if session.rules.has_par else (moves,),
    )


def tips(view: SlideView) -> Iterator[Tip]:
    grid = view.grid
    if view.rules.is_timed:
        if not view.state.length:
            if view.rules.category != view.rules.kind:
                yield Tip("speed-pasted", _("A pasted board stays out of your averages."))
            yield Tip(
                "SpeedBoard",
                _("The clock starts with your first move. {} deals the next scramble.").format(
                    view.look.keys.label("Space")
                ),
            )
    elif view.rules.variant == "swap":
        cell = next(cell for cell in grid.pieces if cell not in view.at_home())
        yield Tip(
            "SwapBoard",
            _("Drag a tile to where it belongs, or use the arrows and {}.").format(
                view.look.keys.label("Space")
            ),
            (cell, home_of(grid.pieces[cell].value, grid)),
        )
    elif not isinstance(view.rules, LessonRules):
        stalled = view.state.length - view.furthest[1] > STUCK_MOVES * max(view.shape)
        if stalled and view.rules.has_method:
            yield Tip(
                "slide-stuck", _("Stuck? I know a way that always works."), (), SlideAction.LEARN
            )
        gap = gap_of(grid)
        movable = [toward(gap, move, -1) for move in view.rules.legal(view.state)]
        hand = (
            min(movable, key=lambda cell: math.dist(gap, home_of(grid.pieces[cell].value, grid))),
            gap,
        )
        yield Tip(
            "SlideBoard", _("Slide a tile into the gap: click it, or use the arrow keys."), hand
        )
        if isinstance(view, LevelView):
            yield from levels.tips(view)
        if isinstance(view, LevelView) and view.level.is_partial:
            return
        yield Tip("slide-order", _("Put the tiles in order, starting with the top row."))
        yield Tip(
            "slide-par",
            _("Par is how many moves the solver needs. Taking more is fine!"),
            explains_par=True,
        )
