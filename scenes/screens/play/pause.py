"""The pause menu, which holds every command. It hides the board, since the clock is stopped."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.clock import clock
from game.core.language import _
from scenes.devices.keymap import Action
from scenes.screens.menus.settings import SettingsScreen
from scenes.screens.play.table import Table
from scenes.shell.screen import Screen
from scenes.ui import text, widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import columns, cut_bottom, cut_top, rows, spread
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

Commands = Callable[[], list[Command]]
"""Asked for at each layout, so that they follow the language."""
ACROSS, LINE = 5, 88


class Pause(Screen):
    length = 660

    def __init__(self, table: Table, deals: Commands, on_board: Commands, others: Commands) -> None:
        super().__init__(table.nav)
        self.table, self.deals, self.on_board, self.others = table, deals, on_board, others
        self.lighting = table.lighting
        self.keymap = {action: keys[:1] for action, keys in table.keymap.items()} | Screen.keymap

    def commands(self) -> list[Command]:
        nav = self.nav
        return [
            Command(_("Resume"), nav.pop, "play", Action.BACK, lit=True),
            *self.deals(),
            *(
                replace(command, run=partial(self._resume_with, command.run))
                for command in self.on_board()
            ),
            *self.others(),
            Command(_("Paste code"), partial(nav.ask, Action.PASTE), "paste", Action.PASTE),
            Command(
                _("Settings"), lambda: nav.push(SettingsScreen(nav, self.table.player)), "options"
            ),
            Command(_("Title menu"), self._go_home, "home"),
        ]

    def _resume_with(self, run: Callback) -> None:
        """A command that opens a screen comes back here, with the clock still stopped."""
        run()
        if self.nav.top is self:
            self.nav.pop()

    def _go_home(self) -> None:
        """The title's Continue does not offer a race or a practice."""
        self.nav.go_home()
        if (record := self.table.session.record).aside and record.turns:
            self.nav.notices.add(_("This one stays saved, under Records."))

    def lay_out(self, page: Page) -> None:
        resume, *others, home = self.commands()
        deals = self.deals()
        small = others[len(deals) :]
        count, self.caption = -(-len(small) // ACROSS), _("Paused")
        box = self.dialog(page, self.caption, 470, 284 + LINE * count)
        if not page.tall:
            place_hero(page, (box.x - 140, page.bounds.bottom - 14), 220, "sleep")
        widgets.button(page, cut_top(box, 62, 10).inflate(-130, 0), resume, default=True)
        widgets.buttons(page, columns(cut_top(box, 58, 14), len(deals)), deals)
        session = self.table.session
        code = f"{clock(session.elapsed_ms)}  ·  {session.rules.code}"
        page.text(
            code, cut_bottom(box, 18, 4).center, text.TINY, page.palette.muted, width=box.width
        )
        widgets.button(page, cut_bottom(box, 42, 6).inflate(-200, 0), home)
        for number, line in enumerate(rows(box, count, 0)):
            commands = small[len(small) * number // count : len(small) * (number + 1) // count]
            places = spread(line.centerx, len(commands), line.width / ACROSS)
            for x, command in zip(places, commands, strict=True):
                widgets.round_button(page, (x, line.y + 30), 58, command, named=True)
