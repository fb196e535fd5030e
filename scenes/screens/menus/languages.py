"""The screen on which the language is chosen. Each is named in its own words."""

from functools import partial

from game.core import language
from game.core.language import _
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.form import Form
from scenes.ui.form_layouts import form_beside_hero
from scenes.ui.page import Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

AUTOMATIC = ""
ACROSS = 2
BUTTON_HEIGHT = 54


def name_of(code: str) -> str:
    """A language's own name, or its code if no font can draw that."""
    if code == AUTOMATIC:
        return _("Automatic")
    own_name = language.native_name(code)
    return own_name if text.can_draw(own_name) else code


class LanguagesScreen(Screen):
    """A button for each language. Pressing one goes back to Settings, in that language."""

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.caption = _("Language")
        self._names = {code: name_of(code) for code in (AUTOMATIC, *language.LANGUAGES)}

    def _choose(self, code: str) -> None:
        self.player.change(language=code)
        self.nav.pop()

    def lay_out(self, page: Page) -> None:
        panel = TitledPanel(self.caption, self.back)
        form_beside_hero(page, panel, self._add_rows, "talk", _("Make yourself at home!"))

    def _add_rows(self, form: Form) -> None:
        cells = form.cells(len(self._names), ACROSS, BUTTON_HEIGHT)
        for cell, (code, name) in zip(cells, self._names.items(), strict=True):
            is_chosen = code == self.player.settings.language
            choose = Command(name, partial(self._choose, code), highlighted=is_chosen)
            widgets.button(form.page, cell, choose, default=is_chosen)
