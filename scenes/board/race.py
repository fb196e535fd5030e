"""The rival's side of a seat that is racing a replay."""

from dataclasses import replace
from typing import Any

from game.core.clock import format_seconds
from game.core.language import _, format_number, ngettext
from game.core.race import Outcome, Race
from game.core.session import AnySession
from scenes.board.display import BoardDisplay
from scenes.board.hud import Ending, Hud, RivalCard, time_figure
from scenes.board.puzzle_ui import PuzzleUI
from scenes.ui.widgets import Figure


class Rival:
    """A race with its ghost. It adds the rival to a seat's HUD, and gives the race's result."""

    def __init__(self, race: Race, name: str, display: BoardDisplay, ui: PuzzleUI[Any]) -> None:
        self.race = race
        self.name = name or _("Ghost")
        self.ghost = ui.ghost(race.ghost, display.view)
        self._display = display
        self._has_announced_finish = False

    def update(self, dt: float) -> None:
        """Move the ghost on, and have Pip say so if it finishes first."""
        for steps in self.race.catch_up():
            self.ghost.advance(steps)
        self.ghost.update(dt)
        is_ahead = self.race.ghost.state.status == "won" and self.race.session.playing
        if is_ahead and not self._has_announced_finish:
            self._has_announced_finish = True
            self._display.view.remark(_("{} has finished!").format(self.name))

    def add_to_hud(self, hud: Hud) -> Hud:
        """The HUD with what decides the race, time or score, shown for both sides."""
        game, ghost = self.race.session, self.race.ghost
        own_score = game.rules.score(game.state)
        if own_score is None:
            own = time_figure(game)
            rivals = Figure(_("To beat"), format_seconds(ghost.duration_ms))
        else:
            own = Figure(_("Score"), format_number(own_score))
            rivals = Figure(_("Score"), format_number(game.rules.score(ghost.state) or 0))
        needs_its_figures = game.rules.is_timed or game.rules.leg_in_play(game.state)
        figures = hud.figures if needs_its_figures else (own,)
        return replace(hud, figures=figures, rival=RivalCard(self.name, rivals, self.ghost.lay_out))

    def ending(self, outcome: Outcome, keeps_board: bool) -> Ending:
        """What the result screen says of the race: who won, and each side's time or score."""
        own, rivals = self.race.session, self.race.replay
        figures = Figure(_("You"), _achievement(own)), Figure(self.name, _achievement(rivals))
        return Ending(verdict_on(outcome, self.name), figures, keeps_board=keeps_board)


def _achievement(game: AnySession) -> str:
    score = game.rules.score(game.state)
    if score is not None:
        return format_number(score)
    return format_seconds(game.elapsed_ms) if game.state.status == "won" else "–"


def verdict_on(outcome: Outcome, rival: str) -> str:
    """Who won a race and by how much, in words."""
    has_won, points, ms = outcome
    if points == 0 or ms == 0:
        return _("A dead heat!")
    if points is not None:
        margin = ngettext("{} point", "{} points", abs(points))
    elif ms is not None:
        margin = format_seconds(abs(ms))
    else:
        return (_("You beat {}!") if has_won else _("{} got further")).format(rival)
    if has_won:
        return _("You won by {}!").format(margin)
    return _("{rival} won by {margin}").format(rival=rival, margin=margin)
