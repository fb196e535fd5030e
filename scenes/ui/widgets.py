"""Buttons, headings and read-outs. Each is a function that puts itself on a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from pygame import FRect as Box

from game.core.language import _
from scenes.devices.events import Point
from scenes.ui import shapes, sprites, text
from scenes.ui.colours import GOLD, GREEN, INK, WHITE, lighter, mix
from scenes.ui.layout import box_at, columns, spread
from scenes.ui.look import World
from scenes.ui.page import LEFT, LINE_SPACING, RIGHT, Callback, Hotspot, Page

LIP = 4
"""The height of the edge that a button stands on, and sinks into when it is pressed."""
HIGH_CONTRAST_FOCUS = "#00f0ff"
"""The focus ring's colour in high contrast, where buttons have white edges and choices gold."""
ANTENNA_HEIGHT = 46
"""How much of the top of Pip a speech bubble may hide."""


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
    """The name of an icon in `icons.PATHS`."""
    action: Enum | None = None
    """The action whose keys run this command, in the screen's keymap."""
    enabled: bool = True
    highlighted: bool = False
    """Whether its button is highlighted, as the main thing to do or as an option that is on."""
    description: str = ""
    """A second, smaller line of text for its button."""


class Figure(NamedTuple):
    """A value to show with its label, such as the score."""

    label: str
    value: str
    urgent: bool = False
    """Whether the HUD should warn of it, as when few moves are left."""


def button(page: Page, box: Box, command: Command, default: bool = False) -> None:
    """Put a button that runs the command in the box. If `default`, it starts with the focus."""
    fill, ink, sunk = _register_button(page, box, command, default, named=True)
    rim = shapes.rim_of(fill)
    size = min(text.HEADING, max(text.SMALL, box.height * 0.43))
    shape = Box(box.x, box.y + sunk, box.width, box.height - sunk)
    edge = WHITE if page.look.high_contrast else rim
    page.image(
        shapes.button_face(page.rect(shape).size, fill, page.px(LIP - sunk), edge), shape.center
    )
    y = box.centery + sunk - LIP / 2
    if command.description:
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
    gap = 4 if command.icon and command.label else 0
    room = box.width - side - 20
    width = min(room, text.width_of(command.label, size))
    left = box.centerx - (side + gap + width) / 2
    if command.icon:
        page.icon(command.icon, (left + side / 2, y), side, ink, rim)
    if command.label:
        page.text(command.label, (left + side + gap + width / 2, y), size, ink, width=room, rim=rim)


def buttons(page: Page, boxes: Sequence[Box], commands: Sequence[Command]) -> None:
    """Put a button for each command in its box. The lit one starts with the focus."""
    for box, command in zip(boxes, commands, strict=False):
        button(page, box, command, default=command.highlighted)


def round_button(page: Page, at: Point, side: float, command: Command, named: bool = False) -> None:
    """Put a round button with the command's icon, centred on `at`.

    Its label goes under it if `named`, and is otherwise its tooltip. The icon may also be an image
    in assets/, such as `emblems/gear`.
    """
    fill, ink, sunk = _register_button(
        page, box_at(at, side, side), command, command.highlighted, named
    )
    middle = at[0], at[1] + sunk
    icon = command.icon or ""
    page.image(shapes.medal(page.px(side), fill), middle)
    if "/" in icon:
        page.sprite(icon, middle, side * 0.66)
    else:
        page.icon(icon, middle, side * 0.52, ink, shapes.rim_of(fill))
    if named:
        caption = box_at((at[0], at[1] + side / 2 + 9), side + 12, 18)
        page.text(command.label, caption.center, text.SMALL - 1, width=side + 22)
        if command.enabled:
            page.add_hotspot(caption, command.run, focusable=False)
    else:
        page.add_hidden_label(command.label, at)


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
        name = f"{command.label}  ·  {page.keys.label(keys[0])}" if keys else command.label
    if box.collidepoint(page.pointer):
        if name:
            page.set_tooltip(name, box)
        elif keys:
            page.set_tooltip(_("Key: {}").format(page.keys.label(keys[0])), box)
    fill = page.palette.main if command.highlighted else page.palette.button
    if not command.enabled:
        return mix(fill, "#55536b", 0.75), "#c4c2d6", 0
    is_hovered = page.add_hotspot(box, command.run, default, name=name)
    if not is_hovered:
        return fill, WHITE, 0
    return lighter(fill, 0.18), WHITE, LIP - 1 if page.pressing else 0


def focus_ring(page: Page, spot: Hotspot) -> None:
    """Put a ring round the spot that has the keyboard's focus, and show its tooltip, if any."""
    is_round = spot.box.width == spot.box.height < 80
    if is_round:
        box = spot.box.scale_by(1.08)
        radius = 80
        line = 4.5  # a round button has a gold rim, so its ring is thicker
    else:
        box = spot.box.inflate(12, 12)
        radius = 19
        line = 3
    if page.look.high_contrast:
        page.outline(box, HIGH_CONTRAST_FOCUS, radius, 6)
    else:
        page.outline(box, WHITE, radius, line)
    if spot.name:
        page.set_tooltip(spot.name, spot.box)


