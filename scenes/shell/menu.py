"""A screen that is only a list of commands, such as More and Share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.keymap import Action
from scenes.shell.screen import Nav, Screen
from scenes.ui import widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, cut_top
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

ROW_HEIGHT = 60
ROW_GAP = 12
COLUMN_WIDTH = 300
MOST_IN_ONE_COLUMN = 6
PANEL_PADDING = (28, 50, 26)
"""The room in the panel beside the buttons, above them and below them."""
HERO_HEIGHT = 330


class MenuScreen(Screen):
    """Buttons on a panel. The menu closes before a command runs, unless that is a switch."""

    def __init__(
        self, nav: Nav, title: str, make_commands: Callable[[], Sequence[Command]]
    ) -> None:
        """The keys of the screen beneath still work for the commands that are listed here."""
        super().__init__(nav)
        self.caption = title
        self.keymap = nav.top.keymap
        self.lighting = nav.top.lighting
        self._make_commands = make_commands

    def _items(self) -> list[Command]:
        items = []
        for command in self._make_commands():
            if command.is_on is None:
                command = replace(command, run=partial(self._close_and_run, command.run))
            items.append(command)
        return items

    def _close_and_run(self, run: Callback) -> None:
        self.nav.pop()
        run()

    def commands(self) -> list[Command]:
        return [self.back, *self._items()]

    def lay_out(self, page: Page) -> None:
        panel = place_menu(page, self.caption, self._items(), "think")
        close = Command(_("Back"), self.nav.pop, "close", Action.BACK)
        widgets.round_button(page, (panel.right - 6, panel.y + 2), 52, close)


def menu_command(
    nav: Nav, title: str, icon: str, make_commands: Callable[[], Sequence[Command]]
) -> Command:
    """The command that opens a menu of other commands."""
    return Command(title, lambda: nav.push(MenuScreen(nav, title, make_commands)), icon)


def place_menu(page: Page, title: str, commands: Sequence[Command], pose: str) -> Box:
    """Lay out a titled panel of buttons, with Pip beside it if there is room. Returns its box."""
    across = 1 if page.is_portrait or len(commands) <= MOST_IN_ONE_COLUMN else 2
    down = math.ceil(len(commands) / across)
    side, above, below = PANEL_PADDING
    width = (COLUMN_WIDTH + 30 if across == 1 else 2 * COLUMN_WIDTH - 50) + 2 * side
    panel = box_at(
        page.stage.center, width, down * (ROW_HEIGHT + ROW_GAP) - ROW_GAP + above + below
    )
    panel.y += 14
    if not page.is_portrait:
        panel.x += HERO_HEIGHT * 0.42
        place_hero(page, (panel.x - HERO_HEIGHT * 0.5, page.stage.bottom - 50), HERO_HEIGHT, pose)
    page.panel(panel)
    widgets.heading(page, (panel.centerx, panel.y - 4), title, 64, panel.width - 90)
    room = Box(panel.x + side, panel.y + above, panel.width - 2 * side, panel.height)
    for first in range(0, len(commands), across):
        in_row = commands[first : first + across]
        row = cut_top(room, ROW_HEIGHT, ROW_GAP)
        widgets.buttons(page, columns(row, len(in_row), ROW_GAP), in_row)
    return panel
