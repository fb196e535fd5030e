"""Buttons and read-outs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect as Box

from scenes.engine import keyboard
from scenes.engine.events import Action
from scenes.ui import shapes, theme
from scenes.ui.page import Callback, Page, columns

T = TypeVar("T")
LIP = 3


class Command(NamedTuple):
    """Something the player can do, by its button or by its key."""

    label: str
    run: Callback
    icon: str | None = None
    key: Action | None = None
    enabled: bool = True
    lit: bool = False
    """The main thing to do, or an option that is on."""


class Stat(NamedTuple):
    label: str
    value: str
    colour: str | None = None


def button(page: Page, box: Box, command: Command, default: bool = False) -> None:
    """Icon, label and key in a row."""
    face, ink = _face(page, box, command, default)
    size = theme.LARGE if box.height >= 48 else theme.BODY if box.height >= 40 else theme.SMALL
    if command.key and command.label:
        key = keyboard.label(command.key)
        quiet = ink if command.lit else theme.colours.muted
        page.text(key, (face.right - 10, face.centery), theme.TINY, quiet, anchor="midright")
        taken = page.text_width(key, theme.TINY) + 8
        face.width -= taken
        if face.width > 200:  # there is room to keep the label in the middle
            face.x, face.width = face.x + taken, face.width - taken
    side = size + 2 if command.icon else 0
    gap, room = 6 if command.icon and command.label else 0, face.width - side - 18
    width = min(room, page.text_width(command.label, size))
    left = face.centerx - (side + gap + width) / 2
    if command.icon:
        page.icon(command.icon, (left + side / 2, face.centery), side, ink)
    if command.label:
        page.text(
            command.label, (left + side + gap + width / 2, face.centery), size, ink, width=room
        )


def tile_button(page: Page, box: Box, command: Command) -> None:
    """Icon and key above the label, for the play screen's tight rows."""
    face, ink = _face(page, box, command, False)
    key = keyboard.label(command.key) if command.key else ""
    upper, lower = (
        face.centery - min(10, face.height * 0.18),
        face.centery + min(13, face.height / 4),
    )
    if not command.label:
        page.icon(command.icon or "", (face.centerx, upper), 16, ink)
        page.text(key, (face.centerx, lower), 12, theme.colours.muted, width=box.width - 8)
        return
    width = page.text_width(key, 12) + 8 if key else -4
    left = face.centerx - (width + 23) / 2
    page.icon(command.icon or "", (left + 9, upper), 18, ink)
    if key:
        cap = Box(left + 23, upper - 8, width, 16)
        page.fill(cap, radius=5)
        page.text(key, cap.center, 12, theme.colours.muted)
    page.text(command.label, (face.centerx, lower), 14, ink, width=box.width - 6)


def tile_buttons(page: Page, line: Box, commands: Sequence[Command]) -> None:
    for cell, command in zip(columns(line, len(commands), 6), commands, strict=True):
        tile_button(page, cell, command)


def buttons(page: Page, boxes: Sequence[Box], commands: Sequence[Command]) -> None:
    """The lit one starts with the focus."""
    for box, command in zip(boxes, commands, strict=False):
        button(page, box, command, default=command.lit)


def _face(page: Page, box: Box, command: Command, default: bool) -> tuple[Box, str]:
    """Draw a button's body. Gives the box and the colour for what goes on it."""
    colours = theme.colours
    fill, ink = (page.accent_fill, theme.INK) if command.lit else (colours.raised, colours.text)
    hovered = command.enabled and page.spot(box, command.run, default)
    if not command.enabled:
        fill = theme.mix(colours.panel, colours.raised, 0.35)
        ink = theme.mix(fill, colours.muted, 0.5)
    sunk = LIP - 1 if hovered and page.pressing else 0
    rect = page.rect(Box(box.x, box.y + sunk, box.width, box.height - sunk))
    shades, lip = theme.button_shades(fill, hovered), page.px(LIP - sunk)
    edge = colours.text if hovered and command.lit else page.accent if hovered else colours.rim
    page.surface.blit(shapes.rounded(rect.size, page.px(11), *shades, edge, lip), rect)
    return Box(box.x, box.y + sunk, box.width, box.height - LIP), ink


def stats(page: Page, box: Box, values: Sequence[Stat]) -> None:
    for cell, stat in zip(columns(box, len(values)), values, strict=True):
        page.fill(cell)
        room, muted = cell.width - 10, theme.colours.muted
        page.text(stat.label, (cell.centerx, cell.y + 15), theme.TINY, muted, width=room)
        at, size = (cell.centerx, cell.y + 12 + cell.height * 0.47), min(32, cell.height * 0.45)
        page.text(stat.value, at, size, stat.colour, width=room, weight=theme.BLACK)


def progress_bar(page: Page, box: Box, share: float, colour: str | None = None) -> None:
    page.fill(box, theme.mix(theme.colours.well, theme.colours.edge, 0.45))
    # One cached shape, cut short: a new one for each length would flood the cache.
    clip, rect = page.surface.get_clip(), page.rect(box)
    page.surface.set_clip(rect.move_to(width=round(rect.width * min(1, share))))
    page.fill(box, colour or page.accent_fill)
    page.surface.set_clip(clip)


def star_row(page: Page, centre: tuple[float, float], earned: int, side: float) -> None:
    for index in range(3):
        at = centre[0] + (index - 1) * side, centre[1]
        page.image(shapes.star(page.px(side), index < earned), at)


def fact(page: Page, box: Box, label: str, value: str) -> None:
    """A label on the left and its value on the right."""
    page.fill(box, radius=9)
    inner, muted = box.inflate(-22, 0), theme.colours.muted
    room = inner.width - page.text_width(value, theme.SMALL) - 8
    page.text(label, inner.midleft, theme.TINY + 1, muted, anchor="midleft", width=room)
    page.text(value, inner.midright, theme.SMALL, anchor="midright", width=inner.width)


def pager(
    page: Page, box: Box, items: Sequence[T], most: int, leaf: int, turn: Callable[[int], object]
) -> Sequence[T]:
    """Buttons to leaf through a long list. Gives the items of the open leaf."""
    leaves = -(-len(items) // most)
    if leaves > 1:
        back, middle, forward = columns(box.inflate(min(0, 240 - box.width), 0), 3)
        button(page, back, Command("", partial(turn, (leaf - 1) % leaves), "back"))
        button(page, forward, Command("", partial(turn, (leaf + 1) % leaves), "forward"))
        page.text(f"{leaf + 1}/{leaves}", middle.center, theme.SMALL, width=middle.width)
    return items[leaf * most : (leaf + 1) * most]
