"""Playing against the ghost of a replay."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect as Box

from game.core.clock import seconds
from game.core.language import _, ngettext
from game.core.race import Outcome, Race
from game.core.session import AnySession
from scenes.board.ghost import Ghost
from scenes.board.hud import Ending, Hud, Rival, time_taken
from scenes.screens.play.play import Play
from scenes.shell.player import Player
from scenes.shell.requests import RaceAgainst
from scenes.shell.screen import Nav
from scenes.ui.page import Page
from scenes.ui.widgets import Figure


def verdict_on(outcome: Outcome) -> str:
    has_won, points, ms = outcome
    if points == 0 or ms == 0:
        return _("A dead heat!")
    if points is not None:
        margin = ngettext("{} point", "{} points", abs(points))
    elif ms is not None:
        margin = seconds(abs(ms))
    else:
        return _("You beat the ghost!") if has_won else _("The ghost got further")
    return (_("You won by {}!") if has_won else _("The ghost won by {}")).format(margin)


class Racing(Play):
    def __init__(self, nav: Nav, player: Player, session: AnySession, replay: AnySession) -> None:
        self.race = Race(session, replay)
        super().__init__(nav, player, session)
        self.ghost = (self.parts.ghost or Ghost)(self.parts, self.race.ghost, self.view)
        self._said = {""}
        self.tips.true_now = lambda view: (  # the ghost takes par's place
            tip for tip in self.parts.tips(view) if not tip.key.endswith("-par")
        )

    def play(self, moves: Sequence[str]) -> bool:
        if is_made := super().play(moves):
            self.race.note_move()
            self._save()
        return is_made

    def update(self, dt: float) -> bool:
        for steps in self.race.catch_up():
            self.ghost.advance(steps)
        if (news := self._news()) not in self._said:
            self._said.add(news)
            self.nav.notices.add(news)
        return self.ghost.update(dt) | super().update(dt)

    def _news(self) -> str:
        """What no result screen will say."""
        if outcome := self.race.outcome():
            return verdict_on(outcome) * (self.session.playing or not self.ending)
        return _("The ghost has finished!") if self.race.ghost.state.status == "won" else ""

    @property
    def ending(self) -> Ending | None:
        ending, outcome = super().ending, self.race.outcome()
        return replace(ending, verdict=verdict_on(outcome)) if ending and outcome else ending

    def _restart(self) -> None:
        self.nav.ask(RaceAgainst(self.race.replay))

    @property
    def hud(self) -> Hud:
        """What decides the race is shown for both."""
        shown, rules, ghost = super().hud, self.session.rules, self.race.ghost
        own, rival = time_taken(self.session), Figure(_("To beat"), seconds(ghost.duration_ms))
        if rules.score(ghost.state) is not None:
            scores = rules.score(self.session.state), rules.score(ghost.state)
            own, rival = (Figure(_("Score"), f"{score:,}") for score in scores)
        figures = shown.figures if rules.is_timed else (own,)
        return replace(shown, figures=figures, rival=Rival(rival, self._place_ghost))

    def _place_ghost(self, page: Page, box: Box) -> None:
        self.ghost.lay_out(page, box)
