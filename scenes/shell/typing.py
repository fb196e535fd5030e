"""The screen for typing one line of text, with the keyboard or an input method."""

from collections.abc import Callable

from pygame import FRect as Box

from game.core.language import _
from game.system.text_order import is_invisible, is_right_to_left, with_direction
from scenes.devices import clipboard
from scenes.devices.events import Composing, Event, Key, Typed
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.colours import WHITE
from scenes.ui.layout import box_at, columns, cut_bottom, cut_right
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

DIALOG_SIZE = (560, 232)
ROW_HEIGHT = 64
CLEAR_SIDE = 42
VALUE_SIZE = text.HEADING - 2


class TypingScreen(Screen):
    """A field for one line of text, such as a name, with OK and Cancel.

    There is no caret to move: text is added and deleted at the end.
    """

    wants_raw_keys = True
    has_focus_ring = False
    may_scroll = False
    example = ""
    """What the empty field shows, faintly."""

    def __init__(
        self, nav: Nav, title: str, initial: str, max_length: int, on_ok: Callable[[str], object]
    ) -> None:
        """`on_ok` gets the text. If it raises `BadInput`, the player is told, and may type on."""
        super().__init__(nav)
        self.caption = title
        self.value = initial
        self.max_length = max_length
        self.on_ok = on_ok
        self.composing = ""
        """The unfinished text of an input method, such as pinyin before a character is chosen."""
        self.is_selected = True
        """Whether the whole value is selected, so that the next thing typed replaces it."""

    def handle(self, event: Event) -> None:
        match event:
            case Composing(unfinished):
                self.composing = unfinished
            case Typed(typed):
                self._insert(typed)
            case Key(_name) if self.composing:
                return  # the key belongs to the input method
            case Key("Backspace" | "Delete"):
                self.value = "" if self.is_selected else self.value[:-1]
                self.is_selected = False
            case Key("Right" | "End"):
                self.is_selected = False
            case Key("Ctrl+A"):
                self.is_selected = True
            case Key("Ctrl+V"):
                with self.nav.notices.showing_errors():
                    self._insert(clipboard.paste())
            case Key("Enter" | "Pad A"):
                self.main_command.run()
            case Key("Esc" | "Pad B"):
                self.nav.pop()
        super().handle(event)

    def _insert(self, typed: str) -> None:
        """Add text at the end, or in place of a selection. Control characters become spaces."""
        if self.is_selected:
            self.value = ""
        for character in typed[: self.max_length]:
            # Invisible characters are kept, since Persian needs one to part letters within a word.
            is_allowed = character.isprintable() or is_invisible(character)
            self.value += character if is_allowed else " "
        self.value = self.value[: self.max_length]
        self.composing = ""
        self.is_selected = False

    def _clear(self) -> None:
        self.value = ""

    def _submit(self) -> None:
        """Hand the value to `on_ok`, and close the screen unless it is refused."""
        with self.nav.notices.showing_errors():
            self.on_ok(self.value.strip())
            self.nav.pop()

    @property
    def main_command(self) -> Command:
        """What the lit button and Enter do."""
        return Command(_("OK"), self._submit, "check", highlighted=True)

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_dialog(page, self.caption, *DIALOG_SIZE)
        buttons = columns(cut_bottom(box, ROW_HEIGHT, 0), 2, 14)
        widgets.buttons(page, buttons, [Command(_("Cancel"), self.nav.pop), self.main_command])
        field = box_at(box.center, box.width, ROW_HEIGHT)
        page.fill(field)
        clear_at = cut_right(field, ROW_HEIGHT, 0).center
        if self.value:
            clear = Command(_("Clear"), self._clear, "close")
            widgets.round_button(page, clear_at, CLEAR_SIDE, clear)
        self.typing_area = page.rect(field)
        self._place_value(page, field.inflate(-36, -24))

    def _place_value(self, page: Page, line: Box) -> None:
        """Lay out the text, with its selection, its caret, and a line under what is unfinished."""
        palette = page.palette
        if self.is_selected and self.composing:
            shown = self.composing
        else:
            shown = self.value + self.composing
        if self.example and not shown:
            page.text(
                self.example, line.move(12, 0).midleft, VALUE_SIZE, palette.muted, anchor=LEFT
            )
        from_right = is_right_to_left(shown)
        while text.width_of(shown, VALUE_SIZE) > line.width:  # the end of the text stays in view
            shown = shown[1:]
        shown = with_direction(shown, from_right)
        used = line.move_to(width=text.width_of(shown, VALUE_SIZE))
        underlined = min(used.width, text.width_of(self.composing, VALUE_SIZE))
        if from_right:
            used.right = line.right
            underline_x = used.left
            caret_x = used.left - 7
        else:
            underline_x = used.right - underlined
            caret_x = used.right + 4
        if self.is_selected and shown:
            page.fill(used.inflate(10, 0), palette.button, 6)
        if underlined:
            underline = used.move_to(width=underlined, height=3, x=underline_x, bottom=used.bottom)
            page.fill(underline, palette.accent, 1)
        page.text(shown, used.midleft, VALUE_SIZE, WHITE if self.is_selected else None, anchor=LEFT)
        page.fill(used.move_to(width=3, x=caret_x), palette.accent, 1)
