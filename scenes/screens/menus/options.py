"""A puzzle's options, beside a preview of the game that they give."""

import time
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from pygame import FRect as Box

from game import catalog
from game.core.errors import BadInput
from game.core.kind import Kind
from game.core.language import _
from game.core.rules import AnyRules
from game.core.session import AnySession, Session
from game.store.summary import Summary
from scenes.board.preview import Preview
from scenes.board.puzzle_ui import PuzzleUI
from scenes.devices.background import BackgroundTask
from scenes.shell import tasks
from scenes.shell.player import Player
from scenes.shell.requests import Deal, OpenSaved, Start
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.colours import INK
from scenes.ui.form import form_panel
from scenes.ui.layout import box_at, cut_bottom, cut_right
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import Page
from scenes.ui.widgets import Command

FORM_WIDTH = 520
LARGEST_SLOW_EXAMPLE = (30, 26)
SLICE_SECONDS = 0.02


class OptionsScreen(Screen):
    """The Your way screen. It previews the very game that its main button opens.

    A timed game or a fog maze must not be seen beforehand, so a labelled example stands in.
    """

    length = 1100

    def __init__(self, nav: Nav, player: Player, ui: PuzzleUI[Any]) -> None:
        super().__init__(nav)
        self.player = player
        self.ui = ui
        self.kind = player.chosen_kind(ui.puzzle.mode)
        self.saved: Summary | None = None
        self._is_secret = _is_secret(self.kind)
        self.preview: Preview | None = None
        self._game: AnySession | None = None
        """The game to preview, once it has loaded."""
        self._dealing: BackgroundTask[object] | None = None
        self._loading = self._load()
        self._is_loading = True

    def enter(self) -> None:
        """The board is kept unless the settings now call for another game."""
        self.previewed = self.player.settings
        kind = self.player.chosen_kind(self.ui.puzzle.mode)
        saved = self.player.store.in_progress(str(kind))
        saved = saved if saved and saved.turns else None
        if (kind, saved) != (self.kind, self.saved):
            self.kind, self.saved = kind, saved
            self._is_secret = _is_secret(kind)
            self._game = None
            self._loading = self._load()
        self.preview = None
        self._prepare_preview()

    def update(self, dt: float) -> None:
        if self.previewed is not self.player.settings:
            self.enter()
            self.timeline.mark_changed()
        if self.preview:
            self.preview.update(dt)
        else:
            self._prepare_preview()

    def _prepare_preview(self) -> None:
        self._is_loading = not tasks.run_for(self._loading, SLICE_SECONDS)
        if self._game:
            self.preview = Preview(
                self.ui.view(self._game, Look(WORLDS[0], self.previewed), self.timeline)
            )
            self.timeline.mark_changed()

    def _load(self) -> Iterator[None]:
        if self._is_secret:
            self._game = Session(_quickly_dealt(self.kind))
        elif self.saved:
            try:
                self._game = yield from self._load_saved(self.saved)
            except BadInput as error:
                self.nav.notices.add(_("That game could not be opened: {}").format(error))
        else:
            rules = catalog.new_game(str(self.kind))
            yield from self._deal(rules)
            self._game = Session(rules)

    def _load_saved(self, saved: Summary) -> Generator[None, None, AnySession]:
        yield from self._deal(catalog.open_game(saved.code))
        game = self.player.store.load(saved.id)
        for _share in game.load():
            yield
        return game

    def _deal(self, rules: AnyRules) -> Iterator[None]:
        """Deal a large board in a thread, after any earlier one has ended."""
        if rules.deals_slowly:
            yield from self._wait_for_deal()
            self._dealing = BackgroundTask(rules.deal)
            yield from self._wait_for_deal()

    def _wait_for_deal(self) -> Iterator[None]:
        while self._dealing and not self._dealing.done:
            time.sleep(0.001)  # gives the thread the GIL
            yield

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _(self.ui.puzzle.title))
        room = (
            cut_bottom(box, 600 if page.narrow else 470, 20)
            if page.tall
            else cut_right(box, FORM_WIDTH, 50)
        )
        form_panel(page, room, lambda form: self.ui.fill_options(form, self.player, self.kind))
        side = box.inflate(300 - box.width, -20) if page.tall else box.inflate(-20, -70)
        play = Command(_("Play"), self._play, "play", lit=True)
        if saved := self.saved:
            widgets.button(
                page, cut_bottom(side, 42), Command(_("New game"), self._deal_unseen, "plus")
            )
            play = Command(_("Continue"), lambda: self.nav.ask(OpenSaved(saved)), "play", lit=True)
        widgets.button(page, cut_bottom(side, 60, 30), play, default=True)
        self._lay_out_preview(page, side)

    def _lay_out_preview(self, page: Page, box: Box) -> None:
        if self.preview is None:
            if self._is_loading:
                page.text(_("Preparing the board…"), box.center, rim=INK, width=box.width)
            return
        self.preview.lay_out(page, box, page.look.world)
        if self._is_secret:
            label = box_at(box.center, min(box.width, 250), 64)
            page.fill(label)
            page.text(_("Only an example"), label.move(0, -11).center, width=label.width - 20)
            note = _("Yours is hidden until you play")
            page.text(note, label.move(0, 13).center, text.SMALL, width=label.width - 20)

    def _play(self) -> None:
        if self.previewed is not self.player.settings:  # an option was changed in this frame
            self.enter()
        if self._game and not (self._is_secret or self.saved):
            self.nav.ask(Start(Session(self._game.rules)))
        else:
            self._deal_unseen()

    def _deal_unseen(self) -> None:
        self.nav.ask(Deal(str(self.player.chosen_kind(self.ui.puzzle.mode))))


def _is_secret(kind: Kind) -> bool:
    """Whether seeing the board beforehand would be unfair, or spoil the game."""
    return catalog.new_game(str(kind)).is_secret


def _quickly_dealt(kind: Kind) -> AnyRules:
    if not (rules := catalog.new_game(str(kind))).deals_slowly:
        return rules
    width, height = map(min, kind.size, LARGEST_SLOW_EXAMPLE)
    return catalog.new_game(str(replace(kind, size=(width, height))))
