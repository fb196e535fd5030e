"""A screen that is only a list of commands, such as More and Share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.cards import place_block, place_toy
from scenes.ui.colours import lighter
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_top, spread
from scenes.ui.page import Callback, Page
from scenes.ui.scenery import Lighting
from scenes.ui.shapes import rim_of
from scenes.ui.titled import ABOVE_CONTENT, PADDING, TitledPanel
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
ENLARGED_SHARE = 0.56
"""In large text, rows and gaps are this much lower, so that Pause fits without scrolling."""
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
        place_menu(page, TitledPanel(self.caption, self.back), self._items(), "talk")


def menu_command(
    nav: Nav, title: str, icon: str, make_commands: Callable[[], Sequence[Command]]
) -> Command:
    """The command that opens a menu of other commands."""
    return Command(title, lambda: nav.push(MenuScreen(nav, title, make_commands)), icon)


def place_menu(page: Page, panel: TitledPanel, commands: Sequence[Command], pose: str) -> None:
    """Lay out a titled panel of commands, with Pip beside it if there is room.

    Each command that has a toy is a tile. The others are buttons or switches, under the tiles.
    The green button starts with the focus, or else the first command that is enabled.
    """
    tiles = [command for command in commands if _toy_of(command)]
    buttons = [command for command in commands if not _toy_of(command)]
    most_across = 3 if page.is_portrait else MOST_TILES_ACROSS
    tile_rows = _in_even_rows(tiles, most_across)
    across = max(map(len, tile_rows), default=0)
    width = max(NARROWEST_ROOM, across * (TILE[0] + GAP) - GAP)
    heights: list[float] = [TILE[1]] * len(tile_rows)
    heights += [MAIN_HEIGHT if command.highlighted else ROW_HEIGHT for command in buttons]
    gap: float = GAP
    if page.is_enlarged:
        heights = [max(LOWEST_ROW, height * ENLARGED_SHARE) for height in heights]
        gap *= ENLARGED_SHARE
    height = sum(heights) + gap * (len(heights) - 1)

    box = panel.centred_box(page, width + 2 * PADDING, ABOVE_CONTENT + height + PADDING)
    if not page.is_portrait:
        box.x += HERO_HEIGHT * 0.42
        place_hero(page, (box.x - HERO_HEIGHT * 0.48, page.stage.bottom - 44), HERO_HEIGHT, pose)
    room = panel.place(page, box)
    pitch = min(TILE[0] + GAP, (room.width + GAP) / max(1, across))
    has_main = any(command.highlighted for command in buttons)
    for row in tile_rows:
        line = cut_top(room, heights.pop(0), gap)
        for x, command in zip(spread(line.centerx, len(row), pitch), row, strict=True):
            tile = box_at((x, line.centery), pitch - GAP, line.height)
            _place_tile(page, tile, command, default=not has_main)
    for row_height, command in zip(heights, buttons, strict=True):
        line = cut_top(room, row_height, gap)
        if command.is_on is not None:
            line = box_at(line.center, NARROWEST_ROOM, line.height)
        widgets.button(page, line, command, default=command.highlighted)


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


def _place_tile(page: Page, box: Box, command: Command, default: bool) -> None:
    """Lay out a command as its toy on a block, over its label. Its description is a tooltip."""
    colour = page.palette.button
    if not command.enabled:
        colour = DISABLED_COLOUR
    elif page.add_hotspot(box, command.run, default, name=command.description):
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
