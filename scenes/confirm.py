"""A question before a game with moves in it is given up."""

from game.core.language import _
from scenes.context import Context
from scenes.engine.events import Action
from scenes.screen import Interruption
from scenes.ui import theme, widgets
from scenes.ui.page import Callback, Page, columns, cut_bottom
from scenes.ui.widgets import Command


class Confirm(Interruption):
    def __init__(self, context: Context, question: str, consequence: str, go_on: Callback) -> None:
        super().__init__(context)
        self.question, self.consequence, self.go_on = question, consequence, go_on

    def compose(self, page: Page) -> None:
        box = self.dialog(page, self.question, (480, 210))
        yes = Command(_("Yes"), self.go_on, "check", lit=True)
        no = Command(_("No, keep it"), self.context.scenes.pop, key=Action.BACK)
        widgets.buttons(page, columns(cut_bottom(box, 46), 2, 12), [no, yes])
        page.paragraph(self.consequence, box, theme.BODY)
