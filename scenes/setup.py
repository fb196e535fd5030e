"""A mode's options, beside a preview of the game that they give."""

from game import catalog
from game.core.language import _
from game.core.session import Session
from scenes.context import Context
from scenes.modes import MODES
from scenes.preview import Preview
from scenes.screen import Screen
from scenes.ui import widgets
from scenes.ui.form import form_panel
from scenes.ui.page import Page, cut_bottom, cut_right
from scenes.ui.widgets import Command

FORM_WIDTH = 548


class Setup(Screen):
    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self.mode, self.accent = MODES[mode], MODES[mode].accent
        self.rules = catalog.new_game(context.chosen_kind(mode, self.mode.first_kind))
        self.preview = Preview(context, self.rules, seconds=0)
        self.previewed = context.settings

    def enter(self) -> None:
        saved = self.context.store.in_progress(self.rules.kind)
        self.saved = saved if saved and saved.turns else None

    def _choose(self, kind: str) -> None:
        self.rules = catalog.new_game(kind)
        self.context.change(kinds=self.context.settings.kinds | {self.rules.mode: self.rules.kind})
        self.enter()

    def update(self, dt: float) -> bool:
        if self.previewed is not self.context.settings:
            self.preview, self.previewed = (
                Preview(self.context, self.rules, 0),
                self.context.settings,
            )
            return True
        return self.preview.update(dt)

    def compose(self, page: Page) -> None:
        box = self.sheet(page, _(self.mode.title))
        room = cut_bottom(box, 520, 0) if page.tall else cut_right(box, FORM_WIDTH, 20)
        options = self.mode.view().options
        form_panel(page, room, lambda form: options(self.context, form, self.rules, self._choose))
        side = box.inflate(-200, 0) if page.tall else box.inflate(0, -120)
        if saved := self.saved:
            widgets.button(page, cut_bottom(side, 40), Command(_("New game"), self._play, "plus"))
            play = Command(
                _("Continue"), lambda: self.context.launch.resume(saved.id), "play", lit=True
            )
        else:
            play = Command(_("Play"), self._play, "play", lit=True)
        widgets.button(page, cut_bottom(side, 58, 20), play, default=True)
        self.preview.draw(page.surface, page.rect(side))

    def _play(self) -> None:
        # Not the deal in the preview, which the player has had time to study.
        self.context.launch.play(Session(catalog.new_game(self.rules.kind)))
