"""The screens for rebinding keys and gamepad buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import N_, _
from scenes.board.help_pictures import KEY_COLOUR
from scenes.board.puzzle_ui import KeyUse
from scenes.devices import keyboard
from scenes.devices.bindings import Bindings
from scenes.devices.events import Event, Key
from scenes.puzzles import ui_of
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import selectors, shapes, text, widgets
from scenes.ui.cards import toy_colour
from scenes.ui.colours import BROWN, lighter
from scenes.ui.form import ROW_GAP, Form, Tabs
from scenes.ui.form_layouts import form_beside_hero
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.page import LEFT, Callback, Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command, Figure

MOVING_KEYS = (
    KeyUse(N_("Move up"), "W", "Pad Up"),
    KeyUse(N_("Move down"), "S", "Pad Down"),
    KeyUse(N_("Move left"), "A", "Pad Left"),
    KeyUse(N_("Move right"), "D", "Pad Right"),
    KeyUse(N_("Choose"), "Space", "Pad A"),
    KeyUse(N_("Confirm"), "Enter", "Pad RT"),
    KeyUse(N_("Pause, or go back"), "Esc", "Pad B"),
)
GAME_KEYS = (
    KeyUse(N_("Hint"), "H", "Pad Y"),
    KeyUse(N_("Undo"), "U", "Pad X"),
    KeyUse(N_("Redo"), "Ctrl+Y", "Pad L3"),
    KeyUse(N_("Show me"), "G", "Pad R3"),
    KeyUse(N_("Show one move"), "F"),
    KeyUse(N_("Try again"), "R"),
    KeyUse(N_("New game"), "N"),
)
ZOOM_KEYS = (KeyUse(N_("Zoom in"), "+", "Pad RB"), KeyUse(N_("Zoom out"), "−", "Pad LB"))
OTHER_KEYS = (
    KeyUse(N_("Review"), "V"),
    KeyUse(N_("Challenge"), "C"),
    KeyUse(N_("Copy code"), "Ctrl+C"),
    KeyUse(N_("Paste code"), "Ctrl+V"),
    KeyUse(N_("Help"), "F1"),
    KeyUse(N_("Mute"), "M"),
    KeyUse(N_("Fullscreen"), "F11"),
)
SECOND_USES = {
    "R": N_("In a replay: Race"),
    "+": N_("Its button also shows one move"),
    "−": N_("In Speed: the size"),
}
"""What else a row's key or button does, by the row's usual key."""
ICONS = {
    "W": "up",
    "S": "down",
    "A": "back",
    "D": "forward",
    "Space": "pointer",
    "Enter": "check",
    "Esc": "pause",
    "H": "hint",
    "U": "undo",
    "Ctrl+Y": "redo",
    "G": "eye",
    "F": "forward",
    "R": "restart",
    "N": "play",
    "+": "plus",
    "−": "minus",
    "V": "chart",
    "Ctrl+C": "copy",
    "Ctrl+V": "paste",
    "F1": "help",
    "M": "muted",
    "F11": "fullscreen",
}
"""The icon of each row that has one of its own, by the row's usual key."""
ROW_HEIGHT = 46
MEDAL_SIDE = 46
KEY_WIDTH = 132
CAP_HEIGHT = 42
CAP_LIP = 5
BUTTON_WIDTH = 170
FIXED_KEYS = (*keyboard.ARROWS.values(), "Tab", "Shift+Tab", "Ctrl+Z", "Ctrl+Shift+Z", "Pad Start")
"""The keys that cannot be rebound, so that no choice of keys can shut a player out."""


class KeyRow(NamedTuple):
    """A usual key and gamepad button, with what they do in the player's language."""

    uses: tuple[str, ...]
    key: str
    button: str


def rows_by_tab() -> dict[str, list[KeyRow]]:
    """Every row of the Keys screen, by the title of its tab."""
    return {
        _("Moving"): _rows_of(MOVING_KEYS),
        _("Game"): _rows_of(GAME_KEYS),
        _("Puzzles"): _puzzle_rows() + _rows_of(ZOOM_KEYS),
        _("Other"): _rows_of(OTHER_KEYS),
    }


def _rows_of(uses: Sequence[KeyUse]) -> list[KeyRow]:
    key_rows = []
    for label, key, button in uses:
        labels = [label, SECOND_USES[key]] if key in SECOND_USES else [label]
        key_rows.append(KeyRow(tuple(map(_, labels)), key, button))
    return key_rows


def _puzzle_rows() -> list[KeyRow]:
    """The puzzles' own keys. Puzzles that use the same key share its row, with a line each."""
    by_key: dict[str, KeyRow] = {}
    for mode, puzzle in PUZZLES.items():
        for label, key, button in ui_of(mode).keys:
            use = _("{puzzle}: {use}").format(puzzle=_(puzzle.title), use=_(label))
            row = by_key.get(key, KeyRow((), key, button))
            by_key[key] = KeyRow((*row.uses, use), key, row.button or button)
    return list(by_key.values())


