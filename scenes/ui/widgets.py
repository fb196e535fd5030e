"""Buttons, headings and read-outs."""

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
from scenes.ui.page import LEFT, RIGHT, Callback, Page, Spot

LIP = 4
FOCUS_IN_CONTRAST = "#00f0ff"
"""Every button there has a white edge, and what is chosen a gold one."""
ANTENNA = 46
"""How much of Pip a bubble may hide."""


@dataclass
class Command:
    """Something the player can do, by its button or by its key."""

    label: str
    run: Callback
    icon: str | None = None
    action: Enum | None = None
    enabled: bool = True
    lit: bool = False
    """The main thing to do, or an option that is on."""
    about: str = ""
    """A second line for its button."""


class Figure(NamedTuple):
    label: str
    value: str
    urgent: bool = False


def button(page: Page, box: Box, command: Command, default: bool = False) -> None:
    fill, ink, sunk = _press(page, box, command, default, named=True)
    rim, size = shapes.rim_of(fill), min(text.HEADING, max(text.SMALL, box.height * 0.43))
    shape = Box(box.x, box.y + sunk, box.width, box.height - sunk)
    edge = WHITE if page.look.high_contrast else rim
    page.image(shapes.lozenge(page.rect(shape).size, fill, page.px(LIP - sunk), edge), shape.center)
    y = box.centery + sunk - LIP / 2
    if command.about:
        page.text(
            command.about, (box.centerx, y + 11), text.TINY, ink, width=box.width - 18, rim=rim
        )
        y, size = y - 9, text.BODY + 1
    side = size * 1.25 if command.icon else 0
    gap, room = 4 if command.icon and command.label else 0, box.width - side - 20
    width = min(room, text.width_of(command.label, size))
    left = box.centerx - (side + gap + width) / 2
    if command.icon:
        page.icon(command.icon, (left + side / 2, y), side, ink, rim)
    if command.label:
        page.text(command.label, (left + side + gap + width / 2, y), size, ink, width=room, rim=rim)


def buttons(page: Page, boxes: Sequence[Box], commands: Sequence[Command]) -> None:
    """The lit one starts with the focus."""
    for box, command in zip(boxes, commands, strict=False):
        button(page, box, command, default=command.lit)


def round_button(page: Page, at: Point, side: float, command: Command, named: bool = False) -> None:
    """Its icon may be an emblem in assets/, such as `pieces/gear`."""
    fill, ink, sunk = _press(page, box_at(at, side, side), command, command.lit, named)
    middle, icon = (at[0], at[1] + sunk), command.icon or ""
    page.image(shapes.medal(page.px(side), fill), middle)
    if "/" in icon:
        page.sprite(icon, middle, side * 0.66)
    else:
        page.icon(icon, middle, side * 0.52, ink, shapes.rim_of(fill))
    if named:
        caption = box_at((at[0], at[1] + side / 2 + 9), side + 12, 18)
        page.text(command.label, caption.center, text.SMALL - 1, width=side + 22)
        if command.enabled:
            page.spot(caption, command.run, focusable=False)
    else:
        page.words.append((command.label, at))


def _press(
    page: Page, box: Box, command: Command, default: bool, named: bool
) -> tuple[str, str, float]:
    """Declare a button. Gives its colour, its ink, and how far it is pressed in."""
    fill = page.palette.main if command.lit else page.palette.button
    keys = page.keymap.get(command.action, ())[:1] if command.action else ()
    page.shortcuts += [(key, box) for key in keys]
    name = "" if named else "  ·  ".join([command.label, *map(page.keys.label, keys)])
    if box.collidepoint(page.pointer) and (name or keys):
        page.tooltip = name or _("Key: {}").format(page.keys.label(keys[0])), box
    if not command.enabled:
        return mix(fill, "#55536b", 0.75), "#c4c2d6", 0
    hovered = page.spot(box, command.run, default, name=name)
    return lighter(fill, 0.18 * hovered), WHITE, (LIP - 1) * (hovered and page.pressing)


def focus_ring(page: Page, spot: Spot) -> None:
    """A round button has a gold rim, so its ring is thicker."""
    is_round = spot.box.width == spot.box.height < 80
    page.outline(
        spot.box.scale_by(1.08) if is_round else spot.box.inflate(12, 12),
        FOCUS_IN_CONTRAST if page.look.high_contrast else WHITE,
        80 if is_round else 19,
        6 if page.look.high_contrast else 4.5 if is_round else 3,
    )
    if spot.name:
        page.tooltip = spot.name, spot.box


