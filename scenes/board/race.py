"""The rival's side of a seat that is racing a replay."""

from dataclasses import replace
from typing import Any

from game.core.clock import format_seconds
from game.core.language import _, ngettext
from game.core.race import Outcome, Race
from scenes.board.display import BoardDisplay
from scenes.board.hud import Ending, Hud, RivalCard, time_figure
from scenes.board.puzzle_ui import PuzzleUI
from scenes.ui.widgets import Figure


class Rival:
    """A race with its ghost. It adds the rival to a seat's HUD, and the verdict to its result."""

    def __init__(self, race: Race, display: BoardDisplay, ui: PuzzleUI[Any]) -> None:
        self.race = race
        self.ghost = ui.ghost(race.ghost, display.view)
        self._display = display
        self._announced: set[str] = set()

    def update(self, dt: float, has_result_screen: bool) -> None:
        """Move the ghost on, and have Pip say whatever no result screen will."""
        for steps in self.race.catch_up():
            self.ghost.advance(steps)
        self.ghost.update(dt)
        outcome = self.race.outcome()
        if outcome is None:
            if self.race.ghost.state.status == "won":
                self._announce_once(_("The ghost has finished!"))
        elif self.race.session.playing or not has_result_screen:
            self._announce_once(verdict_on(outcome))

    def _announce_once(self, message: str) -> None:
        if message not in self._announced:
            self._announced.add(message)
            self._display.view.remark(message)

    def add_to_hud(self, hud: Hud) -> Hud:
        """The HUD with what decides the race, time or score, shown for both sides."""
        game, ghost = self.race.session, self.race.ghost
        own_score = game.rules.score(game.state)
        if own_score is None:
            own = time_figure(game)
            rivals = Figure(_("To beat"), format_seconds(ghost.duration_ms))
        else:
            own = Figure(_("Score"), f"{own_score:,}")
            rivals = Figure(_("Score"), f"{game.rules.score(ghost.state):,}")
        needs_its_figures = game.rules.is_timed or game.rules.leg_in_play(game.state)
        figures = hud.figures if needs_its_figures else (own,)
        return replace(hud, figures=figures, rival=RivalCard(rivals, self.ghost.lay_out))

    def add_to_ending(self, ending: Ending) -> Ending:
        """The ending with the race's verdict for its heading, once the race is decided."""
        outcome = self.race.outcome()
        return replace(ending, verdict=verdict_on(outcome)) if outcome else ending


def verdict_on(outcome: Outcome) -> str:
    """Who won a race and by how much, in words."""
    has_won, points, ms = outcome
    if points == 0 or ms == 0:
        return _("A dead heat!")
    if points is not None:
        margin = ngettext("{} point", "{} points", abs(points))
    elif ms is not None:
        margin = format_seconds(abs(ms))
    else:
        return _("You beat the ghost!") if has_won else _("The ghost got further")
    message = _("You won by {}!") if has_won else _("The ghost won by {}")
    return message.format(margin)
