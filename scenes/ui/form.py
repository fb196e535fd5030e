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
from scenes.ui.colours import WHITE
from scenes.ui.layout import box_at, columns, cut_left, cut_right, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.selectors import PLATE_MARGIN
from scenes.ui.titled import PADDING, PlaceHeader
from scenes.ui.widgets import Command

T = TypeVar("T")
AddRows = Callable[["Form"], object]
ROW_HEIGHT = 56
"""The usual height of a row."""
ROW_GAP = 10
SEGMENTS_HEIGHT = 46
TILE_HEIGHT = 124
LABEL_HEIGHT = 40
LABEL_WIDTH = 172
WIDE_FORM = 520
"""A form that is at least this wide has its labels beside their rows, and not above them."""
STEP_BUTTON_SIDE = 50
ROW_SCALES = (0.6, 1.4)
"""The least and the greatest share of its height that a row has, so that its form fits."""


class Form:
    """Lays out rows of options on a page, from the top of a box downward.

    Each call takes the next row, so a screen lists its options and works out no positions:

        def add_rows(form: Form) -> None:
            form.choice("Speed", {"slow": "Slow", "fast": "Fast"}, self.speed, self.set_speed)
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

    def row(self, height: float = ROW_HEIGHT) -> Box:
        """Take the next row. Returns its empty box."""
        height *= self._row_scale
        self.rows_height += height
        return cut_top(self.rest, height, ROW_GAP)

    def control_row(self, label: str = "", emblem: str = "", height: float = ROW_HEIGHT) -> Box:
        """Take a row for a control, which stays as tall as it asks to be when the rows grow.

        With a label, the row is a plate, and the control is beside the label or under it.
        """
        row = self._labelled_row(label, emblem) if label else self.row(height)
        return box_at(row.center, row.width, min(row.height, height))

    def _labelled_row(self, label: str, emblem: str) -> Box:
        is_wide = self.rest.width >= WIDE_FORM
        plate = self.row(ROW_HEIGHT if is_wide else ROW_HEIGHT + LABEL_HEIGHT)
        selectors.place_plate(self.page, plate)
        room = plate.inflate(-2 * PLATE_MARGIN, 0)
        if is_wide:
            words = cut_left(room, LABEL_WIDTH)
        else:
            words = cut_top(room, LABEL_HEIGHT, 0).move(0, PLATE_MARGIN / 2)
        if emblem:
            selectors.place_emblem(self.page, words, emblem)
        self.page.text(label, words.midleft, text.LARGE, anchor=LEFT, width=words.width)
        return room.inflate(0, -PLATE_MARGIN)

    def cells(self, count: int, across: int, height: float) -> list[Box]:
        """Take `count` empty boxes, in as many rows as it needs with `across` in each."""
        cells = []
        for _line in range(math.ceil(count / across)):
            cells += columns(self.row(height), across, ROW_GAP)
        return cells[:count]

    def pair(self) -> list[Box]:
        """Take two empty boxes: side by side, or on a narrow page one above the other."""
        if self.page.is_narrow:
            return [self.row(), self.row()]
        return columns(self.row(), 2, ROW_GAP)

    def note(self, message: str, height: float = 26) -> None:
        """Add a row of wrapped text."""
        self.page.paragraph(message, self.control_row(height=height), text.BODY + 2)

    def commands(self, label: str, commands: Sequence[Command], emblem: str = "") -> None:
        """Add a row with a button for each command. On a narrow page, labelled ones go in twos.

        A command that has `is_on` is a switch, and on a narrow page has a row to itself.
        """
        per_row = len(commands)
        if self.page.is_narrow and all(command.label for command in commands):
            has_switch = any(command.is_on is not None for command in commands)
            per_row = 1 if has_switch else 2
        for first in range(0, len(commands), per_row):
            in_row = commands[first : first + per_row]
            row = self.control_row(label if first == 0 else "", emblem)
            for box, command in zip(columns(row, len(in_row), ROW_GAP), in_row, strict=True):
                widgets.button(self.page, box, command)

    def switch(self, command: Command, emblem: str, box: Box | None = None) -> None:
        """Add a row with an emblem and a switch, or put them in a box that was taken before."""
        is_on = bool(command.is_on)
        box = box or self.row()
        selectors.switch(
            self.page, box, command.label, is_on, command.run, command.description, emblem
        )

    def choice(
        self,
        label: str,
        names: Mapping[T, str],
        current: T,
        pick: Callable[[T], object],
        emblem: str = "",
    ) -> None:
        """Add a row of segments, one for each value in `names`. Pressing one calls `pick`."""
        selectors.segments(
            self.page, self.control_row(label, emblem, SEGMENTS_HEIGHT), names, current, pick
        )

    def slider(
        self,
        label: str,
        value: T,
        values: Sequence[T],
        pick: Callable[[T], object],
        emblem: str = "",
    ) -> None:
        """Add a row with a label and a slider, which calls `pick` with one of `values`."""
        selectors.slider(self.page, self.control_row(label, emblem), value, values, pick)

    def tiles(self, cards: Sequence[Card], across: int, height: float = TILE_HEIGHT) -> None:
        """Add a picture tile for each card. Those that are `done` are lit and ticked."""
        for cell, card in zip(self.cells(len(cards), across, height), cards, strict=True):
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
        selectors.place_groove(self.page, room.inflate(-side / 4, -side / 6))
        minus = cut_left(room, side, 4).center
        plus = cut_right(room, side, 4).center
        size = text.HEADING if label.isdigit() else text.BODY + 1
        self.page.text(label, room.center, size, WHITE, width=room.width - 4)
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

    def header(self, tabs: Mapping[str, AddRows]) -> PlaceHeader | None:
        """The header of a menu's panel that shows the tabs' titles, or None if there is one tab."""
        if len(tabs) == 1:
            return None
        titles = dict(enumerate(tabs))
        index = min(self.index, len(tabs) - 1)
        return partial(selectors.segments, names=titles, current=index, pick=self.open)

    def rows(self, tabs: Mapping[str, AddRows]) -> AddRows:
        """The function that adds the open tab's rows."""
        return list(tabs.values())[min(self.index, len(tabs) - 1)]


def switch(label: str, on: bool, flip: Callable[[], object], description: str = "") -> Command:
    """A command that is shown as a switch. Pressing it calls `flip`."""
    return Command(label, flip, description=description, is_on=on)


def fit_rows(page: Page, room: Box, add_rows: AddRows, may_grow: bool) -> tuple[float, float]:
    """The scale of rows that best fits a form to the room, and the form's height at that scale.

    `add_rows` is called on a blank page. On a page that scrolls, rows are never made lower.
    """
    measured = Form(page.blank(), room)
    add_rows(measured)
    height = measured.rest.y - ROW_GAP - room.top
    least, most = ROW_SCALES
    if page.is_enlarged:
        least = 1
    if not may_grow:
        most = 1
    row_scale = min(most, max(least, 1 + (room.height - height) / measured.rows_height))
    return row_scale, height + (row_scale - 1) * measured.rows_height


def form_panel(page: Page, room: Box, add_rows: AddRows) -> None:
    """Put a form in the room's middle, on a plain panel that is just tall enough for it."""
    inside = room.inflate(-2 * PADDING, -2 * PADDING)
    row_scale, height = fit_rows(page, inside, add_rows, may_grow=False)
    inside.inflate_ip(0, height - inside.height)
    page.panel(inside.inflate(2 * PADDING, 2 * PADDING))
    add_rows(Form(page, inside, row_scale))
