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

Change = Callable[[set[str]], object]
"""Is given all the options that are now on."""


def shapes(form: Form, on: set[str], change: Change) -> None:
    page, names, chosen = form.page, [None, *SHAPES], next(iter(on & SHAPES.keys()), None)
    for box, shape in zip(columns(form.row(_("Shape"), 46), len(names)), names, strict=True):
        tile(page, box, shape == chosen, partial(change, on - SHAPES.keys() | {shape or ""} - {""}))
        silhouette = art.silhouette(shape, (page.px(38), page.px(34)))
        page.image(silhouette, box.center, tint=page.palette.accent)


def tricks(form: Form, on: set[str], change: Change, with_gems: bool = False) -> None:
    page, shown = form.page, [(name, trick.picture, trick.title) for name, trick in TRICKS.items()]
    shown += [("gems", art.JEWEL, N_("Gems"))] * with_gems
    boxes = columns(form.row(_("Tricks"), 58), len(shown))
    for box, (name, picture, title) in zip(boxes, shown, strict=True):
        tile(page, box, name in on, partial(change, on ^ {name}))
        page.sprite(picture, (box.centerx, box.y + 21), 36)
        page.text(_(title), (box.centerx, box.bottom - 11), text.TINY, width=box.width - 8)


def tile(page: Page, box: Box, is_on: bool, press: Callback) -> None:
    hovered = page.spot(box, press)
    page.fill(box)
    if is_on or hovered:
        page.outline(box.inflate(6, 6), GOLD if is_on else WHITE, 12)
    if is_on:
        page.fill(badge := box_at((box.right - 6, box.y + 6), 22, 22), GOLD, 11)
        page.icon("check", badge.center, 17, INK)
