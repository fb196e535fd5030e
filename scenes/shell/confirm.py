"""The dialog that asks before something is given up, removed or exchanged."""

from game.core.language import _
from scenes.devices.events import Event, PointerDown
from scenes.devices.keymap import Action
from scenes.shell.dialog import DEAF_SECONDS, Dialog
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.layout import box_at, columns, cut_bottom
from scenes.ui.page import LINE_SPACING, Callback, Page
from scenes.ui.widgets import Command

WIDTH = 540
BUTTON_HEIGHT = 64
TEXT_MARGIN = 22
"""The room above and below the question's consequence."""
FRAME_SIZE = (100, 60)
"""The width and height that a dialog needs beyond its contents."""


class ConfirmScreen(Dialog):
    """A question with two buttons. No closes the dialog, and Yes calls `on_yes`."""

    may_scroll = False

    def __init__(
        self,
        nav: Nav,
        question: str,
        consequence: str,
        on_yes: Callback,
        hides_board: bool = False,
        destroys: str = "",
    ) -> None:
        """`on_yes` must close the dialog itself, or open a screen that replaces it.

        With `hides_board`, the screen beneath is hidden, so that a timed game cannot be studied.
        `destroys` names an act that removes something. It labels a red Yes, and No is then lit.
        """
        super().__init__(nav)
        self.question = question
        self.consequence = consequence
        self.on_yes = on_yes
        self.destroys = destroys
        self.overlay = not hides_board
        self.lighting = nav.top.lighting

    def deaf_seconds(self, event: Event) -> float:
        """For how many seconds after opening the dialog ignores such an event.

        Clicks wait too if the act removes something, so that a double click does not confirm it.
        """
        if self.destroys and isinstance(event, PointerDown):
            return DEAF_SECONDS
        return super().deaf_seconds(event)

    def lay_out(self, page: Page) -> None:
        if not page.is_enlarged:
            page.set_notice_area(self.nav.visible[0].page.notice_area)
        size = text.BODY if page.is_enlarged else text.LARGE
        room = min(WIDTH, page.bounds.width) - FRAME_SIZE[0]
        text_height = len(text.wrapped(self.consequence, size, room)) * size * LINE_SPACING
        height = text_height + 2 * TEXT_MARGIN + BUTTON_HEIGHT + FRAME_SIZE[1]
        box = self.lay_out_dialog(page, self.question, WIDTH, height)
        if self.destroys:
            yes = Command(self.destroys, self.on_yes, "bin", destroys=True)
            no = Command(_("Cancel"), self.nav.pop, action=Action.BACK, highlighted=True)
        else:
            yes = Command(_("Yes"), self.on_yes, "check", highlighted=True)
            no = Command(_("No, keep it"), self.nav.pop, action=Action.BACK)
        widgets.buttons(page, columns(cut_bottom(box, BUTTON_HEIGHT, 0), 2, 14), [no, yes])
        words = box_at(box.center, room, text_height)
        page.paragraph(self.consequence, words, size, page.palette.text)
