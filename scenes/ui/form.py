"""Rows of options, laid out downward."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from scenes.ui import selectors, text, widgets
from scenes.ui.cards import Card, place_picture, place_tick, place_tile
from scenes.ui.layout import box_at, columns, cut_left, cut_right, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

T = TypeVar("T")
AddRows = Callable[["Form"], object]
ROW_HEIGHT = 52
"""The usual height of a row."""
ROW_GAP = 12
TABS_HEIGHT = 56
SEGMENTS_HEIGHT = 46
TILE_HEIGHT = 124
LABEL_HEIGHT = 22
LABEL_WIDTH = 150
WIDE_FORM = 520
"""A form that is at least this wide has its labels beside their rows, and not above them."""
ICON_SIDE = 28
PADDING = 22
"""The room between a form and the edge of its panel."""
STEP_BUTTON_SIDE = 50
ROW_SCALES = (0.7, 1.3)
"""The least and the greatest share of its height that a row has, so that its form fits."""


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

    def row(self, label: str = "", height: float = ROW_HEIGHT, icon: str = "") -> Box:
        """Take the next row, beside or under a label if one is given. Returns its empty box."""
        is_wide = self.rest.width >= WIDE_FORM
        if label and not is_wide:
            self._place_label(cut_top(self.rest, LABEL_HEIGHT, 4), label, icon, text.BODY)
        height *= self._row_scale
        self.rows_height += height
        row = cut_top(self.rest, height, ROW_GAP)
        if label and is_wide:
            self._place_label(cut_left(row, LABEL_WIDTH), label, icon, text.LARGE)
        return row

    def _place_label(self, box: Box, label: str, icon: str, size: int) -> None:
        page = self.page
        if icon:
            side = min(ICON_SIDE, box.height)
            page.icon(icon, cut_left(box, side + 4).center, side, page.palette.accent)
        page.text(label, box.midleft, size, anchor=LEFT, width=box.width)

    def control_row(self, label: str = "", icon: str = "", height: float = ROW_HEIGHT) -> Box:
        """Take a row for a control, which stays as tall as it asks to be when the rows grow."""
        row = self.row(label, icon=icon)
        return box_at(row.center, row.width, min(row.height, height))

    def cells(self, label: str, count: int, across: int, height: float) -> list[Box]:
        """Take `count` empty boxes, in as many rows as it needs with `across` in each."""
        cells = []
        for line in range(math.ceil(count / across)):
            cells += columns(self.row("" if line else label, height), across, ROW_GAP)
        return cells[:count]

    def halves(self) -> list[Box]:
        """Take two empty boxes: side by side, or on a narrow page one above the other."""
        if self.page.is_narrow:
            return [self.control_row(), self.control_row()]
        return columns(self.control_row(), 2, ROW_GAP)

    def note(self, message: str, height: float = 22) -> None:
        """Add a row of wrapped text."""
        self.page.paragraph(message, self.row(height=height), text.BODY)

    def commands(self, label: str, commands: Sequence[Command], icon: str = "") -> None:
        """Add a row with a button for each command. On a narrow page, labelled ones go in twos.

        A command that has `is_on` is a switch, and on a narrow page has a row to itself.
        """
        per_row = len(commands)
        if self.page.is_narrow and all(command.label for command in commands):
            has_switch = any(command.is_on is not None for command in commands)
            per_row = 1 if has_switch else 2
        for first in range(0, len(commands), per_row):
            in_row = commands[first : first + per_row]
            row = self.control_row(label if first == 0 else "", icon)
            for box, command in zip(columns(row, len(in_row), ROW_GAP), in_row, strict=True):
                widgets.button(self.page, box, command)

    def choice(
        self,
        label: str,
        names: Mapping[T, str],
        current: T,
        pick: Callable[[T], object],
        icon: str = "",
    ) -> None:
        """Add a row of segments, one for each value in `names`. Pressing one calls `pick`."""
        selectors.segments(
            self.page, self.control_row(label, icon, SEGMENTS_HEIGHT), names, current, pick
        )

    def slider(
        self, label: str, value: T, values: Sequence[T], pick: Callable[[T], object], icon: str = ""
    ) -> None:
        """Add a row with a label and a slider, which calls `pick` with one of `values`."""
        selectors.slider(self.page, self.control_row(label, icon), value, values, pick)

    def tiles(
        self, label: str, cards: Sequence[Card], across: int, height: float = TILE_HEIGHT
    ) -> None:
        """Add a picture tile for each card. Those that are `done` are lit and ticked."""
        for cell, card in zip(self.cells(label, len(cards), across, height), cards, strict=True):
            room = place_tile(self.page, cell, card.title, card.done, card.run)
            place_picture(self.page, card.picture, room)
            if card.done:
                place_tick(self.page, cell)
            if card.description and cell.collidepoint(self.page.pointer):
                self.page.set_tooltip(card.description, cell)

    def stepper(
        self, box: Box, label: str, value: int, values: Sequence[int], pick: Callable[[int], object]
    ) -> None:
        """Fill a box with a label between a minus and a plus button.

        They call `pick` with the next lower or higher of `values`, or with `value` at either end.
        """
        lower = max((other for other in values if other < value), default=value)
        higher = min((other for other in values if other > value), default=value)
        side = min(STEP_BUTTON_SIDE, box.height)
        room = box_at(box.center, box.width, side)
        self.page.fill(room, radius=side / 2)
        minus = cut_left(room, side, 4).center
        plus = cut_right(room, side, 4).center
        self.page.text(label, room.center, text.LARGE, width=room.width)
        less = Command(_("Decrease"), partial(pick, lower), "minus")
        widgets.round_button(self.page, minus, side, less)
        more = Command(_("Increase"), partial(pick, higher), "plus")
        widgets.round_button(self.page, plus, side, more)

    def size(
        self,
        presets: Mapping[Size, str],
        sides: Sequence[int],
        current: Size,
        pick: Callable[[Size], object],
    ) -> None:
        """Add rows that choose a board's size: named presets, then steppers for width and height.

        `sides` are the lengths that a side may have.
        """
        self.choice("", presets, current, pick)
        width, height = current
        left, right = columns(self.row(), 2, ROW_GAP)
        self.stepper(left, _("Width {}").format(width), width, sides, lambda n: pick((n, height)))
        self.stepper(
            right, _("Height {}").format(height), height, sides, lambda n: pick((width, n))
        )


class Tabs:
    """Which of a form's tabs is open. A screen keeps one, to show a few of its rows at a time."""

    def __init__(self) -> None:
        self.index = 0

    def open(self, index: int) -> None:
        self.index = index

    def add_to(self, form: Form, tabs: Mapping[str, AddRows]) -> None:
        """Add the tabs by their titles, unless there is only one, and then the open tab's rows."""
        index = min(self.index, len(tabs) - 1)
        if len(tabs) > 1:
            row = cut_top(form.rest, TABS_HEIGHT, PADDING)
            selectors.segments(form.page, row, dict(enumerate(tabs)), index, self.open)
        list(tabs.values())[index](form)


