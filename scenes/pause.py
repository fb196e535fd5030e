"""The pause screen. It hides the board, since the clock is stopped."""

from collections.abc import Sequence

from game.core.language import _
from scenes.context import Context
from scenes.engine.events import Action
from scenes.screen import Screen
from scenes.ui import widgets
from scenes.ui.page import Page, rows
from scenes.ui.widgets import Command


class Pause(Screen):
    def __init__(self, context: Context, accent: str, game_commands: Sequence[Command]) -> None:
        super().__init__(context)
        self.accent, self.game_commands, self.caption = accent, game_commands, _("Paused")

    def commands(self) -> list[Command]:
        scenes = self.context.scenes
        return [
            Command(_("Resume"), scenes.pop, "play", Action.BACK, lit=True),
            *self.game_commands,
            Command(_("Title menu"), scenes.go_home, "home"),
        ]

    def compose(self, page: Page) -> None:
        commands = self.commands()
        box = self.dialog(page, _("Paused"), (380, 86 + 58 * len(commands)))
        widgets.buttons(page, rows(box, len(commands), 10), commands)
