"""Rows of picture tiles, to choose a maze's shape and tricks."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect as Box

from game import catalog
from game.core.grid import Size
from game.core.language import N_, _
from scenes.puzzles.maze import art
from scenes.puzzles.maze.tricks import EXTRAS, TRICKS
from scenes.render.art import art as cached_art
from scenes.ui import svg
from scenes.ui.cards import Card, place_tick, place_tile
from scenes.ui.colours import WHITE
from scenes.ui.form import Form
from scenes.ui.layout import box_at, columns, table
from scenes.ui.page import Callback, Page

SHAPES = {
    "heart": N_("Heart"),
    "star": N_("Star"),
    "fish": N_("Fish"),
    "cat": N_("Cat"),
    "tree": N_("Tree"),
    "round": N_("Round"),
}
SHAPE_TILE_HEIGHT = 60
SHAPE_GAP = 6
SAMPLE_FLOOR = "#fbe2a2"
HEDGE_LAYERS = (
    ("#14520e", 0.95, 0.16),
    ("#14520e", 0.95, -0.04),
    ("#2a8414", 0.76, 0.14),
    ("#52c022", 0.76, -0.04),
    ("#96e654", 0.26, -0.16),
)
"""The strokes of a sample's hedges, from the lowest up: colour, width and drop, in cells."""
SAMPLE_MARGIN = 0.7
"""The room round a sample's outer hedges, from their middle, in cells."""

ChooseOptions = Callable[[set[str]], object]
"""A callback that is given all the options that are on after a choice."""


def add_shape_row(form: Form, chosen: set[str], choose: ChooseOptions) -> None:
    """Add a tile for the plain rectangle and one for each shape. Only one can be on."""
    current = next((name for name in SHAPES if name in chosen), "")
    other_options = chosen.difference(SHAPES)
    shapes = ["", *SHAPES]
    cells = columns(form.control_row(height=SHAPE_TILE_HEIGHT), len(shapes), SHAPE_GAP)
    for cell, shape in zip(cells, shapes, strict=True):
        press = partial(choose, other_options | {shape} if shape else other_options)
        place_shape_tile(form.page, cell, [shape], shape_name(shape), shape == current, press)


def shape_name(shape: str) -> str:
    """A shape's name in the player's language. The empty shape is the plain rectangle."""
    return _(SHAPES[shape]) if shape else _("Rectangle")


def place_shape_tile(
    page: Page, cell: Box, shapes: Sequence[str], name: str, is_on: bool, press: Callback
) -> None:
    """Put a tile that shows one shape, or four in a square. Its `name` is its tooltip."""
    room = place_tile(page, cell, "", is_on, press)
    side = min(room.size) - 4
    across = math.isqrt(len(shapes))
    places = table(box_at(room.center, side, side), across, across, 1)
    tint = page.palette.accent if is_on else WHITE
    for place, shape in zip(places, shapes, strict=True):
        pixels = page.px(place.width)
        page.image(art.silhouette(shape, (pixels, pixels * 9 // 10)), place.center, tint=tint)
    page.add_hidden_label(name, cell.center)
    if cell.collidepoint(page.pointer):
        page.set_tooltip(name, cell)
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
    """Put a picture of a maze with that many rooms in the box, as large as fits."""
    picture = Box(0, 0, *(2 * (side + SAMPLE_MARGIN) for side in rooms)).fit(box)
    page.image(_sample(code, page.rect(picture).size), box.center)


@cached_art
def _sample(code: str, size: Size) -> pygame.Surface:
    """Draw the walls that a code deals as plump hedges."""
    grid = catalog.open_game(code).deal()[0].grid
    walls = [cell for row in grid.rows() for cell in row if grid.is_solid(cell)]
    path = "".join(
        f"M{x} {y}l{dx} {dy}"
        for x, y in walls
        for dx, dy in ((1, 0), (0, 1))
        if grid.is_solid((x + dx, y + dy))
    )
    width, height = grid.width - 1, grid.height - 1
    body = svg.box(0, 0, width, height, 0, SAMPLE_FLOOR)
    for colour, line, drop in HEDGE_LAYERS:
        body += svg.stroke(path, colour, line, f'transform="translate(0 {drop})"')
    margin = SAMPLE_MARGIN
    return svg.render(body, size, f"{-margin} {-margin} {width + 2 * margin} {height + 2 * margin}")
