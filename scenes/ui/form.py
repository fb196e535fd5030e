"""Rows of options, laid out downward."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from scenes.ui import text, widgets
from scenes.ui.layout import GAP, columns, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

T = TypeVar("T")
ROW, PADDING = 40, 16


class Form:
    def __init__(self, page: Page, box: Box) -> None:
        self.page, self.rest = page, box.copy()

    def row(self, label: str = "", height: float = ROW) -> Box:
        if label:
            line = cut_top(self.rest, 18, 3)
            self.page.text(label, line.midleft, text.SMALL, self.page.palette.accent, anchor=LEFT)
        return cut_top(self.rest, height)

    def halves(self, label: str = "") -> list[Box]:
        """Side by side, or on a narrow page one above the other."""
        return [self.row(label), self.row()] if self.page.narrow else columns(self.row(label), 2)

    def note(self, words: str, height: float = 20) -> None:
        self.page.paragraph(words, self.row(height=height), anchor=LEFT)

    def commands(self, label: str, commands: Sequence[Command], height: float = ROW) -> None:
        across = 2 if self.page.narrow and all(c.label for c in commands) else len(commands)
        for first in range(0, len(commands), across):
            line = commands[first : first + across]
            boxes = columns(self.row("" if first else label, height), len(line))
            for box, command in zip(boxes, line, strict=True):
                widgets.button(self.page, box, command)

    def choice(
        self, label: str, names: Mapping[T, str], current: T, pick: Callable[[T], object]
    ) -> None:
        commands = [
            Command(
                name,
                partial(pick, value),
                "check" if value == current else None,
                lit=value == current,
            )
            for value, name in names.items()
        ]
        self.commands(label, commands)

    def stepper(
        self, box: Box, words: str, value: int, values: Sequence[int], pick: Callable[[int], object]
    ) -> None:
        less = max((v for v in values if v < value), default=value)
        more = min((v for v in values if v > value), default=value)
        self.page.fill(box)
        self.page.text(words, box.center, text.SMALL, width=box.width - 92)
        for x, icon, target in (box.x, "minus", less), (box.right - 44, "plus", more):
            step = Command("", partial(pick, target), icon)
            widgets.button(self.page, Box(x, box.y, 44, box.height), step)

    def size(
        self,
        presets: Mapping[Size, str],
        sides: Sequence[int],
        current: Size,
        pick: Callable[[Size], object],
        label: str = "",
    ) -> None:
        """Named sizes, above a stepper for each side."""
        names = {size: f"{name} {size[0]}×{size[1]}" for size, name in presets.items()}
        self.choice(label or _("Size"), names, current, pick)
        (width, height), (left, right) = current, columns(self.row(), 2)
        self.stepper(left, _("Width {}").format(width), width, sides, lambda n: pick((n, height)))
        self.stepper(
            right, _("Height {}").format(height), height, sides, lambda n: pick((width, n))
        )


def switch(label: str, on: bool, flip: Callable[[], object], about: str = "") -> Command:
    return Command(label, flip, "ticked" if on else "unticked", lit=on, about=about)


def form_panel(page: Page, room: Box, fill: Callable[[Form], object], at_top: bool = False) -> None:
    """A panel just tall enough for its form, centred in the room."""
    inner = room.inflate(-2 * PADDING, 0)
    fill(measured := Form(page.blank(), inner))
    inner.inflate_ip(0, measured.rest.y - GAP - inner.bottom)
    inner.top = room.top + PADDING if at_top else inner.top
    page.panel(inner.inflate(2 * PADDING, 2 * PADDING))
    fill(Form(page, inner))
