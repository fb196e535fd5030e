"""Try from here: a reviewed game, played on from one of its moments."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.language import _
from game.core.session import AnySession
from scenes.board.hud import Hud
from scenes.screens.play.play import Play
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.widgets import Command


class Retry(Play):
    def __init__(
        self, nav: Nav, player: Player, session: AnySession, better: Sequence[str]
    ) -> None:
        super().__init__(nav, player, session)
        self.view.hint, self.card, self._from = better, None, session.state

    @property
    def hud(self) -> Hud:
        return replace(super().hud, title=_("Practice"))

    def _buttons(self) -> list[Command]:
        hint, undo, _pause = super()._buttons()
        return [hint, undo, replace(self.back, label=_("Back to the review"))]

    def _words(self) -> str:
        is_untouched = self.session.state is self._from
        return super()._words() or _("The better move is marked. Play on from here!") * is_untouched

    def _save(self) -> None:
        """A mere look is not worth a place in Records."""
        if self.session.state is not self._from:
            super()._save()
