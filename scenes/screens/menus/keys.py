"""Rebinding keys and gamepad buttons."""

import math
from collections.abc import Callable
from functools import partial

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
FIXED = (*keyboard.ARROWS.values(), "Tab", "Shift+Tab", "Ctrl+Z", "Ctrl+Shift+Z", "Pad Start")
"""These always do the same, so that no choice of keys can shut a player out."""


def bindable_keys() -> list[KeyUse]:
    """Every row of the screen, translated. Uses that share a key share its row."""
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
    length = 1160

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.uses = bindable_keys()

    def _listen(self, job: str, usual: str) -> None:
        self.nav.push(
            ListeningScreen(self.nav, job, usual, self.player.keys, partial(self._bind, usual))
        )

    def _bind(self, usual: str, key: str) -> None:
        bindings = self.player.keys

        def keep() -> None:
            self.player.change(keys=bindings.rebound(usual, key))
            self.nav.close_from(self, self)

        taken = next((job for job, *keys in self.uses if bindings.usual(key) in keys), None)
        if key in FIXED:
            self.nav.notices.add(
                _("{} cannot be changed. Try another.").format(keyboard.printed(key))
            )
        elif taken and key != bindings.own(usual):
            clash = _("{} is already for: {}").format(keyboard.printed(key), taken)
            words = _("Exchange the keys? “{}” would move to {}.").format(
                taken, bindings.label(usual)
            )
            self.nav.pop()
            self.nav.push(ConfirmScreen(self.nav, clash, words, keep, False))
        else:
            keep()

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Keys")).inflate(0, 16)
        page.panel(box)
        box.inflate_ip(-30, -26)
        foot = cut_bottom(box, 40)
        clear, has_own = partial(self.player.change, keys={}), bool(self.player.settings.keys)
        reset = Command(_("Reset all"), clear, "restart", enabled=has_own)
        widgets.button(page, cut_right(foot, 170), reset)
        page.paragraph(
            _("Press one to change it. The arrows and sticks always move."), foot, anchor=LEFT
        )
        halves = [box] if page.tall else columns(box, 2, 28)
        lines = (
            line
            for half in halves
            for line in rows(half, math.ceil(len(self.uses) / len(halves)), 2)
        )
        for line, (job, *keys) in zip(lines, self.uses, strict=False):
            for cell, key in zip(columns(cut_right(line, 236), 2, 6), keys, strict=True):
                if key:
                    listen, is_changed = partial(self._listen, job, key), page.keys.own(key) != key
                    widgets.button(
                        page, cell, Command(page.keys.label(key), listen, lit=is_changed)
                    )
            page.text(job, line.midleft, text.SMALL, anchor=LEFT, width=line.width)


class ListeningScreen(Screen):
    takes_keys, has_focus_ring = True, False
    length = 0

    def __init__(
        self, nav: Nav, job: str, usual: str, bindings: Bindings, bind: Callable[[str], None]
    ) -> None:
        super().__init__(nav)
        self.caption, self.for_pad, self.bind = job, usual.startswith("Pad "), bind
        # Esc must be free to go back to its own command. There, the present key cancels.
        self.cancel_key = bindings.own("Esc") if usual == "Esc" else "Esc"

    def handle(self, event: Event) -> None:
        match event:
            case Key(name) if name in (self.cancel_key, "Pad Start"):
                self.nav.pop()
            case Key(name) if name.startswith("Pad ") == self.for_pad:
                self.bind(name)
        super().handle(event)

    def lay_out(self, page: Page) -> None:
        box = self.dialog(page, self.caption, 460, 190)
        widgets.button(
            page, cut_bottom(box, 50).inflate(-200, 0), Command(_("Cancel"), self.nav.pop)
        )
        words = (
            _("Press the new button, or Start to cancel.")
            if self.for_pad
            else _("Press the new key, or {} to cancel.").format(keyboard.printed(self.cancel_key))
        )
        page.paragraph(words, box.move(0, 14), text.LARGE, page.palette.text)