class KeysScreen(Screen):
    """Lists every command with its key and gamepad button. Pressing either rebinds it.

    A binding is known by its default key: "H" means Hint's key, whichever that is now.
    """

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.caption = _("Keys")
        self.player = player
        self.tabs = Tabs()
        self.rows_by_tab = rows_by_tab()

    def _ask_for_key(self, label: str, default_key: str) -> None:
        """Open the screen that waits for a command's new key."""
        rebind = partial(self._rebind, default_key)
        self.nav.push(ListeningScreen(self.nav, label, default_key, self.player.keys, rebind))

    def _rebind(self, default_key: str, new_key: str) -> None:
        """Give a command a new key. A fixed key is refused, and one in use needs a Yes first."""
        bindings = self.player.keys
        key_name = keyboard.printed_label(new_key)

        def save() -> None:
            self.player.change(keys=bindings.rebound(default_key, new_key))
            self.nav.close_from(self, self)  # closes whatever is above this screen

        holder = self._label_of_command(bindings.usual(new_key))
        if new_key in FIXED_KEYS:
            self.nav.notices.add(_("{} cannot be changed. Try another.").format(key_name))
        elif holder and new_key != bindings.own(default_key):
            offer = _("{key} is already for “{use}”, which would move to {other}.").format(
                key=key_name, use=holder, other=bindings.label(default_key)
            )
            self.nav.pop()
            self.nav.push(ConfirmScreen(self.nav, _("Exchange keys?"), offer, save))
        else:
            save()

    def _label_of_command(self, default_key: str) -> str | None:
        """The label of the command that has this key or button by default, if any does."""
        for row in chain(*self.rows_by_tab.values()):
            if default_key in (row.key, row.button):
                return row.uses[0]
        return None

    def lay_out(self, page: Page) -> None:
        tabs = {title: partial(self._add_rows, own) for title, own in self.rows_by_tab.items()}
        commands = [Command(_("Done"), self.nav.pop, highlighted=True)]
        if self.player.settings.keys:
            reset_keys = partial(self.player.change, keys={})
            commands.insert(0, Command(_("Reset all"), reset_keys, "restart", destroys=True))
        panel = TitledPanel(self.caption, self.back, self.tabs.header(tabs), commands)
        advice = _("Press one to change it. The arrows and sticks always move.")
        form_beside_hero(page, panel, self.tabs.rows(tabs), "talk", advice)

    def _add_rows(self, key_rows: Sequence[KeyRow], form: Form) -> None:
        for index, row in enumerate(key_rows):
            line = form.row(ROW_HEIGHT).inflate(0, ROW_GAP / 2)
            self._place_row(form.page, line, row, toy_colour(index))

    def _place_row(self, page: Page, line: Box, row: KeyRow, colour: str) -> None:
        """Lay out an icon on a medal of that colour, what a key does, the key and its button."""
        selectors.place_plate(page, line)
        line = line.inflate(-selectors.PLATE_MARGIN, 0)
        if not page.is_narrow:
            at = cut_left(line, MEDAL_SIDE, 0).center
            page.image(shapes.medal(page.px(MEDAL_SIDE), colour), at)
            page.icon(ICONS.get(row.key, "keys"), at, MEDAL_SIDE / 2, rim=shapes.rim_of(colour))
        cells = columns(cut_right(line, min(2 * KEY_WIDTH, line.width / 2), 0), 2, 6)
        for cell, key in zip(cells, (row.key, row.button), strict=True):
            if key:
                cap = box_at(cell.center, cell.width, min(CAP_HEIGHT, cell.height - 4))
                _place_cap(page, cap, key, partial(self._ask_for_key, row.uses[0], key))
        words = line.inflate(-20, -6)
        size = text.LARGE if len(row.uses) == 1 else text.SMALL
        for part, use in zip(rows(words, len(row.uses), 0), row.uses, strict=True):
            page.text(use, part.midleft, size, anchor=LEFT, width=part.width)


def _place_cap(page: Page, box: Box, usual_key: str, press: Callback) -> None:
    """Lay out a key as a pale cap, or a gamepad's button as a round one. If rebound, it is lit."""
    label = page.keys.label(usual_key)
    is_rebound = page.keys.own(usual_key) != usual_key
    if usual_key.startswith("Pad ") or page.look.high_contrast:
        widgets.button(page, box, Command(label, press, highlighted=is_rebound))
        return
    colour = selectors.CHOSEN if is_rebound else KEY_COLOUR
    if page.add_hotspot(box, press):
        colour = lighter(colour, 0.5)
    cap = shapes.slab(page.rect(box).size, page.px(2 * CAP_LIP), colour, page.px(CAP_LIP), BROWN)
    page.image(cap, box.center)
    page.text(label, box.move(0, -CAP_LIP / 2).center, text.LARGE - 2, width=box.width - 12)


class ListeningScreen(Screen):
    """Waits for a command's new key or gamepad button, and hands its name to `on_key`."""

    wants_raw_keys = True
    has_focus_ring = False
    may_scroll = False

    def __init__(
        self,
        nav: Nav,
        label: str,
        default_key: str,
        bindings: Bindings,
        on_key: Callable[[str], None],
    ) -> None:
        super().__init__(nav)
        self.caption = label
        self.for_pad = default_key.startswith("Pad ")
        self.on_key = on_key
        self.present_key = bindings.label(default_key)
        # Esc must be free to be given back to its own command. There, the present key cancels.
        self.cancel_key = bindings.own("Esc") if default_key == "Esc" else "Esc"

    def handle(self, event: Event) -> None:
        match event:
            case Key(name) if name in (self.cancel_key, "Pad Start"):
                self.nav.pop()
            case Key(name) if name.startswith("Pad ") == self.for_pad:
                self.on_key(name)
        super().handle(event)

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_dialog(page, self.caption, 460, 290)
        cancel = Command(_("Cancel"), self.nav.pop)
        widgets.button(page, box_at(cut_bottom(box, 54).center, BUTTON_WIDTH, 54), cancel)
        place = box_at(cut_top(box, 108).center, BUTTON_WIDTH, 80)
        widgets.figures(page, place, [Figure(_("Now"), self.present_key)])
        if self.for_pad:
            prompt = _("Press the new button, or Start to cancel.")
        else:
            cancel_key = keyboard.printed_label(self.cancel_key)
            prompt = _("Press the new key, or {} to cancel.").format(cancel_key)
        page.paragraph(prompt, box, text.LARGE, page.palette.text)