def tooltip(page: Page, message: str, beside: Box) -> None:
    """Put a short message above a box, or below it if there is no room above."""
    has_room_above = beside.y - page.window.top > 28
    y = beside.y - 14 if has_room_above else beside.bottom + 18
    _place_tag(page, message, box_at((beside.centerx, y), 20, 24))


def show_shortcuts(page: Page) -> None:
    """Tag each button on the page that has a shortcut with the player's key for it."""
    for key, box in page.shortcuts:
        at = box.midbottom if box.width == box.height else box.midright
        _place_tag(page, page.keys.label(key), box_at(at, 12, 18))


def _place_tag(page: Page, message: str, padding: Box) -> None:
    """Put tiny text on a dark tag, kept inside the window.

    The tag is the box `padding`, widened by the width of the text.
    """
    box = padding.inflate(text.width_of(message, text.TINY), 0)
    box.clamp_ip(page.window.inflate(-6, -6))
    page.fill(box, INK)
    page.text(message, box.center, text.TINY, WHITE)


def ribbon(page: Page, box: Box, message: str, world: World | None = None) -> None:
    """Put a heading on a ribbon, in the style of `world` or else of the page's own."""
    if page.look.high_contrast:
        page.fill(box.inflate(-box.height / 2, -box.height / 4))
    else:
        art = sprites.ribbon(
            (world or page.look.world).name, page.rect(box.inflate(0, box.height / 5)).size
        )
        page.image(art, box.move(0, box.height / 20).center)
    page.text(message, box.center, box.height * 0.45, width=box.width - box.height * 1.2, rim=INK)


def speech_bubble(
    page: Page, room: Box, message: str, tail: bool = True, below: float = 0
) -> float:
    """Put a message in a speech bubble on the room's bottom edge. Returns the bubble's height.

    If its top would be above the y of `below`, it sinks toward that by up to `ANTENNA_HEIGHT`.
    """
    size = text.SMALL
    width = min(room.width, text.width_of(message, text.SMALL, text.REGULAR) + 28)
    lines = text.wrapped(message, size, width - 22)
    height = min(room.height, len(lines) * size * LINE_SPACING + 32)
    box = Box(
        room.x if tail and page.is_portrait else room.centerx - width / 2,
        room.bottom - height,
        width,
        height,
    )
    box.y += max(0, min(ANTENNA_HEIGHT, below - box.y))
    page.image(
        shapes.bubble(
            page.rect(box).size, page.px(14), tail and not (page.is_portrait or page.is_enlarged)
        ),
        box.center,
    )
    page.paragraph(message, Box(box.x + 11, box.y + 9, width - 22, height - 32), size, "#43220a")
    return height


def figures(page: Page, box: Box, values: Sequence[Figure]) -> None:
    """Put figures side by side in the box, each in a well with its label above its value."""
    for cell, figure in zip(columns(box, len(values) or 1), values, strict=False):
        page.fill(cell)
        room = cell.width - 10
        palette = page.palette
        page.text(figure.label, (cell.centerx, cell.y + 12), text.TINY, palette.muted, width=room)
        at = cell.centerx, cell.centery + 8
        size = min(text.HEADING, cell.height * 0.46)
        page.text(figure.value, at, size, palette.accent, width=room)


def labelled_value(page: Page, box: Box, label: str, value: str) -> None:
    """Put a well in the box, with a label on the left and its value on the right."""
    page.fill(box, radius=9)
    inner = box.inflate(-18, 0)
    room = inner.width - text.width_of(value, text.SMALL) - 6
    page.text(label, inner.midleft, text.TINY, page.palette.muted, anchor=LEFT, width=room)
    page.text(value, inner.midright, text.SMALL, anchor=RIGHT, width=inner.width)


def progress_bar(page: Page, box: Box, share: float, colour: str = GOLD) -> None:
    """Put a bar in the box, filled from the left to a share from 0 to 1."""
    page.fill(box.inflate(4, 4), INK)
    # One texture, cut short: a new one for each length would flood the cache.
    whole = page.rect(box)
    part = whole.move_to(width=round(whole.width * min(1, share)))
    art = shapes.button_face(whole.size, colour, 0, colour)
    if part.width > 0:
        page.add_paint(lambda canvas: canvas.draw_within(part, art, whole.center))


def done_mark(page: Page, at: Point, side: float) -> None:
    """Put a white tick on a green medal, centred on `at`."""
    page.image(shapes.medal(page.px(side), GREEN), at)
    page.icon("check", at, side * 0.58, rim=shapes.rim_of(GREEN))


def star(page: Page, at: Point, side: float, earned: bool) -> None:
    """Put a star on the page: gold if it is earned, and otherwise grey."""
    pixels = page.px(side)
    if earned:
        page.image(sprites.sprite("emblems/star", pixels), at)
    else:
        page.image(sprites.dulled("emblems/star", (pixels, pixels)), at)


def star_row(page: Page, centre: Point, earned: int, side: float) -> None:
    """Put three stars in a row, of which the first `earned` are gold."""
    for index, x in enumerate(spread(centre[0], 3, side * 0.92)):
        star(page, (x, centre[1]), side, index < earned)
