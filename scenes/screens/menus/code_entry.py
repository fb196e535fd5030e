"""The screen on which a game's code is typed or pasted."""

from game.catalog import PUZZLES
from game.core.language import _
from game.files.pasted import find_game, find_replay
from scenes.devices.keymap import Action
from scenes.shell.requests import OpenText
from scenes.shell.screen import Nav
from scenes.shell.typing import TypingScreen
from scenes.ui.widgets import Command

LONGEST_CODE = 400


class CodeScreen(TypingScreen):
    """A field for a code or a board. While it is empty, its main button takes the clipboard's."""

    def __init__(self, nav: Nav) -> None:
        super().__init__(nav, _("Type a code"), "", LONGEST_CODE, self._open)
        self.example = f"{next(iter(PUZZLES.values())).first_kind}-K7QF2M"

    def _open(self, typed: str) -> None:
        find_game(typed)  # a mistake is reported here, where it can still be mended
        self.nav.ask(OpenText(typed))

    def _insert(self, typed: str) -> None:
        """Add text to the field, unless it is a challenge, which is too long and opens at once."""
        if find_replay(typed):
            self.nav.pop()
            self.nav.ask(OpenText(typed))
        else:
            super()._insert(typed)

    def _paste(self) -> None:
        self.nav.pop()
        self.nav.ask(Action.PASTE)

    @property
    def main_command(self) -> Command:
        if self.value.strip():
            return super().main_command
        return Command(_("Paste code"), self._paste, "paste", highlighted=True)
