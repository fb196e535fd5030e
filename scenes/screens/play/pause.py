"""The pause menu, which holds every command. It hides the board, since the clock is stopped."""

import math
from dataclasses import replace
from functools import partial

from game.core.clock import format_clock
from game.core.language import _
from scenes.board.seat import Seat
from scenes.devices.keymap import Action
from scenes.screens.menus.settings import SettingsScreen
from scenes.screens.play.commands import GameCommands
from scenes.shell.screen import Screen
from scenes.ui import text, widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import columns, cut_bottom, cut_top, rows, spread
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

BUTTONS_ACROSS = 5
ROW_HEIGHT = 88


class PauseScreen(Screen):
    """Every command of one seat's game, as a button. The game's keys still work here."""

    scroll_height = 660

    def __init__(self, beneath: Screen, seat: Seat) -> None:
        super().__init__(seat.nav)
        self._seat = seat
        self._commands = GameCommands(seat)
        self.lighting = beneath.lighting
        # Only each action's first key, since a gamepad's buttons work the menu here.
        self.keymap = {action: keys[:1] for action, keys in beneath.keymap.items()} | Screen.keymap

    def commands(self) -> list[Command]:
        return [self._resume(), *self._commands.fresh_starts(), *self._round_buttons()]

    def _resume(self) -> Command:
        return Command(_("Resume"), self.nav.pop, "play", Action.BACK, highlighted=True)

    def _round_buttons(self) -> list[Command]:
        nav = self.nav

        def open_settings() -> None:
            nav.push(SettingsScreen(nav, self._seat.player))

        on_the_board = [
            replace(command, run=partial(self._run_and_resume, command.run))
            for command in self._commands.on_the_board()
        ]
        return [
            *on_the_board,
            *self._commands.code_and_help(),
            Command(_("Paste code"), partial(nav.ask, Action.PASTE), "paste", Action.PASTE),
            Command(_("Settings"), open_settings, "options"),
        ]

    def _run_and_resume(self, run: Callback) -> None:
        """Run a command and go back to the game, unless the command has opened a screen."""
        run()
        if self.nav.top is self:
            self.nav.pop()

    def _go_to_title(self) -> None:
        """Leave the game. The title does not offer a race or a retry, so say where it is."""
        self.nav.go_home()
        record = self._seat.session.record
        if record.aside and record.turns:
            self.nav.notices.add(_("This one stays saved, under Records."))

    def lay_out(self, page: Page) -> None:
        self.caption = _("Paused")
        buttons = self._round_buttons()
        row_count = math.ceil(len(buttons) / BUTTONS_ACROSS)
        box = self.lay_out_dialog(page, self.caption, 470, 284 + ROW_HEIGHT * row_count)
        if not page.is_portrait:
            place_hero(page, (box.x - 140, page.bounds.bottom - 14), 220, "sleep")
        widgets.button(page, cut_top(box, 62, 10).inflate(-130, 0), self._resume(), default=True)
        starts = self._commands.fresh_starts()
        widgets.buttons(page, columns(cut_top(box, 58, 14), len(starts)), starts)
        session = self._seat.session
        footnote = f"{format_clock(session.elapsed_ms)}  ·  {session.rules.code}"
        at = cut_bottom(box, 18, 4).center
        page.text(footnote, at, text.TINY, page.palette.muted, width=box.width)
        home = Command(_("Title menu"), self._go_to_title, "home")
        widgets.button(page, cut_bottom(box, 42, 6).inflate(-200, 0), home)
        for number, row in enumerate(rows(box, row_count, 0)):
            first = len(buttons) * number // row_count
            commands = buttons[first : len(buttons) * (number + 1) // row_count]
            xs = spread(row.centerx, len(commands), row.width / BUTTONS_ACROSS)
            for x, command in zip(xs, commands, strict=True):
                widgets.round_button(page, (x, row.y + 30), 58, command, named=True)
