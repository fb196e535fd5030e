"""The parts that hold a value: a switch, a slider, and segments of which one is chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from scenes.devices.events import Point
from scenes.ui import shapes, text
from scenes.ui.colours import WHITE, darker, lighter
from scenes.ui.layout import box_at, columns, cut_right
from scenes.ui.page import LEFT, Callback, Page, Sliding

T = TypeVar("T")
SWITCH = (58, 32)
"""The width and height of a switch's track."""
KNOB = 30
SLIDER_HEIGHT = 14


def place_knob(page: Page, at: Point, side: float = KNOB) -> None:
    page.image(shapes.knob(page.px(side)), at)


def switch(
    page: Page, box: Box, label: str, is_on: bool, flip: Callback, description: str = ""
) -> None:
    """Put a label in the box, with a switch on its right. All of the box can be pressed."""
    palette = page.palette
    is_hovered = page.add_hotspot(box, flip)
    page.fill(box, lighter(palette.well, 0.35 if not page.look.high_contrast else 0.08))
    if is_hovered:
        page.fill(box)
    room = box.inflate(-20, 0)
    track = box_at(cut_right(room, SWITCH[0]).center, *SWITCH)
    page.fill(track, palette.main if is_on else palette.track, track.height / 2)
    left, right = ((x, track.centery) for x in (track.left + KNOB / 2, track.right - KNOB / 2))
    if is_on:
        page.icon("check", (left[0] + 2, left[1]), 15)
    place_knob(page, right if is_on else left)

    x, y = room.x + 4, room.centery
    if description:
        page.text(description, (x, y + 11), text.TINY, palette.muted, anchor=LEFT, width=room.width)
        y -= 8
    size = text.BODY if description else min(text.LARGE, box.height * 0.42)
    page.text(label, (x, y), size, anchor=LEFT, width=room.width - 4)


def slider(
    page: Page, box: Box, value: T, values: Sequence[T], pick: Callable[[T], object]
) -> None:
    """Put a slider across the box. Dragging it, or an arrow, calls `pick` with one of `values`."""
    last = len(values) - 1
    index = values.index(value)
    track = box_at(box.center, box.width - KNOB, SLIDER_HEIGHT)

    def pick_index(wanted: int) -> None:
        wanted = min(last, max(0, wanted))
        if wanted != index:
            pick(values[wanted])

    def drag_to(x: float) -> None:
        pick_index(round((x - track.left) / track.width * last))

    def step(amount: int) -> None:
        pick_index(index + amount)

    page.add_hotspot(box, partial(step, 0), sliding=Sliding(drag_to, step))
    page.fill(track.inflate(SLIDER_HEIGHT, 2), page.palette.track)
    filled = track.move_to(width=track.width * index / last)
    colour = page.palette.accent if page.look.high_contrast else page.palette.main
    page.bar(track.inflate(SLIDER_HEIGHT - 4, -2), index / last, colour)
    place_knob(page, filled.midright)


def segments(
    page: Page, box: Box, names: Mapping[T, str], current: T, pick: Callable[[T], object]
) -> None:
    """Put the names side by side in one groove, with the current one raised.

    Pressing one calls `pick` with its value. They serve as a screen's tabs too.
    """
    palette = page.palette
    page.fill(box, radius=box.height * 0.4)
    size = min(text.LARGE, max(text.SMALL, box.height * 0.4))
    for cell, (value, name) in zip(columns(box, len(names), 0), names.items(), strict=True):
        is_hovered = page.add_hotspot(cell, partial(pick, value))
        room = cell.width - 16
        if value == current:
            face = cell.inflate(-4, -4)
            rim = shapes.rim_of(palette.chosen)
            edge = palette.accent if page.look.high_contrast else rim
            art = shapes.button_face(page.rect(face).size, palette.chosen, page.px(2), edge)
            page.image(art, face.center)
            page.text(name, cell.move(0, -1).center, size, WHITE, width=room, rim=rim)
        else:
            if is_hovered:
                page.fill(cell.inflate(-4, -4), darker(palette.well, 0.06), box.height * 0.36)
            page.text(name, cell.center, size, width=room)
