"""Rebinding keys and gamepad buttons."""

from collections.abc import Callable
from functools import partial

from game.core.language import N_, _
from scenes.devices import bindings, keyboard
from scenes.devices.events import Event, Key
from scenes.shell.confirm import Confirm
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_bottom, cut_right, rows
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

BINDABLE = (
    (N_("Move up"), "W", "Pad Up"),
    (N_("Move down"), "S", "Pad Down"),
    (N_("Move left"), "A", "Pad Left"),
    (N_("Move right"), "D", "Pad Right"),
    (N_("Choose"), "Space", "Pad A"),
    (N_("Confirm"), "Enter", "Pad RT"),
    (N_("Pause, back"), "Esc", "Pad B"),
    (N_("Hint"), "H", "Pad Y"),
    (N_("Undo"), "U", "Pad X"),
    (N_("Redo"), "Ctrl+Y", "Pad L3"),
    (N_("Show me"), "G", "Pad R3"),
    (N_("Numbers, see all"), "T", "Pad Back"),
    (N_("Peek, print"), "P", "Pad LT"),
    (N_("Zoom in, step"), "+", "Pad RB"),
    (N_("Zoom out"), "−", "Pad LB"),
    (N_("Step"), "F", ""),
    (N_("Try again, race"), "R", ""),
    (N_("New game"), "N", ""),
    (N_("Review"), "V", ""),
    (N_("Lessons"), "L", ""),
    (N_("Session"), "E", ""),
    (N_("Copy code"), "Ctrl+C", ""),
    (N_("Paste code"), "Ctrl+V", ""),
    (N_("Help"), "F1", ""),
    (N_("Mute"), "M", ""),
    (N_("Fullscreen"), "F11", ""),
)
FIXED = (*keyboard.ARROWS.values(), "Tab", "Shift+Tab", "Ctrl+Z", "Ctrl+Shift+Z", "Pad Start")
"""These always do the same, so that no choice of keys can shut a player out."""


class Keys(Screen):
    length = 1160

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player

    def _listen(self, job: str, usual: str) -> None:
        self.nav.push(Listening(self.nav, _(job), usual, partial(self._bind, usual)))

    def _bind(self, usual: str, key: str) -> None:
        def keep() -> None:
            self.player.change(keys=bindings.rebound(usual, key))
            self.nav.close_from(self, self)

        taken = next((job for job, *keys in BINDABLE if bindings.usual(key) in keys), None)
        if key in FIXED:
            self.nav.notices.add(
                _("{} cannot be changed. Try another.").format(keyboard.printed(key))
            )
        elif taken and key != bindings.own(usual):
            clash = _("{} is already for: {}").format(keyboard.printed(key), _(taken))
            words = _("Exchange the keys? “{}” would move to {}.").format(
                _(taken), keyboard.label(usual)
            )
            self.nav.pop()
            self.nav.push(Confirm(self.nav, clash, words, keep, False))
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
        lines = (line for half in halves for line in rows(half, len(BINDABLE) // len(halves), 2))
        for line, (job, *keys) in zip(lines, BINDABLE, strict=True):
            for cell, key in zip(columns(cut_right(line, 236), 2, 6), keys, strict=True):
                if key:
                    listen, is_changed = partial(self._listen, job, key), bindings.own(key) != key
                    widgets.button(page, cell, Command(keyboard.label(key), listen, lit=is_changed))
            page.text(_(job), line.midleft, text.SMALL, anchor=LEFT, width=line.width)


class Listening(Screen):
    takes_keys, has_focus_ring = True, False
    length = 0

    def __init__(self, nav: Nav, job: str, usual: str, bind: Callable[[str], None]) -> None:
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
