"""The screens for rebinding keys and gamepad buttons."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import N_, _
from scenes.board.puzzle_ui import KeyUse
from scenes.devices import keyboard
from scenes.devices.bindings import Bindings
from scenes.devices.events import Event, Key
from scenes.puzzles import ui_of
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_bottom, cut_right, rows
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

GAME_KEYS = (
    KeyUse(N_("Move up"), "W", "Pad Up"),
    KeyUse(N_("Move down"), "S", "Pad Down"),
    KeyUse(N_("Move left"), "A", "Pad Left"),
    KeyUse(N_("Move right"), "D", "Pad Right"),
    KeyUse(N_("Choose"), "Space", "Pad A"),
    KeyUse(N_("Confirm"), "Enter", "Pad RT"),
    KeyUse(N_("Pause, back"), "Esc", "Pad B"),
    KeyUse(N_("Hint"), "H", "Pad Y"),
    KeyUse(N_("Undo"), "U", "Pad X"),
    KeyUse(N_("Redo"), "Ctrl+Y", "Pad L3"),
    KeyUse(N_("Show me"), "G", "Pad R3"),
)
OTHER_KEYS = (
    KeyUse(N_("Zoom in, step"), "+", "Pad RB"),
    KeyUse(N_("Zoom out"), "−", "Pad LB"),
    KeyUse(N_("Step"), "F"),
    KeyUse(N_("Try again, race"), "R"),
    KeyUse(N_("New game"), "N"),
    KeyUse(N_("Review"), "V"),
    KeyUse(N_("Copy code"), "Ctrl+C"),
    KeyUse(N_("Paste code"), "Ctrl+V"),
    KeyUse(N_("Help"), "F1"),
    KeyUse(N_("Mute"), "M"),
    KeyUse(N_("Fullscreen"), "F11"),
)
FIXED_KEYS = (*keyboard.ARROWS.values(), "Tab", "Shift+Tab", "Ctrl+Z", "Ctrl+Shift+Z", "Pad Start")
"""The keys that cannot be rebound, so that no choice of keys can shut a player out."""


def bindable_keys() -> list[KeyUse]:
    """Every row of the Keys screen, translated. Uses that share a key share its row."""
    of_puzzles = [use for mode in PUZZLES for use in ui_of(mode).keys]
    by_key: dict[str, KeyUse] = {}
    for label, key, button in (*GAME_KEYS, *of_puzzles, *OTHER_KEYS):
        if first := by_key.get(key):
            both = _("{}, {}").format(first.label, _(label).lower())
            by_key[key] = KeyUse(both, key, first.button or button)
        else:
            by_key[key] = KeyUse(_(label), key, button)
    return list(by_key.values())


class KeysScreen(Screen):
    """Lists every command with its key and gamepad button. Pressing either rebinds it.

    A binding is known by its default key: "H" means Hint's key, whichever that is now.
    """

    scroll_height = 1160

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.caption = _("Keys")
        self.player = player
        self.uses = bindable_keys()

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
            clash = _("{} is already for: {}").format(key_name, holder)
            offer = _("Exchange the keys? “{}” would move to {}.").format(
                holder, bindings.label(default_key)
            )
            self.nav.pop()
            self.nav.push(ConfirmScreen(self.nav, clash, offer, save))
        else:
            save()

    def _label_of_command(self, default_key: str) -> str | None:
        """The label of the command that has this key or button by default, if any does."""
        for use in self.uses:
            if default_key in (use.key, use.button):
                return use.label
        return None

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page).inflate(0, 16)
        page.panel(box)
        box.inflate_ip(-30, -26)
        footer = cut_bottom(box, 40)
        reset_keys = partial(self.player.change, keys={})
        has_own_keys = bool(self.player.settings.keys)
        reset = Command(_("Reset all"), reset_keys, "restart", enabled=has_own_keys)
        widgets.button(page, cut_right(footer, 170), reset)
        advice = _("Press one to change it. The arrows and sticks always move.")
        page.paragraph(advice, footer, anchor=LEFT)
        halves = [box] if page.is_portrait else columns(box, 2, 28)
        lines = []
        for half in halves:
            lines += rows(half, math.ceil(len(self.uses) / len(halves)), 2)
        for line, use in zip(lines, self.uses, strict=False):
            self._place_row(page, line, use)

    def _place_row(self, page: Page, line: Box, use: KeyUse) -> None:
        """Lay out a command's label, key and gamepad button. One that was rebound is lit."""
        cells = columns(cut_right(line, 236), 2, 6)
        for cell, key in zip(cells, (use.key, use.button), strict=True):
            if key:
                ask = partial(self._ask_for_key, use.label, key)
                is_rebound = page.keys.own(key) != key
                widgets.button(
                    page, cell, Command(page.keys.label(key), ask, highlighted=is_rebound)
                )
        page.text(use.label, line.midleft, text.SMALL, anchor=LEFT, width=line.width)


class ListeningScreen(Screen):
    """Waits for a command's new key or gamepad button, and hands its name to `on_key`."""

    wants_raw_keys = True
    has_focus_ring = False
    scroll_height = 0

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
        box = self.lay_out_dialog(page, self.caption, 460, 190)
        cancel = Command(_("Cancel"), self.nav.pop)
        widgets.button(page, cut_bottom(box, 50).inflate(-200, 0), cancel)
        if self.for_pad:
            prompt = _("Press the new button, or Start to cancel.")
        else:
            cancel_key = keyboard.printed_label(self.cancel_key)
            prompt = _("Press the new key, or {} to cancel.").format(cancel_key)
        page.paragraph(prompt, box.move(0, 14), text.LARGE, page.palette.text)
