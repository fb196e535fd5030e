"""Showing a long list a few items at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from game.core.language import _
from scenes.ui import selectors, shapes, widgets
from scenes.ui.colours import WHITE
from scenes.ui.layout import GAP, box_at, cut_left, cut_right, spread
from scenes.ui.page import Page
from scenes.ui.widgets import Command

T = TypeVar("T")
MOST_DOTS = 9
DOT_SIDE = 11
DOT_PITCH = 22


class Pager:
    """Which part of a long list is shown, with the buttons that turn to the others.

    A screen keeps one for each list. Each part is called a leaf, since a page is a whole screen.
    """

    def __init__(self, index: int = 0) -> None:
        self.index = index
        """The index of an item on the open leaf. A leaf's length may change with the window."""

    def turn_to(self, index: int) -> None:
        """Open the leaf that holds the item with this index."""
        self.index = max(0, index)

    def lay_out(self, page: Page, box: Box, items: Sequence[T], per_leaf: int) -> Sequence[T]:
        """Put the buttons in the box, if there are several leaves. Returns the open one's items."""
        self.turn_to(min(self.index, len(items) - 1))
        leaf = self.index // per_leaf
        leaf_count = math.ceil(len(items) / per_leaf)
        if leaf_count > 1:
            between = (min(leaf_count, MOST_DOTS) + 1) * DOT_PITCH
            box = box_at(box.center, min(box.width, between + 2 * (box.height + GAP)), box.height)
            turns = (
                (cut_left(box, box.height), _("Previous page"), "back", -1),
                (cut_right(box, box.height), _("Next page"), "forward", 1),
            )
            for place, label, icon, step in turns:
                turn = partial(self.turn_to, (leaf + step) % leaf_count * per_leaf)
                widgets.round_button(page, place.center, place.height, Command(label, turn, icon))
            _place_position(page, box, leaf, leaf_count)
        return items[leaf * per_leaf : (leaf + 1) * per_leaf]


def _place_position(page: Page, box: Box, leaf: int, leaf_count: int) -> None:
    """Show which leaf is open: as a row of dots, or by its number if those would not fit."""
    selectors.place_groove(page, box.inflate(0, -box.height / 3))
    if leaf_count > min(MOST_DOTS, box.width / DOT_PITCH):
        page.text(f"{leaf + 1}/{leaf_count}", box.center, colour=WHITE, width=box.width)
        return
    for index, x in enumerate(spread(box.centerx, leaf_count, DOT_PITCH)):
        if index == leaf:
            page.image(shapes.medal(page.px(DOT_PITCH), selectors.CHOSEN), (x, box.centery))
        else:
            page.fill(box_at((x, box.centery), DOT_SIDE, DOT_SIDE), WHITE)
