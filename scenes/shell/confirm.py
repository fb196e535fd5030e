"""A question before something is given up, removed or exchanged."""

from game.core.language import _
from scenes.devices.events import Event, PointerDown
from scenes.devices.keymap import Action
from scenes.shell.dialog import DEAF_SECONDS, Dialog
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_bottom
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command


class ConfirmScreen(Dialog):
    length = 0

    def __init__(
        self,
        nav: Nav,
        question: str,
        consequence: str,
        go_on: Callback,
        hides_board: bool,
        destroys: str = "",
    ) -> None:
        """`destroys` names an act that cannot be undone. No is then the button that is lit."""
        super().__init__(nav)
        self.destroys = destroys
        self.question, self.consequence, self.go_on = question, consequence, go_on
        self.overlay, self.lighting = not hides_board, nav.top.lighting

    def deaf_seconds(self, event: Event) -> float:
        """The second half of a double click must not confirm what cannot be undone."""
        if self.destroys and isinstance(event, PointerDown):
            return DEAF_SECONDS
        return super().deaf_seconds(event)

    def lay_out(self, page: Page) -> None:
        if not page.is_enlarged:
            page.notice_room = self.nav.visible[0].page.notice_room
        box = self.dialog(page, self.question, 460, 190)
        yes = Command(_("Yes"), self.go_on, "check", lit=True)
        no = Command(_("No, keep it"), self.nav.pop, action=Action.BACK)
        if self.destroys:
            yes = Command(self.destroys, self.go_on, "close")
            no = Command(_("Cancel"), self.nav.pop, action=Action.BACK, lit=True)
        widgets.buttons(page, columns(cut_bottom(box, 54), 2, 12), [no, yes])
        page.paragraph(self.consequence, box.move(0, 8), text.BODY + 1, page.palette.text)