def switch(label: str, on: bool, flip: Callable[[], object], description: str = "") -> Command:
    """A command that is shown as a switch. Pressing it calls `flip`."""
    return Command(label, flip, description=description, is_on=on)


def form_panel(page: Page, room: Box, add_rows: AddRows, at_top: bool = False) -> Box:
    """Put a form on a panel that is just tall enough for it, in the room's middle or at its top.

    `add_rows` is called twice: on a blank page to measure the form, and then on this one. On a
    page that does not scroll, rows are made lower if they would not fit. At the top of a wide
    page they also grow to fill the room, so that tabs have panels alike. Returns the panel.
    """
    inner = room.inflate(-2 * PADDING, -2 * PADDING)
    measured = Form(page.blank(), inner)
    add_rows(measured)
    spare = inner.bottom - (measured.rest.y - ROW_GAP)
    least, most = ROW_SCALES
    if page.is_enlarged:
        least = 1
    if page.is_portrait or not at_top:
        most = 1
    row_scale = min(most, max(least, 1 + spare / measured.rows_height))
    inner.inflate_ip(0, (row_scale - 1) * measured.rows_height - spare)
    if at_top:
        inner.top = room.top + PADDING
    panel = inner.inflate(2 * PADDING, 2 * PADDING)
    page.panel(panel)
    add_rows(Form(page, inner, row_scale))
    return panel
