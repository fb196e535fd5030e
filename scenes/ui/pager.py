"""Showing a long list a few items at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from scenes.ui import text, widgets
from scenes.ui.layout import columns
from scenes.ui.page import Page
from scenes.ui.widgets import Command

T = TypeVar("T")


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
            back, middle, forward = columns(box.inflate(min(0, 240 - box.width), 0), 3)
            for place, icon, step in (back, "back", -1), (forward, "forward", 1):
                turn = partial(self.turn_to, (leaf + step) % leaf_count * per_leaf)
                widgets.button(page, place, Command("", turn, icon))
            page.text(f"{leaf + 1}/{leaf_count}", middle.center, text.SMALL, width=middle.width)
        return items[leaf * per_leaf : (leaf + 1) * per_leaf]
