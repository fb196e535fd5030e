"""The title menu: one card for each puzzle."""

from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.language import _
from game.core.session import Session
from scenes.context import Context
from scenes.engine.events import Action
from scenes.help import Help
from scenes.logo import Logo
from scenes.modes import MODES
from scenes.preview import Preview
from scenes.screen import Screen
from scenes.setup import Setup, chosen_kind
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_bottom, cut_top
from scenes.ui.widgets import Command


class Title(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.logo = Logo()
        self.previews: dict[str, Preview] = {}

    def enter(self) -> None:
        self.previews = {}

    def commands(self) -> list[Command]:
        context = self.context
        return [
            Command(
                _("Help"),
                lambda: context.scenes.push(Help(context, *MODES.values())),
                "help",
                Action.HELP,
            ),
            Command(_("Quit"), context.quit, "quit"),
        ]

    def update(self, dt: float) -> bool:
        # One a frame, and only once the menu is up: launching comes first.
        missing = [name for name in MODES if name not in self.previews]
        if missing and self.page:
            self.previews[missing[0]] = Preview(
                self.context, catalog.open_game(MODES[missing[0]].demo)
            )
        self.logo.animator.bounces = not self.context.settings.reduced_motion
        updates = [preview.update(dt) for preview in self.previews.values()]
        return self.logo.animator.update(dt) or any(updates) or bool(missing)

    def compose(self, page: Page) -> None:
        box = page.stage.inflate(-56, -36)
        self.logo.draw(page, cut_top(box, 92, 16).center)
        footer = cut_bottom(box, 38, 16)
        for name, card in zip(MODES, columns(box, len(MODES), 18), strict=True):
            self._draw_card(page, card, name)
        commands = self.commands()
        footer.inflate_ip(140 * len(commands) - footer.width, 0)
        widgets.buttons(page, columns(footer, len(commands)), commands)

    def _draw_card(self, page: Page, card: Box, name: str) -> None:
        mode, context = MODES[name], self.context
        page.accent = theme.accent(mode.accent)
        start = partial(self._start, name)
        hovered = card.collidepoint(page.pointer)
        page.panel(card, page.accent if hovered else None)
        page.spot(card, start, focusable=False)
        box = card.inflate(-32, -32)
        options = Command(
            _("Options"), lambda: context.scenes.push(Setup(context, name)), "options"
        )
        others = [options, *([mode.shortcut(context)] if mode.shortcut else [])]
        lower = cut_bottom(box, 36)
        widgets.button(page, cut_bottom(box, 48), Command(_("Play"), start, "play", lit=True), True)
        widgets.buttons(page, columns(lower, len(others)), others)
        page.paragraph(_(mode.tagline), cut_bottom(box, 40, 0))
        page.text(_(mode.title), cut_bottom(box, 40, 6).center, 30, page.accent, weight=theme.BLACK)
        if preview := self.previews.get(name):
            preview.draw(page.surface, page.rect(box))

    def _start(self, name: str) -> None:
        self.context.launch.play(Session(catalog.new_game(chosen_kind(self.context, name))))
