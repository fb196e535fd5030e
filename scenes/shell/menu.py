"""A screen that is only a list of commands, such as More and Share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.keymap import Action
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.cards import place_block, place_toy
from scenes.ui.colours import lighter
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_top, spread
from scenes.ui.page import Callback, Page
from scenes.ui.scenery import Lighting
from scenes.ui.shapes import rim_of
from scenes.ui.widgets import Command

MAIN_HEIGHT = 76
ROW_HEIGHT = 52
TILE = (134, 164)
"""The width and height of a toy's tile, with its label."""
LABEL_HEIGHT = 28
DISABLED_COLOUR = "#a8a4c0"
GAP = 14
MOST_TILES_ACROSS = 4
NARROWEST_ROOM = 340
PANEL_PADDING = (22.0, 46.0, 22.0)
"""The room in the panel beside its contents, above them and below them."""
ENLARGED_SHARE = 0.6
"""In large text, rows are this much lower, so that Pause fits without scrolling."""
LOWEST_ROW = 40
HERO_HEIGHT = 340
TOYS = {
    "plus": "emblems/dice",
    "restart": "emblems/restart",
    "redo": "emblems/redo",
    "eye": "emblems/eye",
    "chart": "emblems/chart",
    "share": "emblems/share",
    "pencil": "emblems/ticket",
    "copy": "emblems/copy",
    "save": "emblems/save",
    "print": "cards/print",
    "home": "emblems/home",
    "flag": "emblems/map",
    "options": "emblems/gear",
    "help": "emblems/book",
    "book": "cards/learn",
    "clock": "emblems/clock",
    "up": "emblems/harder",
    "fullscreen": "emblems/see-all",
}
"""The toy that a menu shows in place of each line icon."""


class MenuScreen(Screen):
    """A panel of commands. It closes before one is run, unless that is a switch."""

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
    """Lay out a titled panel of commands, with Pip beside it if there is room. Returns its box.

    Each command that has a toy is a tile. The others are buttons or switches, under the tiles.
    """
    tiles = [command for command in commands if _toy_of(command)]
    buttons = [command for command in commands if not _toy_of(command)]
    most_across = 3 if page.is_portrait else MOST_TILES_ACROSS
    tile_rows = _in_even_rows(tiles, most_across)
    across = max(map(len, tile_rows), default=0)
    width = max(NARROWEST_ROOM, across * (TILE[0] + GAP) - GAP)
    heights: list[float] = [TILE[1]] * len(tile_rows)
    heights += [MAIN_HEIGHT if command.highlighted else ROW_HEIGHT for command in buttons]
    if page.is_enlarged:
        heights = [max(LOWEST_ROW, height * ENLARGED_SHARE) for height in heights]
    height = sum(heights) + GAP * (len(heights) - 1)

    side, above, below = PANEL_PADDING
    if page.is_enlarged:
        above, below = above * ENLARGED_SHARE, below * ENLARGED_SHARE
    panel = box_at(page.stage.center, width + 2 * side, above + height + below).move(0, 14)
    if not page.is_portrait:
        panel.x += HERO_HEIGHT * 0.42
        feet = panel.x - HERO_HEIGHT * 0.48, page.stage.bottom - 44
        place_hero(page, feet, HERO_HEIGHT, pose)
    page.panel(panel)
    widgets.heading(
        page, (panel.centerx, panel.y - 6), title, 50 if page.is_enlarged else 68, panel.width - 90
    )

    room = Box(panel.x + side, panel.y + above, width, height)
    boxes = [cut_top(room, each, GAP) for each in heights]
    colour = page.palette.button
    for line, row in zip(boxes, tile_rows, strict=False):
        for x, command in zip(spread(line.centerx, len(row), TILE[0] + GAP), row, strict=True):
            _place_tile(page, box_at((x, line.centery), TILE[0], line.height), command, colour)
    for line, command in zip(boxes[len(tile_rows) :], buttons, strict=True):
        box = line if command.is_on is None else line.inflate(NARROWEST_ROOM - width, 0)
        widgets.button(page, box, command, default=command.highlighted)
    return panel


def _toy_of(command: Command) -> str | None:
    """The sprite that stands for a command in a menu, if any does."""
    icon = command.icon or ""
    return icon if "/" in icon else TOYS.get(icon)


def _in_even_rows(commands: list[Command], most_across: int) -> list[list[Command]]:
    """The commands in as few rows as will hold them, of as near the same length as can be."""
    if not commands:
        return []
    across = math.ceil(len(commands) / math.ceil(len(commands) / most_across))
    return [commands[first : first + across] for first in range(0, len(commands), across)]


def _place_tile(page: Page, box: Box, command: Command, colour: str) -> None:
    """Lay out a command as its toy on a block, over its label. Its description is a tooltip."""
    if not command.enabled:
        colour = DISABLED_COLOUR
    elif page.add_hotspot(box, command.run, name=command.description):
        colour = lighter(colour, 0.18)
        if command.description:
            page.set_tooltip(command.description, box)
    room = place_block(page, box, colour)
    label = cut_bottom(room, LABEL_HEIGHT, 0)
    toy = _toy_of(command) or ""
    if command.enabled:
        place_toy(page, toy, room, colour)
    else:
        page.sprite(toy, room.center, min(room.size), opacity=0.5)
    page.text(command.label, label.center, text.LARGE - 1, width=label.width, rim=rim_of(colour))
