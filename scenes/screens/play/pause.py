"""The pause menu. It hides the board, since the clock is stopped."""

from dataclasses import replace
from functools import partial

from game.core.language import _
from scenes.board.seat import Seat
from scenes.devices.keymap import Action
from scenes.screens.menus.code_entry import CodeScreen
from scenes.screens.menus.settings import SettingsScreen
from scenes.screens.play import onward
from scenes.screens.play.commands import GameCommands
from scenes.shell.menu import place_menu
from scenes.shell.screen import Screen
from scenes.ui.page import Callback, Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command


class PauseScreen(Screen):
    """Five buttons, the last of which leads to all the game's other commands.

    The game's keys still work here.
    """

    def __init__(self, beneath: Screen, seat: Seat) -> None:
        super().__init__(seat.nav)
        self._seat = seat
        self._commands = GameCommands(seat)
        self.fades_in = beneath.fades_in
        # Only each action's first key, since a gamepad's buttons work the menu here.
        self.keymap = {action: keys[:1] for action, keys in beneath.keymap.items()} | Screen.keymap

    def enter(self) -> None:
        self.caption = _("Paused")

    def commands(self) -> list[Command]:
        return [*self._buttons(), *self._more_commands(), *self._commands.ways_to_share()]

    def _buttons(self) -> list[Command]:
        nav = self.nav

        def open_settings() -> None:
            nav.push(SettingsScreen(nav, self._seat.player))

        way_out = self._title_menu()
        if onward.is_in_journey(self._seat):
            way_out = Command(_("Map"), partial(onward.open_map, self._seat), "flag")
        return [
            Command(_("Resume"), nav.pop, "play", Action.BACK, highlighted=True),
            replace(self._commands.try_again(), label=_("Restart")),
            way_out,
            Command(_("Settings"), open_settings, "options"),
            self._commands.more(self._more_commands),
        ]

    def _more_commands(self) -> list[Command]:
        nav = self.nav
        commands = []
        if new_game := self._commands.new_game():
            commands.append(new_game)
        for command in self._commands.on_the_board():
            commands.append(replace(command, run=partial(self._run_and_resume, command.run)))
        commands.append(Command(_("Type a code"), lambda: nav.push(CodeScreen(nav)), "pencil"))
        commands.append(self._commands.help())
        if onward.is_in_journey(self._seat):
            commands.append(self._title_menu())
        return commands

    def _run_and_resume(self, run: Callback) -> None:
        """Run a command and go back to the game, unless another screen is open over this one."""
        run()
        if self.nav.top is self:
            self.nav.pop()

    def _title_menu(self) -> Command:
        return Command(_("Title menu"), self._go_to_title, "home")

    def _go_to_title(self) -> None:
        """Leave the game. The title does not offer a retry, so say where it is."""
        self.nav.go_home()
        record = self._seat.session.record
        if record.aside and record.turns and not self._seat.rival:
            self.nav.notices.add(_("This one stays saved, under Records."))

    def lay_out(self, page: Page) -> None:
        place_menu(page, TitledPanel(self.caption), self._buttons(), "sleep")
