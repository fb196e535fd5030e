"""Leafing through a long list."""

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
    def __init__(self, index: int = 0) -> None:
        self.index = index
        """Of an item on the open leaf, since a leaf's length may change with the window."""

    def turn_to(self, index: int) -> None:
        self.index = max(0, index)

    def lay_out(self, page: Page, box: Box, items: Sequence[T], most: int) -> Sequence[T]:
        """Its buttons. Gives the items of the open leaf."""
        self.turn_to(min(self.index, len(items) - 1))
        leaf, leaves = self.index // most, -(-len(items) // most)
        if leaves > 1:
            back, middle, forward = columns(box.inflate(min(0, 240 - box.width), 0), 3)
            for place, icon, by in (back, "back", -1), (forward, "forward", 1):
                turn = partial(self.turn_to, (leaf + by) % leaves * most)
                widgets.button(page, place, Command("", turn, icon))
            page.text(f"{leaf + 1}/{leaves}", middle.center, text.SMALL, width=middle.width)
        return items[leaf * most : (leaf + 1) * most]
