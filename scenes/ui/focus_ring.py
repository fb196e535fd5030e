"""The ring round the keyboard's focus. It is dark and light, so it shows on any ground."""

import pygame

from game.core.grid import Size
from scenes.render.art import art
from scenes.ui import shapes, svg
from scenes.ui.colours import INK, WHITE
from scenes.ui.page import Hotspot, Page

REACH = 5
"""How far outside a button the ring reaches, which is less than the way to any label."""
DARK_WIDTH = 4
LIGHT_WIDTH = 4
INNER_WIDTH = 1.5
"""The widths of the ring's bands, from the outside in. The last is dark again."""
HIGH_CONTRAST_LIGHT = "#38ecff"
"""The light band's colour in high contrast, where every button has a white edge."""
LARGEST_RADIUS = 24
LARGEST_ROUND_SIDE = 90
"""A square spot that is smaller than this is a round button."""


def place_focus_ring(page: Page, spot: Hotspot) -> None:
    """Put the ring round a spot, and show its tooltip, if any."""
    box = spot.box.inflate(2 * REACH, 2 * REACH)
    radius = min(LARGEST_RADIUS, box.height * 0.44)
    if spot.box.width == spot.box.height < LARGEST_ROUND_SIDE:
        radius = box.height / 2
    light = HIGH_CONTRAST_LIGHT if page.look.high_contrast else WHITE
    bands = (
        (INK, page.px(DARK_WIDTH)),
        (light, page.px(LIGHT_WIDTH)),
        (INK, page.px(INNER_WIDTH)),
    )
    page.image(_ring(page.rect(box).size, page.px(radius), bands), box.center)
    if spot.name:
        page.set_tooltip(spot.name, spot.box)


@art
def _ring(size: Size, radius: int, bands: tuple[tuple[str, int], ...]) -> pygame.Surface:
    """Draw a rounded ring from bands, each a colour and a width, from the outside in."""
    width, height = min(size[0], 2 * radius + 6), size[1]
    whole = sum(band for _colour, band in bands)
    body = ""
    outside = 0
    for colour, band in bands:  # each reaches to the inner edge, so that no seam shows
        line = whole - outside
        inset = outside + line / 2
        box = f'x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
        body += f'<rect {box} rx="{radius - inset}" fill="none" {svg.outline(colour, line)}/>'
        outside += band
    return shapes.widened(svg.render(body, (width, height)), size)
