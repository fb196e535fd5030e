"""A puzzle's options, beside a preview of the game that they give."""

from dataclasses import replace

from game import catalog
from game.core.kind import Kind
from game.core.language import _
from game.core.rules import AnyRules
from game.core.session import Session
from scenes.board.preview import Preview
from scenes.board.puzzle import Puzzle
from scenes.shell.player import Player
from scenes.shell.requests import Deal, OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import widgets
from scenes.ui.form import form_panel
from scenes.ui.layout import cut_bottom, cut_right
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import Page
from scenes.ui.widgets import Command

FORM_WIDTH = 520
LARGEST_SLOW_PREVIEW = (30, 26)


class Options(Screen):
    length = 1100

    def __init__(self, nav: Nav, player: Player, puzzle: Puzzle) -> None:
        super().__init__(nav)
        self.player, self.puzzle = player, puzzle

    def enter(self) -> None:
        self.kind = self.player.chosen_kind(self.puzzle.first_kind)
        self.previewed = self.player.settings
        saved = self.player.store.in_progress(str(self.kind))
        self.saved = saved if saved and saved.turns else None
        self.preview = Preview(
            self.puzzle.parts(),
            Session(_quickly_dealt(self.kind)),
            Look(WORLDS[0], self.previewed),
        )

    def update(self, dt: float) -> bool:
        if stale := self.previewed is not self.player.settings:
            self.enter()
        return self.preview.update(dt) or stale

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _(self.puzzle.title))
        room = (
            cut_bottom(box, 600 if page.narrow else 470, 20)
            if page.tall
            else cut_right(box, FORM_WIDTH, 50)
        )
        player, options = self.player, self.puzzle.parts().options
        form_panel(page, room, lambda form: options(form, player, self.kind, player.choose_kind))
        side = box.inflate(300 - box.width, -20) if page.tall else box.inflate(-20, -70)
        play = Command(_("Play"), self._play, "play", lit=True)
        if saved := self.saved:
            widgets.button(page, cut_bottom(side, 42), Command(_("New game"), self._play, "plus"))
            play = Command(_("Continue"), lambda: self.nav.ask(OpenSaved(saved)), "play", lit=True)
        widgets.button(page, cut_bottom(side, 60, 30), play, default=True)
        self.preview.lay_out(page, side, page.look.world)

    def _play(self) -> None:
        # Not the deal in the preview, which the player has had time to study.
        kind = self.player.chosen_kind(self.puzzle.first_kind)
        self.nav.ask(Deal(str(kind)))


def _quickly_dealt(kind: Kind) -> AnyRules:
    if not (rules := catalog.new_game(str(kind))).deals_slowly:
        return rules
    width, height = map(min, kind.size, LARGEST_SLOW_PREVIEW)
    return catalog.new_game(str(replace(kind, size=(width, height))))
