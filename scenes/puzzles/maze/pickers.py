"""Rows of picture tiles, to choose a maze's shape and tricks."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import N_, _
from scenes.puzzles.maze import art
from scenes.puzzles.maze.tricks import EXTRAS, TRICKS
from scenes.ui.cards import Card, place_tick, place_tile
from scenes.ui.colours import WHITE
from scenes.ui.form import Form
from scenes.ui.layout import columns
from scenes.ui.page import Page

SHAPES = {
    "heart": N_("Heart"),
    "star": N_("Star"),
    "fish": N_("Fish"),
    "cat": N_("Cat"),
    "tree": N_("Tree"),
    "round": N_("Round"),
}
SHAPE_TILE_HEIGHT = 60

ChooseOptions = Callable[[set[str]], object]
"""A callback that is given all the options that are on after a choice."""


def add_shape_row(form: Form, chosen: set[str], choose: ChooseOptions) -> None:
    """Add a tile for the plain rectangle and one for each shape. Only one can be on."""
    page = form.page
    current = next((name for name in SHAPES if name in chosen), None)
    other_options = chosen.difference(SHAPES)
    shapes = [None, *SHAPES]
    cells = columns(form.row(_("Shape"), SHAPE_TILE_HEIGHT), len(shapes), 6)
    for cell, shape in zip(cells, shapes, strict=True):
        options = other_options | {shape} if shape else other_options
        is_on = shape == current
        room = place_tile(page, cell, "", is_on, partial(choose, options))
        side = page.px(min(room.size) - 4)
        tint = WHITE if is_on else page.palette.muted
        page.image(art.silhouette(shape, (side, side * 9 // 10)), room.center, tint=tint)
        if is_on:
            place_tick(page, cell)


def option_tiles(names: Iterable[str], chosen: set[str], choose: ChooseOptions) -> list[Card]:
    """A tile for each of these tricks and extras, which switches on and off by itself."""
    tiles = []
    for name in names:
        if trick := TRICKS.get(name):
            title, description, picture = trick.title, trick.description, f"cards/{name}"
        else:
            title, description, picture = EXTRAS[name]
        flip = partial(choose, chosen ^ {name})
        tiles.append(Card(_(title), _(description), picture, flip, name in chosen))
    return tiles


def place_sample(page: Page, box: Box, code: str, rooms: Size) -> None:
    """Put a flat picture of a maze with that many rooms in the box, as large as stays crisp."""
    across, down = (2 * side + 1 for side in rooms)
    width, height = page.rect(box).size
    cell = max(1, min(width // across, height // down))
    page.image(art.sample_maze(code, (across * cell, down * cell)), box.center)
