"""A puzzle's options, beside a preview of the game that they give."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import partial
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
from scenes.ui import text
from scenes.ui.colours import INK
from scenes.ui.form import Tabs
from scenes.ui.form_layouts import form_beside_preview
from scenes.ui.layout import box_at
from scenes.ui.look import WORLDS, Look, world_unlike
from scenes.ui.page import Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

FRAME_ROOM = 24
"""The width and height that a previewed board's frame adds to it."""
LARGEST_SLOW_EXAMPLE = (30, 26)
"""The size to which an example is cut down, if the real size would be slow to deal."""
SLICE_SECONDS = 0.02
"""The time in each frame that goes to loading the previewed game."""


class OptionsScreen(Screen):
    """The Your way screen. It previews the very game that its main button opens.

    A timed game or a fog maze must not be seen beforehand, so a labelled example stands in.
    """

    def __init__(self, nav: Nav, player: Player, ui: PuzzleUI[Any]) -> None:
        super().__init__(nav)
        self.caption = _(ui.puzzle.title)
        self.player = player
        self.ui = ui
        self.tabs = Tabs()
        self.kind = player.chosen_kind(ui.puzzle.mode)
        self.saved: Summary | None = None
        """The game of this kind that is in progress, if any."""
        self._is_secret = _is_secret(self.kind)
        self.preview: Preview | None = None
        self._game: AnySession | None = None
        """The game to preview, once it has loaded."""
        self._dealing: BackgroundTask[object] | None = None
        self._loading = self._load_game()
        self._is_loading = True

    def enter(self) -> None:
        self._refresh_preview()

    def _refresh_preview(self) -> None:
        """Remake the preview from the settings, on the same board unless they call for another."""
        self._previewed_settings = self.player.settings
        kind = self.player.chosen_kind(self.ui.puzzle.mode)
        saved = self.player.store.in_progress(str(kind))
        if saved and not saved.turns:
            saved = None
        if (kind, saved) != (self.kind, self.saved):
            self.kind = kind
            self.saved = saved
            self._is_secret = _is_secret(kind)
            self._game = None
            self._loading = self._load_game()
        self.preview = None
        self._prepare_preview()

    def update(self, dt: float) -> None:
        if self._previewed_settings is not self.player.settings:
            self._refresh_preview()
            self.timeline.mark_changed()
        if self.preview:
            self.preview.update(dt)
        else:
            self._prepare_preview()

    def _prepare_preview(self) -> None:
        """Load the game for one slice of time, and make the preview once it is there."""
        self._is_loading = not tasks.run_for(self._loading, SLICE_SECONDS)
        if self._game:
            look = Look(WORLDS[0], self._previewed_settings)
            self.preview = Preview(self.ui.view(self._game, look, self.timeline))
            self.world = world_unlike(self.preview.view.twin_world, self.ui.puzzle.world)
            self.timeline.mark_changed()

    def _load_game(self) -> Iterator[None]:
        """Set `_game`, in slices, to an example, the game in progress, or a new deal."""
        if self._is_secret:
            self._game = Session(_example_rules(self.kind))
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
        """Deal a stored game and play its moves back, in slices, and return its session."""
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
        """Yield until no board is being dealt in a thread."""
        if self._dealing:
            yield from tasks.wait_for(self._dealing)

    def lay_out(self, page: Page) -> None:
        tabs = self.ui.option_tabs(self.player, self.kind)
        if self.saved:
            open_saved = partial(self.nav.ask, OpenSaved(self.saved))
            commands = [
                Command(_("New game"), self._deal_unseen),
                Command(_("Continue"), open_saved, "play", highlighted=True),
            ]
        else:
            commands = [Command(_("Play"), self._play, "play", highlighted=True)]
        panel = TitledPanel(
            self.caption, self.back, self.tabs.header(tabs), commands, focuses_button=True
        )
        _box, side = form_beside_preview(page, panel, self.tabs.rows(tabs))
        self._place_preview(page, side.inflate(-FRAME_ROOM, -FRAME_ROOM))

    def _place_preview(self, page: Page, box: Box) -> None:
        """Lay out the board, labelled if it is only an example, or a note while it loads."""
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
        """Start the previewed deal, or a new one if the preview is an example or is not ready."""
        if (
            self._previewed_settings is not self.player.settings
        ):  # an option was changed in this frame
            self._refresh_preview()
        if self._game and not (self._is_secret or self.saved):
            self.nav.ask(Start(Session(self._game.rules)))
        else:
            self._deal_unseen()

    def _deal_unseen(self) -> None:
        """Start a new game of the chosen kind, which is not the one in the preview."""
        self.nav.ask(Deal(str(self.player.chosen_kind(self.ui.puzzle.mode))))


def _is_secret(kind: Kind) -> bool:
    """Whether seeing the board beforehand would be unfair, or spoil the game."""
    return catalog.new_game(str(kind)).is_secret


def _example_rules(kind: Kind) -> AnyRules:
    """The rules of a new game of this kind, on a smaller board if it would be slow to deal."""
    rules = catalog.new_game(str(kind))
    if not rules.deals_slowly:
        return rules
    width, height = map(min, kind.size, LARGEST_SLOW_EXAMPLE)
    return catalog.new_game(str(replace(kind, size=(width, height))))
