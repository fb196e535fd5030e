"""Buttons, headings and read-outs. Each is a function that puts itself on a page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.events import Point
from scenes.ui import selectors, shapes, sprites, text
from scenes.ui.colours import GREEN, RED, WHITE, lighter, mix
from scenes.ui.layout import box_at, columns, cut_left, spread
from scenes.ui.page import LEFT, PANEL_RADIUS, RIGHT, Callback, Page

BADGE = 26
BAND_LIP = 4
LIP = 5
"""The height of the edge that a button stands on, and sinks into when it is pressed."""
LOWEST_WITH_DESCRIPTION = 50
DARK_STAR = "#6a6c9c"
DISABLED_TINT = "#b8b8d0"


@dataclass
class Command:
    """Something that the player can do, with its label and the function that does it.

        Command(_("Undo"), self.undo, "undo", Action.UNDO, enabled=self.can_undo)

    One command serves every device. Passed to `button` or `round_button`, it can be clicked, or
    reached with the focus. Returned from a screen's `commands`, it also runs when a key or a
    gamepad's button for its `action` is pressed. A screen makes its commands afresh whenever it
    is asked, so `enabled` and the label are never out of date.
    """

    label: str
    run: Callback
    icon: str | None = None
    """The name of an icon in `icons.PATHS`, or of a sprite such as `emblems/gear`."""
    action: Enum | None = None
    """The action whose keys run this command, in the screen's keymap."""
    enabled: bool = True
    highlighted: bool = False
    """Whether its button is highlighted, as the main thing to do."""
    description: str = ""
    """A second, smaller line of text for its button, or for a round one's tooltip."""
    is_on: bool | None = None
    """The state of what the command flips, if it is shown as a switch and not as a button."""
    destroys: bool = False
    """Whether it cannot be undone. Its button is red."""
    badge: str = ""
    """A count for the corner of its round button."""


class Figure(NamedTuple):
    """A value to show with its label, such as the score."""

    label: str
    value: str
    urgent: bool = False
    """Whether the HUD should warn of it, as when few moves are left."""


def button(
    page: Page, box: Box, command: Command, default: bool = False, size: float | None = None
) -> None:
    """Put a button that runs the command in the box. If `default`, it starts with the focus.

    The `size` of its lettering is otherwise the largest that suits the box.
    """
    if command.is_on is not None:
        selectors.switch(page, box, command.label, command.is_on, command.run, command.description)
        return
    fill, ink, sunk = _register_button(page, box, command, default, named=True)
    rim = shapes.rim_of(fill)
    size = size or _lettering_size(box, command)
    shape = Box(box.x, box.y + sunk, box.width, box.height - sunk)
    edge = WHITE if page.look.high_contrast else rim
    page.image(
        shapes.button_face(page.rect(shape).size, fill, page.px(LIP - sunk), edge), shape.center
    )
    y = box.centery + sunk - LIP / 2
    if command.description and box.height >= LOWEST_WITH_DESCRIPTION:
        page.text(
            command.description,
            (box.centerx, y + 11),
            text.TINY,
            ink,
            width=box.width - 18,
            rim=rim,
        )
        y -= 9
        size = text.BODY + 1
    side = size * 1.25 if command.icon else 0
    gap = 6 if command.icon and command.label else 0
    room = box.width - side - 20
    width = min(room, text.width_of(command.label, size))
    left = box.centerx - (side + gap + width) / 2
    if command.icon:
        _place_icon(page, command.icon, (left + side / 2, y), side, ink, rim)
    if command.label:
        page.text(command.label, (left + side + gap + width / 2, y), size, ink, width=room, rim=rim)


def _lettering_size(box: Box, command: Command) -> float:
    """The size that suits a button's height, or a smaller one that leaves room at its ends."""
    suited = min(text.HEADING + 2, box.height * 0.42)
    width_at_size_1 = text.width_of(command.label, 1) + (1.55 if command.icon else 0)
    fitting = (box.width - box.height * 0.6) / max(1, width_at_size_1)
    return max(text.SMALL, min(suited, fitting))


def buttons(page: Page, boxes: Sequence[Box], commands: Sequence[Command]) -> None:
    """Put a button for each command in its box, all lettered alike. The lit one has the focus."""
    pairs = list(zip(boxes, commands, strict=False))
    size = min((_lettering_size(box, command) for box, command in pairs), default=None)
    for box, command in pairs:
        button(page, box, command, command.highlighted, size)


