"""One line of text, typed with the keyboard or an input method."""

from collections.abc import Callable
from functools import partial

from game.core.language import _
from game.system.text_order import is_invisible, is_right_to_left, with_direction
from scenes.devices import clipboard
from scenes.devices.events import Composing, Event, Key, Typed
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.colours import WHITE
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command


class TypingScreen(Screen):
    takes_keys, has_focus_ring = True, False
    length = 0

    def __init__(
        self, nav: Nav, title: str, words: str, longest: int, keep: Callable[[str], object]
    ) -> None:
        """If `keep` raises BadInput, the player is told, and may go on typing."""
        super().__init__(nav)
        self.caption, self.words, self.longest, self.keep = title, words, longest, keep
        self.composing = ""
        self.is_selected = True
        """What it opened with is replaced by the first thing that is typed."""

    def handle(self, event: Event) -> None:
        match event:
            case Composing(words):
                self.composing = words
            case Typed(words):
                self._add(words)
            case Key(_name) if self.composing:
                return  # it is the input method's
            case Key("Backspace" | "Delete"):
                self.words, self.is_selected = "" if self.is_selected else self.words[:-1], False
            case Key("Right" | "End"):
                self.is_selected = False
            case Key("Ctrl+A"):
                self.is_selected = True
            case Key("Ctrl+V"):
                with self.nav.notices.of_faults():
                    self._add(clipboard.paste())
            case Key("Enter" | "Pad A"):
                self._finish()
            case Key("Esc" | "Pad B"):
                self.nav.pop()
        super().handle(event)

    def _add(self, words: str) -> None:
        # Invisible characters are kept, since Persian needs one to part letters within a word.
        typed = "".join(
            c if c.isprintable() or is_invisible(c) else " " for c in words[: self.longest]
        )
        self.words = (("" if self.is_selected else self.words) + typed)[: self.longest]
        self.composing, self.is_selected = "", False

    def _finish(self) -> None:
        with self.nav.notices.of_faults():
            self.keep(self.words.strip())
            self.nav.pop()

    def lay_out(self, page: Page) -> None:
        box, palette = self.dialog(page, self.caption, 560, 210), page.palette
        done = Command(_("OK"), self._finish, "check", lit=True)
        widgets.buttons(
            page, columns(cut_bottom(box, 54), 2, 12), [Command(_("Cancel"), self.nav.pop), done]
        )
        field = cut_top(box.move(0, 16), 58)
        widgets.button(
            page, cut_right(field, 58), Command("", partial(setattr, self, "words", ""), "close")
        )
        page.fill(field)
        self.typing_area, line = page.rect(field), field.inflate(-28, -18)
        shown = ("" if self.is_selected and self.composing else self.words) + self.composing
        from_right = is_right_to_left(shown)
        while text.width_of(shown, text.LARGE) > line.width:  # its end stays in view
            shown = shown[1:]
        shown = with_direction(shown, from_right)
        used = line.move_to(width=text.width_of(shown, text.LARGE))
        underlined = min(used.width, text.width_of(self.composing, text.LARGE))
        if from_right:
            used.right = line.right
            underline_x, caret_x = used.left, used.left - 7
        else:
            underline_x, caret_x = used.right - underlined, used.right + 4
        if self.is_selected and shown:
            page.fill(used.inflate(10, 0), palette.button, 6)
        if underlined:
            underline = used.move_to(width=underlined, height=3, x=underline_x, bottom=used.bottom)
            page.fill(underline, palette.accent, 1)
        page.text(shown, used.midleft, text.LARGE, WHITE if self.is_selected else None, anchor=LEFT)
        page.fill(used.move_to(width=3, x=caret_x), palette.accent, 1)