def tooltip(page: Page, words: str, beside: Box) -> None:
    has_room_above = beside.y - page.window.top > 28
    y = beside.y - 14 if has_room_above else beside.bottom + 18
    _tag(page, words, box_at((beside.centerx, y), 20, 24))


def name_keys(page: Page) -> None:
    for key, box in page.shortcuts:
        at = box.midbottom if box.width == box.height else box.midright
        _tag(page, page.keys.label(key), box_at(at, 12, 18))


def _tag(page: Page, words: str, padding: Box) -> None:
    box = padding.inflate(text.width_of(words, text.TINY), 0)
    box.clamp_ip(page.window.inflate(-6, -6))
    page.fill(box, INK)
    page.text(words, box.center, text.TINY, WHITE)


def ribbon(page: Page, box: Box, words: str, world: World | None = None) -> None:
    if page.look.high_contrast:
        page.fill(box.inflate(-box.height / 2, -box.height / 4))
    else:
        art = sprites.ribbon(
            (world or page.look.world).name, page.rect(box.inflate(0, box.height / 5)).size
        )
        page.image(art, box.move(0, box.height / 20).center)
    page.text(words, box.center, box.height * 0.45, width=box.width - box.height * 1.2, rim=INK)


def speech(page: Page, room: Box, words: str, tail: bool = True, below: float = 0) -> float:
    """A bubble on the room's bottom edge, which sinks to stay `below`. Gives its height."""
    size, width = text.SMALL, min(room.width, text.width_of(words, text.SMALL, text.REGULAR) + 28)
    lines = text.wrapped(words, size, width - 22)
    height = min(room.height, len(lines) * size * 1.25 + 32)
    box = Box(
        room.x if tail and page.tall else room.centerx - width / 2,
        room.bottom - height,
        width,
        height,
    )
    box.y += max(0, min(ANTENNA, below - box.y))
    page.image(
        shapes.bubble(
            page.rect(box).size, page.px(14), tail and not (page.tall or page.is_enlarged)
        ),
        box.center,
    )
    page.paragraph(words, Box(box.x + 11, box.y + 9, width - 22, height - 32), size, "#43220a")
    return height


def figures(page: Page, box: Box, values: Sequence[Figure]) -> None:
    for cell, figure in zip(columns(box, len(values) or 1), values, strict=False):
        page.fill(cell)
        room, palette = cell.width - 10, page.palette
        page.text(figure.label, (cell.centerx, cell.y + 12), text.TINY, palette.muted, width=room)
        at, size = (cell.centerx, cell.centery + 8), min(text.HEADING, cell.height * 0.46)
        page.text(figure.value, at, size, palette.accent, width=room)


def fact(page: Page, box: Box, label: str, value: str) -> None:
    """A label on the left and its value on the right."""
    page.fill(box, radius=9)
    inner = box.inflate(-18, 0)
    room = inner.width - text.width_of(value, text.SMALL) - 6
    page.text(label, inner.midleft, text.TINY, page.palette.muted, anchor=LEFT, width=room)
    page.text(value, inner.midright, text.SMALL, anchor=RIGHT, width=inner.width)


def progress_bar(page: Page, box: Box, share: float, colour: str = GOLD) -> None:
    page.fill(box.inflate(4, 4), INK)
    # One texture, cut short: a new one for each length would flood the cache.
    whole = page.rect(box)
    part = whole.move_to(width=round(whole.width * min(1, share)))
    art = shapes.lozenge(whole.size, colour, 0, colour)
    if part.width > 0:
        page.paints.append(lambda canvas: canvas.draw_within(part, art, whole.center))


def done_mark(page: Page, at: Point, side: float) -> None:
    page.image(shapes.medal(page.px(side), GREEN), at)
    page.icon("check", at, side * 0.58, rim=shapes.rim_of(GREEN))


def star(page: Page, at: Point, side: float, earned: bool) -> None:
    page.image(
        sprites.sprite("pieces/star", page.px(side))
        if earned
        else sprites.dulled("pieces/star", (page.px(side),) * 2),
        at,
    )


def star_row(page: Page, centre: Point, earned: int, side: float) -> None:
    for index, x in enumerate(spread(centre[0], 3, side * 0.92)):
        star(page, (x, centre[1]), side, index < earned)