def round_button(page: Page, at: Point, side: float, command: Command) -> None:
    """Put a round button with the command's icon, centred on `at`. Its label is its tooltip."""
    fill, ink, sunk = _register_button(
        page, box_at(at, side, side), command, command.highlighted, named=False
    )
    middle = at[0], at[1] + sunk
    tint = None if command.enabled else DISABLED_TINT
    page.image(shapes.medal(page.px(side), fill), middle, tint=tint)
    if command.icon:
        dome = middle[0], middle[1] - side * 0.02
        _place_icon(
            page, command.icon, dome, side * 0.5, ink, shapes.rim_of(fill), not command.enabled
        )
    if command.badge:
        badge(page, (middle[0] + side / 3, middle[1] + side / 3), command.badge)
    page.add_hidden_label(command.label, at)


def badge(page: Page, at: Point, count: str) -> None:
    """Put a count on a small red disc."""
    size = page.rect(box_at(at, BADGE, BADGE)).size
    page.image(shapes.slab(size, size[1] // 2, RED, 0, WHITE), at)
    page.text(count, at, text.SMALL, WHITE, width=BADGE - 4)


def toy_button(page: Page, box: Box, command: Command) -> None:
    """Put a button in the box, with the command's sprite standing large on its left end."""
    side = box.height * 1.36
    face = Box(box.x + side * 0.3, 0, box.width - side * 0.3, box.height * 0.86)
    face.centery = box.centery
    button(page, face, replace(command, label="", icon=None))
    toy = box_at((box.x + side * 0.42, box.centery - 3), side, side)
    page.add_hotspot(toy, command.run, focusable=False)
    page.sprite(command.icon or "", toy.center, side)
    room = face.right - toy.right - 8
    at = toy.right + room / 2 - 2, face.centery - LIP / 2
    page.text(command.label, at, text.LARGE + 1, width=room, rim=shapes.rim_of(page.palette.button))


def _place_icon(
    page: Page, name: str, at: Point, side: float, ink: str, rim: str, is_dim: bool = False
) -> None:
    """Put a command's icon, or its sprite, which needs more room to be seen as well."""
    if "/" in name:
        page.sprite(name, at, side * 1.25, opacity=0.45 if is_dim else 1)
    else:
        page.icon(name, at, side, ink, rim)


def _register_button(
    page: Page, box: Box, command: Command, default: bool, named: bool
) -> tuple[str, str, float]:
    """Make a button's box pressable if it is enabled, and note its key and tooltip on the page.

    `named` is whether the button shows its label. Returns the colour of its face, the colour of
    its text, and how far it is pressed in.
    """
    keys = page.keymap.get(command.action) if command.action else None
    if keys:
        page.add_shortcut(keys[0], box)
    name = ""
    if not named:
        key = page.keys.label(keys[0]) if keys else ""
        name = "  ·  ".join(filter(None, (command.label, command.description, key)))
    if box.collidepoint(page.pointer):
        if name:
            page.set_tooltip(name, box)
        elif keys:
            page.set_tooltip(_("Key: {}").format(page.keys.label(keys[0])), box)
    fill = page.palette.main if command.highlighted else page.palette.button
    if command.destroys:
        fill = RED
    if not command.enabled:
        return mix(fill, "#8c88a4", 0.7), "#d4d2e4", 0
    is_hovered = page.add_hotspot(box, command.run, default, name=name)
    if not is_hovered:
        return fill, WHITE, 0
    return lighter(fill, 0.18), WHITE, LIP - 1 if page.pressing else 0


def heading(
    page: Page,
    at: Point,
    message: str,
    height: float = 56,
    width: float = 520,
    colour: str | None = None,
    icon: str | None = None,
) -> None:
    """Put a heading, after any icon, on a plate that is just long enough and at most `width`.

    The plate has the world's colour, unless it is given one.
    """
    size = height * 0.52
    icon_room = size * 1.2 if icon else 0
    length = max(2.8 * height, icon_room + text.width_of(message, size) + 1.1 * height)
    box = box_at(at, min(width, length), height)
    colour = page.palette.well if page.look.high_contrast else colour or page.look.world.banner
    rim = shapes.rim_of(colour)
    page.picture_boxes.append(box)
    page.image(shapes.banner(page.rect(box).size, colour, page.look.high_contrast), at)
    line = box.inflate(-height * 0.6 - icon_room / 2, 0).move(0, -height / 24)
    if icon:
        page.icon(icon, cut_left(line, icon_room, 0).center, size, rim=rim)
    page.text(message, line.center, size, width=line.width, rim=rim)


def band(page: Page, box: Box, colour: str, edge: str | None = None) -> None:
    """Fill one end of a panel with a block of colour, edged in a dark shade of it by default."""
    size = page.rect(box).size
    edge = edge or shapes.rim_of(colour)
    page.image(
        shapes.slab(size, page.px(PANEL_RADIUS), colour, page.px(BAND_LIP), edge), box.center
    )


def figures(page: Page, box: Box, values: Sequence[Figure]) -> None:
    """Put figures side by side in the box, each in a well with its label above its value."""
    for cell, figure in zip(columns(box, len(values) or 1), values, strict=False):
        page.fill(cell)
        room = cell.width - 10
        palette = page.palette
        label_at = cell.centerx, cell.y + cell.height * 0.27
        page.text(
            figure.label, label_at, max(text.TINY, cell.height / 5), palette.muted, width=room
        )
        at = cell.centerx, cell.y + cell.height * 0.65
        page.text(figure.value, at, min(text.HEADING + 4, cell.height * 0.46), width=room)


def labelled_value(page: Page, box: Box, label: str, value: str) -> None:
    """Put a well in the box, with a label on the left and its value on the right."""
    page.fill(box, radius=box.height * 0.38)
    size = min(text.HEADING, max(text.SMALL, box.height * 0.66))
    inner = box.inflate(-box.height * 0.75, 0)
    least_room = min(inner.width / 2, text.width_of(label, text.SMALL))
    size = min(size, (inner.width - least_room - 6) / text.width_of(value or " ", 1))
    room = inner.width - text.width_of(value, size) - 6
    label_size = max(text.TINY, min(size * 0.76, room / text.width_of(label or " ", 1)))
    page.text(label, inner.midleft, label_size, page.palette.muted, anchor=LEFT, width=room)
    page.text(value, inner.midright, size, anchor=RIGHT, width=inner.width)


def progress_bar(page: Page, box: Box, share: float, colour: str = GREEN) -> None:
    """Put a bar in a groove, filled from the left to a share from 0 to 1."""
    selectors.place_groove(page, box.inflate(6, 6))
    page.bar(box, share, colour)


def done_mark(page: Page, at: Point, side: float) -> None:
    """Put a white tick on a green medal, centred on `at`."""
    page.image(shapes.medal(page.px(side), GREEN), at)
    page.icon("check", at, side * 0.58, rim=shapes.rim_of(GREEN))


def star(page: Page, at: Point, side: float, earned: bool) -> None:
    """Put a star on the page: gold if it is earned, and otherwise its empty socket."""
    if earned:
        page.image(sprites.sprite("emblems/star", page.px(side)), at)
        return
    edge, inside = page.palette.floor, None
    if page.look.high_contrast:
        edge, inside = WHITE, page.palette.well
    page.image(sprites.sprite("emblems/star-empty", page.px(side)), at, tint=edge)
    page.image(sprites.sprite("emblems/star-empty", page.px(side * 0.8)), at, tint=inside)


def star_row(page: Page, centre: Point, earned: int, side: float) -> None:
    """Put three stars in a row, of which the first `earned` are gold."""
    for index, x in enumerate(spread(centre[0], 3, side * 0.92)):
        star(page, (x, centre[1]), side, index < earned)


def star_plate(page: Page, centre: Point, earned: int, side: float) -> None:
    """Put a row of stars on a dark plate, to be read over anything."""
    size = page.rect(box_at(centre, 3.2 * side, 1.05 * side)).size
    page.image(shapes.slab(size, size[1] // 2, page.palette.floor, 0, shapes.GOLD_EDGE), centre)
    for index, x in enumerate(spread(centre[0], 3, side * 0.96)):
        if index < earned:
            page.sprite("emblems/star", (x, centre[1] - side / 30), side)
        else:
            page.sprite("emblems/star-empty", (x, centre[1]), side * 0.8, tint=DARK_STAR)
