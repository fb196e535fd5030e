"""Tells the player where a file was saved."""

from contextlib import suppress
from pathlib import Path

from game.core.language import _
from game.system.files import open_with_system
from scenes.devices.keymap import Action
from scenes.shell.dialog import Dialog
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_bottom
from scenes.ui.page import Page
from scenes.ui.widgets import Command


def announce_file(nav: Nav, path: Path, opens: bool, advice: str = "") -> None:
    """Tell the player that a file was saved.

    With `opens`, it is shown in the desktop's viewer. Without, or if nothing can open it, a dialog
    says where it is, with any `advice` on what to do with it.
    """
    if opens:
        with suppress(OSError):
            open_with_system(path)
            nav.notices.add(_("Saved as {}").format(path))
            return
    nav.push(SavedScreen(nav, path, advice))


class SavedScreen(Dialog):
    """A dialog that names a saved file, and offers to show its folder."""

    may_scroll = False

    def __init__(self, nav: Nav, path: Path, advice: str) -> None:
        super().__init__(nav)
        self.path = path
        self.advice = advice
        self.lighting = nav.top.lighting

    def _show_folder(self) -> None:
        """Open the file's folder on the desktop, and close the dialog if that worked."""
        try:
            open_with_system(self.path.parent)
            self.nav.pop()
        except OSError:
            self.nav.notices.add(_("Nothing on this computer shows folders."))

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_dialog(page, _("Saved"), 500, 236)
        show = Command(_("Show the folder"), self._show_folder, "folder")
        done = Command(_("Done"), self.nav.pop, "check", Action.BACK, highlighted=True)
        widgets.buttons(page, columns(cut_bottom(box, 50), 2, 12), [show, done])
        page.paragraph(str(self.path.parent), cut_bottom(box, 36, 2), text.SMALL)
        name = cut_bottom(box, 28 if self.advice else box.height, 2)
        page.text(self.path.name, name.center, text.LARGE, page.palette.accent, width=name.width)
        page.paragraph(self.advice, box, text.BODY, page.palette.text)
