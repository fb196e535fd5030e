"""Rows of picture tiles, to choose a maze's shape and tricks."""

from collections.abc import Callable
from functools import partial

from pygame import FRect as Box

from game.core.language import N_, _
from scenes.puzzles.maze import art
from scenes.puzzles.maze.tricks import TRICKS
from scenes.ui import text
from scenes.ui.colours import GOLD, INK, WHITE
from scenes.ui.form import Form
from scenes.ui.layout import box_at, columns
from scenes.ui.page import Callback, Page

SHAPES = {
    "heart": N_("Heart"),
    "star": N_("Star"),
    "fish": N_("Fish"),
    "cat": N_("Cat"),
    "tree": N_("Tree"),
    "round": N_("Round"),
}

ChooseOptions = Callable[[set[str]], object]
"""A callback that is given all the options that are on after a choice."""


def add_shape_row(form: Form, chosen: set[str], choose: ChooseOptions) -> None:
    """Add a tile for the plain rectangle and one for each shape. Only one can be on."""
    page = form.page
    current = next((name for name in SHAPES if name in chosen), None)
    other_options = chosen.difference(SHAPES)
    shapes = [None, *SHAPES]
    for box, shape in zip(columns(form.row(_("Shape"), 46), len(shapes)), shapes, strict=True):
        options = other_options | {shape} if shape else other_options
        add_tile(page, box, shape == current, partial(choose, options))
        silhouette = art.silhouette(shape, (page.px(38), page.px(34)))
        page.image(silhouette, box.center, tint=page.palette.accent)


def add_trick_row(
    form: Form, chosen: set[str], choose: ChooseOptions, with_gems: bool = False
) -> None:
    """Add a tile for each trick, and perhaps one for gems. Each switches on and off by itself."""
    page = form.page
    tiles = [(name, trick.picture, trick.title) for name, trick in TRICKS.items()]
    if with_gems:
        tiles.append(("gems", art.GEM_PICTURE, N_("Gems")))
    boxes = columns(form.row(_("Tricks"), 58), len(tiles))
    for box, (name, picture, title) in zip(boxes, tiles, strict=True):
        add_tile(page, box, name in chosen, partial(choose, chosen ^ {name}))
        page.sprite(picture, (box.centerx, box.y + 21), 36)
        page.text(_(title), (box.centerx, box.bottom - 11), text.TINY, width=box.width - 8)


def add_tile(page: Page, box: Box, is_on: bool, press: Callback) -> None:
    """Add a blank tile that can be pressed, with a gold outline and a tick if it is on."""
    is_hovered = page.add_hotspot(box, press)
    page.fill(box)
    if is_on or is_hovered:
        page.outline(box.inflate(6, 6), GOLD if is_on else WHITE, 12)
    if is_on:
        badge = box_at((box.right - 6, box.y + 6), 22, 22)
        page.fill(badge, GOLD, 11)
        page.icon("check", badge.center, 17, INK)
