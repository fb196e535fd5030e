"""Cream plaques, on which plain text can be read over any scenery."""

from pygame import FRect as Box

from scenes.devices.events import Point
from scenes.ui import shapes, text, widgets
from scenes.ui.layout import box_at
from scenes.ui.page import Page
from scenes.ui.widgets import Command

TAG_HEIGHT = 26
PLAQUE_RADIUS = 14


def place_tagged_button(page: Page, at: Point, side: float, command: Command) -> None:
    """Put a round button with its label on a tag across its foot, to be read over any scenery."""
    widgets.round_button(page, at, side, command)
    tag = place_tag(page, (at[0], at[1] + side / 2), command.label)
    if command.enabled:
        page.add_hotspot(tag, command.run, focusable=False)


def place_tag(page: Page, at: Point, label: str) -> Box:
    """Put a few words on a plaque that just holds them. Returns its box."""
    width = text.width_of(label, text.SMALL) + TAG_HEIGHT * 0.7
    tag = box_at(at, width, TAG_HEIGHT).clamp(page.bounds.inflate(-8, 0))
    place_plaque(page, tag)
    page.text(label, tag.move(0, -1).center, text.SMALL)
    return tag


def place_plaque(page: Page, box: Box) -> None:
    """Fill a box with a cream plaque, on which plain text can be read."""
    size = page.rect(box).size
    edge = page.palette.text if page.look.high_contrast else shapes.GOLD_EDGE
    page.image(
        shapes.slab(size, min(size[1] // 2, page.px(PLAQUE_RADIUS)), page.palette.panel, 2, edge),
        box.center,
    )
