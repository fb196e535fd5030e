"""The parts that hold a value: a switch, a slider, and segments of which one is chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect as Box

from scenes.devices.events import Point
from scenes.ui import shapes, text
from scenes.ui.colours import WHITE, lighter, mix, richer
from scenes.ui.layout import box_at, columns, cut_left, cut_right
from scenes.ui.page import LEFT, Callback, Page, Sliding

T = TypeVar("T")
SWITCH = (78, 38)
"""The width and height of a switch's track, where there is room."""
TRACK_SHARE = 0.3
"""The most of a switch's width that its track takes."""
KNOB = 36
SLIDER_HEIGHT = 24
CHOSEN = "#ffb514"
"""The colour of the segment or the tile that is chosen."""
SEGMENT_FILL = 0.72
"""The most of a segment's width that the longest name takes, unless it would be too small."""
EMBLEM_SIDE = 52
PLATE_MARGIN = 8
"""The room between a plate's edge and what lies on it."""
LONG_SWITCH = 480
"""A switch that is at least this wide has its description beside its label, and not under it."""


def place_plate(page: Page, box: Box, is_hovered: bool = False) -> None:
    """Put the ground of an option's row, in a pale tint of the world's colour."""
    if page.look.high_contrast:
        colour = page.palette.button if is_hovered else page.palette.well
    else:
        colour = lighter(page.palette.button, 0.7 if is_hovered else 0.8)
    page.fill(box, colour, 16)


def place_emblem(page: Page, row: Box, emblem: str) -> None:
    """Put a sprite at the start of a row, which shrinks in place to make room for it."""
    side = min(EMBLEM_SIDE, row.height)
    page.sprite(emblem, cut_left(row, side).center, side)


def place_groove(page: Page, box: Box) -> None:
    """Put the dark groove in which a knob or a chosen segment lies."""
    palette = page.palette
    colour = mix(palette.floor, richer(palette.button, 0.5), 0.55)
    page.fill(box, palette.track if page.look.high_contrast else colour, box.height * 0.46)


def place_knob(page: Page, at: Point, side: float = KNOB) -> None:
    page.image(shapes.knob(page.px(side)), at)


def switch(
    page: Page,
    box: Box,
    label: str,
    is_on: bool,
    flip: Callback,
    description: str = "",
    emblem: str = "",
) -> None:
    """Put a label in the box, with a switch on its right. All of the box can be pressed."""
    palette = page.palette
    place_plate(page, box, page.add_hotspot(box, flip))
    room = box.inflate(-2 * PLATE_MARGIN, 0)
    width, height = SWITCH
    scale = min(1, (box.height - PLATE_MARGIN) / height, box.width * TRACK_SHARE / width)
    track = box_at(cut_right(room, width * scale).center, width * scale, height * scale)
    _place_track(page, track, is_on)
    if emblem:
        place_emblem(page, room, emblem)
    else:
        cut_left(room, PLATE_MARGIN / 2, 0)

    x, y = room.midleft
    size = min(text.LARGE, box.height * 0.45)
    if description and box.width >= LONG_SWITCH:
        aside = cut_right(room, text.width_of(description, text.BODY))
        page.text(description, aside.center, text.BODY, palette.muted)
    elif description:
        page.text(description, (x, y + 11), text.TINY, palette.muted, anchor=LEFT, width=room.width)
        y -= 8
        size = text.BODY
    page.text(label, (x, y), size, anchor=LEFT, width=room.width)


def _place_track(page: Page, track: Box, is_on: bool) -> None:
    """Put a switch's track, which is green and ticked while it is on, and its knob."""
    ends = track.inflate(-track.height, 0)
    place_groove(page, track)
    if is_on:
        page.bar(track.inflate(-4, -4), 1, page.palette.main)
        page.icon("check", ends.move(3, 0).midleft, track.height / 2)
    place_knob(page, ends.midright if is_on else ends.midleft, track.height)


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
    place_groove(page, track.inflate(KNOB, 0))
    filled = track.move_to(width=track.width * index / last)
    colour = page.palette.accent if page.look.high_contrast else page.palette.main
    page.bar(track.inflate(KNOB - 4, -4), index / last, colour)
    place_knob(page, filled.midright, KNOB + 4)


def segments(
    page: Page, box: Box, names: Mapping[T, str], current: T, pick: Callable[[T], object]
) -> None:
    """Put the names side by side in one groove, with the current one raised.

    Pressing one calls `pick` with its value. They serve as a screen's tabs too.
    """
    place_groove(page, box)
    size = min(text.LARGE + 1, box.height * 0.45)
    widest = max(text.width_of(name, size) for name in names.values())
    size = max(text.SMALL, size * min(1, SEGMENT_FILL * box.width / len(names) / widest))
    colour = page.palette.chosen if page.look.high_contrast else CHOSEN
    for cell, (value, name) in zip(columns(box, len(names), 0), names.items(), strict=True):
        is_hovered = page.add_hotspot(cell, partial(pick, value))
        room = cell.width - 12
        if value == current:
            face = cell.inflate(-4, -4)
            edge = page.palette.accent if page.look.high_contrast else shapes.GOLD_EDGE
            art = shapes.button_face(page.rect(face).size, colour, page.px(3), edge)
            page.image(art, face.center)
            page.text(name, cell.move(0, -1).center, size, width=room)
        else:
            page.text(name, cell.center, size, CHOSEN if is_hovered else WHITE, width=room)
