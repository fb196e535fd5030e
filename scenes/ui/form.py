"""Rows of options, laid out downward."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_top
from scenes.ui.widgets import Command

T = TypeVar("T")
ROW, PADDING = 40, 18


class Form:
    def __init__(self, page: Page, box: Box) -> None:
        self.page, self.rest = page, box.copy()

    def row(self, label: str = "", height: float = ROW) -> Box:
        if label:
            self.rest.y += 3
            line = cut_top(self.rest, 20, 3)
            self.page.text(label, line.midleft, theme.SMALL, theme.colours.muted, anchor="midleft")
        return cut_top(self.rest, height)

    def note(self, words: str, height: float = 20) -> None:
        self.page.paragraph(words, self.row(height=height), anchor="midleft")

    def commands(self, label: str, commands: Sequence[Command]) -> None:
        for box, command in zip(columns(self.row(label), len(commands)), commands, strict=True):
            widgets.button(self.page, box, command)

    def choice(
        self, label: str, names: Mapping[T, str], current: T, pick: Callable[[T], object]
    ) -> None:
        self.commands(
            label,
            [Command(name, partial(pick, v), lit=v == current) for v, name in names.items()],
        )

    def stepper(
        self, box: Box, label: str, value: int, values: Sequence[int], pick: Callable[[int], object]
    ) -> None:
        """`label` has {} where the value goes."""
        less = max((v for v in values if v < value), default=value)
        more = min((v for v in values if v > value), default=value)
        self.page.fill(box)
        self.page.text(label.format(value), box.center, theme.SMALL, width=box.width - 92)
        for x, icon, target in (box.x, "minus", less), (box.right - 44, "plus", more):
            step = Command("", partial(pick, target), icon)
            widgets.button(self.page, Box(x, box.y, 44, box.height), step)

    def size(
        self,
        presets: Mapping[Size, str],
        custom: Size,
        sides: Sequence[int],
        current: Size,
        pick: Callable[[Size], object],
    ) -> None:
        """Named sizes, then Custom, above a stepper for each side."""
        names = {size: f"{name} {size[0]}×{size[1]}" for size, name in presets.items()}
        names[custom if current in presets else current] = _("Custom")
        self.choice(_("Size"), names, current, pick)
        (width, height), (left, right) = current, columns(self.row(), 2)
        self.stepper(left, _("Width {}"), width, sides, lambda value: pick((value, height)))
        self.stepper(right, _("Height {}"), height, sides, lambda value: pick((width, value)))


def switch(label: str, on: bool, flip: Callable[[], object]) -> Command:
    return Command(label, flip, "ticked" if on else "unticked", lit=on)


def form_panel(page: Page, room: Box, fill: Callable[[Form], object]) -> Box:
    """A panel just tall enough for its form, centred in the room."""
    spots, inner = len(page.spots), room.inflate(-2 * PADDING, 0)
    page.surface.set_clip((0, 0, 0, 0))  # a first pass, unseen, measures it
    fill(measured := Form(page, inner))
    page.surface.set_clip(None)
    del page.spots[spots:]
    inner.inflate_ip(0, measured.rest.y - theme.GAP - inner.bottom)
    panel = inner.inflate(2 * PADDING, 2 * PADDING)
    page.panel(panel)
    fill(Form(page, inner))
    return panel
