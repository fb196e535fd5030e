"""Rows of options, laid out downward."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from scenes.ui import selectors, text, widgets
from scenes.ui.layout import GAP, columns, cut_left, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

T = TypeVar("T")
ROW_HEIGHT = 44
"""The usual height of a row."""
PADDING = 20
"""The room between a form and the edge of its panel."""
STEP_BUTTON_WIDTH = 44
SLIDER_LABEL_SHARE = 0.3
MOST_ROW_SHRINKING = 0.3
"""The greatest share of its height that a row gives up so that its form fits."""


class Form:
    """Lays out rows of options on a page, from the top of a box downward.

    Each call takes the next row, so a screen lists its options and works out no positions:

        def add_rows(form: Form) -> None:
            form.choice("Theme", {"day": "Day", "dusk": "Dusk"}, self.theme, self.set_theme)
            form.commands("", [switch("Sound", self.has_sound, self.toggle_sound)])

        form_panel(page, page.stage, add_rows)

    Like its page, a form is made afresh at each layout, and keeps no values. The screen passes
    in the current value of each option, and a function to call with a new one.
    """

    def __init__(self, page: Page, box: Box, row_scale: float = 1) -> None:
        """Each row gets `row_scale` times the height that it asks for."""
        self.page = page
        self.rest = box.copy()
        """The part of the box that is below the rows so far."""
        self.rows_height = 0.0
        """The height of the rows so far, without their labels and gaps."""
        self._row_scale = row_scale

    def row(self, label: str = "", height: float = ROW_HEIGHT) -> Box:
        """Take the next row, under a label if one is given. Returns its empty box."""
        if label:
            line = cut_top(self.rest, 18, 3)
            self.page.text(label, line.midleft, text.SMALL, self.page.palette.muted, anchor=LEFT)
        height *= self._row_scale
        self.rows_height += height
        return cut_top(self.rest, height)

    def halves(self, label: str = "") -> list[Box]:
        """Take two empty boxes: side by side, or on a narrow page one above the other."""
        if self.page.is_narrow:
            return [self.row(label), self.row()]
        return columns(self.row(label), 2)

    def note(self, message: str, height: float = 20) -> None:
        """Add a row of small, wrapped text."""
        self.page.paragraph(message, self.row(height=height), anchor=LEFT)

    def commands(self, label: str, commands: Sequence[Command], height: float = ROW_HEIGHT) -> None:
        """Add a row with a button for each command. On a narrow page, labelled ones go in twos.

        A command that has `is_on` is a switch, and on a narrow page has a row to itself.
        """
        per_row = len(commands)
        if self.page.is_narrow and all(command.label for command in commands):
            has_switch = any(command.is_on is not None for command in commands)
            per_row = 1 if has_switch else 2
        for first in range(0, len(commands), per_row):
            in_row = commands[first : first + per_row]
            row = self.row(label if first == 0 else "", height)
            for box, command in zip(columns(row, len(in_row)), in_row, strict=True):
                widgets.button(self.page, box, command)

    def choice(
        self, label: str, names: Mapping[T, str], current: T, pick: Callable[[T], object]
    ) -> None:
        """Add a row of segments, one for each value in `names`. Pressing one calls `pick`."""
        selectors.segments(self.page, self.row(label), names, current, pick)

    def slider(
        self, label: str, value: T, values: Sequence[T], pick: Callable[[T], object]
    ) -> None:
        """Add a row with a label and a slider, which calls `pick` with one of `values`."""
        row = self.row()
        name = cut_left(row, row.width * SLIDER_LABEL_SHARE)
        self.page.text(label, name.midleft, anchor=LEFT, width=name.width)
        selectors.slider(self.page, row, value, values, pick)

    def stepper(
        self, box: Box, label: str, value: int, values: Sequence[int], pick: Callable[[int], object]
    ) -> None:
        """Fill a box with a label between a minus and a plus button.

        They call `pick` with the next lower or higher of `values`, or with `value` at either end.
        """
        lower = max((other for other in values if other < value), default=value)
        higher = min((other for other in values if other > value), default=value)
        self.page.fill(box)
        self.page.text(label, box.center, text.SMALL, width=box.width - 2 * STEP_BUTTON_WIDTH - 4)
        minus = Box(box.x, box.y, STEP_BUTTON_WIDTH, box.height)
        plus = Box(box.right - STEP_BUTTON_WIDTH, box.y, STEP_BUTTON_WIDTH, box.height)
        widgets.button(self.page, minus, Command("", partial(pick, lower), "minus"))
        widgets.button(self.page, plus, Command("", partial(pick, higher), "plus"))

    def size(
        self,
        presets: Mapping[Size, str],
        sides: Sequence[int],
        current: Size,
        pick: Callable[[Size], object],
        label: str = "",
    ) -> None:
        """Add rows that choose a board's size: named presets, then steppers for width and height.

        `sides` are the lengths that a side may have.
        """
        names = {size: f"{name} {size[0]}×{size[1]}" for size, name in presets.items()}
        self.choice(label or _("Size"), names, current, pick)
        width, height = current
        left, right = columns(self.row(), 2)
        self.stepper(left, _("Width {}").format(width), width, sides, lambda n: pick((n, height)))
        self.stepper(
            right, _("Height {}").format(height), height, sides, lambda n: pick((width, n))
        )


def switch(label: str, on: bool, flip: Callable[[], object], description: str = "") -> Command:
    """A command that is shown as a switch. Pressing it calls `flip`."""
    return Command(label, flip, description=description, is_on=on)


def form_panel(
    page: Page, room: Box, add_rows: Callable[[Form], object], at_top: bool = False
) -> None:
    """Put a form on a panel that is just tall enough for it, in the room's middle or at its top.

    `add_rows` is called twice: on a blank page to measure the form, and then on this one. If the
    form is too tall for a page that does not scroll, its rows are made lower.
    """
    inner = room.inflate(-2 * PADDING, 0)
    measured = Form(page.blank(), inner)
    add_rows(measured)
    excess = measured.rest.y - GAP - inner.bottom
    saved = 0.0
    if excess > 0 and not page.is_enlarged:
        saved = min(excess + PADDING, measured.rows_height * MOST_ROW_SHRINKING)
    inner.inflate_ip(0, excess - saved)
    if at_top:
        inner.top = room.top + PADDING
    page.panel(inner.inflate(2 * PADDING, 2 * PADDING))
    add_rows(Form(page, inner, row_scale=1 - saved / measured.rows_height if saved else 1))
