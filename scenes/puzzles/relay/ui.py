"""What the UIs of all relays share: the board is its own puzzle's, with the lamp beside it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from game.core.language import _
from game.core.puzzle import Puzzle
from game.core.session import AnySession
from scenes.board.controls import AnyControls, MakeMoves
from scenes.board.hud import Bonus, Goal, Hud, Tip
from scenes.board.puzzle_ui import PuzzleUI
from scenes.board.view import AnyView
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline
from scenes.ui.widgets import Command, Figure

LAMP = "emblems/oil"
LITTLE_OIL = 20
"""With at most this much oil, the dial turns urgent."""
INSET_SHARE = 0.6
"""How much of its usual height a small picture or a map keeps, to leave the bonus room."""

UIOf = Callable[[str], PuzzleUI[Any]]
"""Gives the UI of a mode. It is handed in, since no puzzle imports another."""


class RelayUI(PuzzleUI[AnyView]):
    """The base of `BeaconUI` and `FlightUI`. It leaves each board to its own puzzle's UI."""

    def __init__(self, puzzle: Puzzle, ui_of: UIOf) -> None:
        super().__init__(puzzle)
        self.ui_of = ui_of

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> AnyView:
        view: AnyView = self.ui_of(game.rules.mode).view(game, look, timeline)
        return view

    def controls(self, view: AnyView, make_moves: MakeMoves) -> AnyControls:
        return self.ui_of(view.rules.mode).controls(view, make_moves)

    def hud_with_lamp(self, view: AnyView, title: str, oil: int, price: int, bonus: Bonus) -> Hud:
        """A board's own HUD, with the oil for its dial and the bonus in place of its figures."""
        own = self.ui_of(view.rules.mode).hud(view)
        return replace(
            own,
            title=title,
            dial=Figure(_("oil · {} a move").format(price), str(oil), oil <= LITTLE_OIL),
            dial_picture=LAMP,
            goals=own.goals or (_gate_goal(view),),
            figures=(),
            bonus=bonus,
            inset_height=own.inset_height * INSET_SHARE,
            stars=None,
        )

    def tips(self, view: AnyView) -> Iterator[Tip]:
        yield from (tip for tip in self.ui_of(view.rules.mode).tips(view) if not tip.explains_par)

    def commands(self, view: AnyView, nav: Nav, player: Player) -> list[Command]:
        return self.ui_of(view.rules.mode).commands(view, nav, player)


def _gate_goal(view: AnyView) -> Goal:
    """The goal of a board that has nothing to count."""
    is_done = view.state.status == "won" and not view.busy
    return Goal("emblems/beacon", int(is_done), 1, _("Reach the gate"), caption=_("Goal"))
