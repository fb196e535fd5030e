"""A screen that is only a list of commands, such as More and Share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.keymap import Action
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.cards import place_picture, place_stand
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, cut_bottom, cut_top
from scenes.ui.page import Callback, Page
from scenes.ui.scenery import Lighting
from scenes.ui.widgets import Command

ROW_HEIGHT = 60
ROW_GAP = 12
EMBLEM_ROW_HEIGHT = 166
PANEL = 380
WIDE_PANEL = 610
"""The width of a panel with one column of buttons, and with two."""
MOST_IN_ONE_COLUMN = 6
PANEL_PADDING = (28, 50, 26)
"""The room in the panel beside the buttons, above them and below them."""
HERO_HEIGHT = 350


class MenuScreen(Screen):
    """Buttons on a panel. The menu closes before a command runs, unless that is a switch."""

    def __init__(
        self, nav: Nav, title: str, make_commands: Callable[[], Sequence[Command]]
    ) -> None:
        """The keys of the screen beneath still work for the commands that are listed here."""
        super().__init__(nav)
        self.caption = title
        self.keymap = nav.top.keymap
        is_sharp = nav.top.lighting == Lighting.CLEAR
        self.lighting = Lighting.CALM if is_sharp else nav.top.lighting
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
        panel = place_menu(page, self.caption, self._items(), "talk")
        close = Command(_("Back"), self.nav.pop, "close", Action.BACK)
        widgets.round_button(page, (panel.right - 6, panel.y + 2), 52, close)


def menu_command(
    nav: Nav, title: str, icon: str, make_commands: Callable[[], Sequence[Command]]
) -> Command:
    """The command that opens a menu of other commands."""
    return Command(title, lambda: nav.push(MenuScreen(nav, title, make_commands)), icon)


def place_menu(page: Page, title: str, commands: Sequence[Command], pose: str) -> Box:
    """Lay out a titled panel of buttons, with Pip beside it if there is room. Returns its box.

    Commands whose icon is a sprite come first, as large emblems.
    """
    emblems = [command for command in commands if "/" in (command.icon or "")]
    buttons = [command for command in commands if command not in emblems]
    is_wide = not page.is_portrait and len(commands) > MOST_IN_ONE_COLUMN
    emblem_rows = _in_rows(emblems, 4 if is_wide else 2)
    button_rows = _in_rows(buttons, 2 if is_wide else 1)
    height = len(emblem_rows) * (EMBLEM_ROW_HEIGHT + ROW_GAP)
    height += len(button_rows) * (ROW_HEIGHT + ROW_GAP) - ROW_GAP
    side, above, below = PANEL_PADDING
    panel = box_at(page.stage.center, WIDE_PANEL if is_wide else PANEL, above + height + below)
    panel.y += 14
    if not page.is_portrait:
        panel.x += HERO_HEIGHT * 0.4
        feet = panel.x - HERO_HEIGHT * 0.44, max(panel.bottom + 16, page.stage.bottom - 80)
        place_hero(page, feet, HERO_HEIGHT, pose)
    page.panel(panel)
    widgets.heading(page, (panel.centerx, panel.y - 4), title, 68, panel.width - 90)

    room = Box(panel.x + side, panel.y + above, panel.width - 2 * side, height)
    for row in emblem_rows:
        cells = columns(cut_top(room, EMBLEM_ROW_HEIGHT, ROW_GAP), len(row))
        for cell, command in zip(cells, row, strict=True):
            _place_emblem(page, cell, command)
    for row in button_rows:
        widgets.buttons(page, columns(cut_top(room, ROW_HEIGHT, ROW_GAP), len(row), ROW_GAP), row)
    return panel


def _in_rows(commands: list[Command], across: int) -> list[list[Command]]:
    return [commands[first : first + across] for first in range(0, len(commands), across)]


def _place_emblem(page: Page, box: Box, command: Command) -> None:
    """Lay out a command as its sprite on a stand, over its label."""
    is_hovered = page.add_hotspot(box.copy(), command.run)
    label = cut_bottom(box, 34, 0)
    place_stand(page, box)
    place_picture(page, command.icon or "", box.inflate(-12, -12).move(0, -4 if is_hovered else 0))
    page.text(command.label, label.center, text.LARGE, width=label.width)
