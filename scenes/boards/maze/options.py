"""Maze's options."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect as Box

from game import catalog
from game.core.code import join
from game.core.grid import Size
from game.core.language import _, later
from game.maze.rules import MazeRules
from scenes.boards.maze.overview import flat_walls
from scenes.boards.maze.printing import print_command
from scenes.context import Context
from scenes.ui import theme
from scenes.ui.cache import cached
from scenes.ui.form import Form, switch
from scenes.ui.page import Page, columns

SIDES = (*range(2, 20), *range(20, 40, 2), *range(40, 100, 10), *range(100, 201, 20))
GENERATORS = {
    "dfs": (later("Depth-first"), later("Long and winding")),
    "prim": (later("Prim"), later("Short and bushy")),
    "kruskal": (later("Kruskal"), later("Even and tangled")),
}
EXTRAS = {"loops": later("Loops"), "fog": later("Fog"), "gems": later("Gems")}
ABOUT_EXTRAS = (
    later("There is more than one way."),
    later("You see only what your lamp lights."),
    later("Collect them all to open the exit."),
)


def fill_form(
    context: Context, form: Form, rules: MazeRules, choose: Callable[[str], None]
) -> None:
    size, extras = (rules.width, rules.height), EXTRAS.keys() & rules.kind.split("-")

    def change(
        size: Size = size, generator: str = rules.generator, extras: set[str] = extras
    ) -> None:
        choose(join("maze1", f"{size[0]}x{size[1]}", generator, *sorted(extras)))

    presets = {(12, 10): _("Small"), (20, 16): _("Medium"), (30, 26): _("Large")}
    form.size(presets, (60, 60), SIDES, size, change)
    for box, name in zip(columns(form.row(_("Corridors"), 128), 3), GENERATORS, strict=True):
        hovered = form.page.spot(box, partial(change, generator=name))
        _generator_card(form.page, box, name, hovered, name == rules.generator)
    switches = [
        switch(_(label), name in extras, partial(change, extras=extras ^ {name}))
        for name, label in EXTRAS.items()
    ]
    form.commands(_("Extras"), switches)
    for box, about in zip(columns(form.row(height=38), 3), ABOUT_EXTRAS, strict=True):
        form.page.paragraph(_(about), box, theme.TINY + 1)
    form.commands("", [print_command(context, rules)])


def _generator_card(page: Page, box: Box, name: str, hovered: bool, chosen: bool) -> None:
    colours, (title, feel) = theme.colours, GENERATORS[name]
    page.fill(box, colours.raised if hovered else None)
    page.image(_sample(name, page.px(4), colours), (box.centerx, box.y + 43))
    page.text(_(title), (box.centerx, box.bottom - 35), theme.SMALL, width=box.width - 8)
    page.text(
        _(feel), (box.centerx, box.bottom - 16), theme.TINY, colours.muted, width=box.width - 8
    )
    if chosen:
        page.outline(box, page.accent, 11, 3)


@cached
def _sample(generator: str, scale: int, palette: theme.Palette) -> pygame.Surface:
    grid = catalog.open_game(f"maze1-14x8-{generator}-SAMPLE").deal()[0].grid
    return flat_walls(grid, (grid.width * scale, grid.height * scale))
