"""The wooden cabinet in which Records stands its trophies."""

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from scenes.render.art import slow_art
from scenes.ui import shapes, svg
from scenes.ui.colours import SHADOW, lighter, richer
from scenes.ui.layout import rows
from scenes.ui.page import PANEL_RADIUS, Page

BOARD_HEIGHT = 66
"""The height of a shelf's front edge."""
DEPTH = 26
"""How much is seen of a shelf's top, and of each side wall."""
SLATS = 12
WOOD = "#d9822e"
WOOD_EDGE = "#6b3005"


def place_cabinet(page: Page, box: Box, shelves: int) -> list[Box]:
    """Fill a panel with a cabinet. Returns the box of each shelf, down to the foot of its edge."""
    compartments = rows(box, shelves, 0)
    if page.look.high_contrast:
        for shelf in compartments:
            page.fill(shelf.move_to(height=BOARD_HEIGHT, bottom=shelf.bottom))
    else:
        size = page.rect(box).size
        page.image(_cabinet(shelves, page.palette.button, page.scale, size), box.center)
    return compartments


@slow_art
def _cabinet(shelves: int, colour: str, scale: float, size: Size) -> pygame.Surface:
    """Draw shelves one above another, before a wall of that colour. `scale` is pixels a unit."""
    width, height = size[0] / scale, size[1] / scale / shelves
    body = svg.gradient("wall", richer(colour, 0.8), richer(colour, 0.3), colour)
    body += svg.gradient("shade", SHADOW + "90", SHADOW + "00")
    body += svg.gradient("side", richer(WOOD, 1.1), richer(WOOD, 0.45))
    body += svg.gradient("top", richer(WOOD, 0.15), lighter(WOOD, 0.5))
    body += svg.gradient("front", lighter(WOOD, 0.1), WOOD, richer(WOOD, 0.4))
    shelf = _shelf_svg(width, height)
    for index in range(shelves):
        body += f'<g transform="translate(0 {index * height})">{shelf}</g>'
    image = svg.render(body, size, f"0 0 {width} {height * shelves}")
    return shapes.with_round_corners(image, round(PANEL_RADIUS * scale))


def _shelf_svg(width: float, height: float) -> str:
    """The SVG of one compartment: its back wall, its sides, and the board at its foot."""
    front = height - BOARD_HEIGHT
    back = front - DEPTH
    seams = "".join(f"M{width * index / SLATS:.1f} 0V{back}" for index in range(1, SLATS))
    body = svg.box(0, 0, width, height, 0, "url(#wall)")
    body += svg.stroke(seams, SHADOW, 2, 'opacity="0.16"')
    body += svg.box(0, 0, width, 2 * DEPTH, 0, "url(#shade)")
    for outer, inner in (0, DEPTH), (width, width - DEPTH):
        side = [(outer, 0), (inner, 0), (inner, back), (outer, front)]
        body += svg.polygon(side, "url(#side)")
    body += svg.polygon(
        [(0, front), (DEPTH, back), (width - DEPTH, back), (width, front)], "url(#top)"
    )
    body += svg.box(0, front, width, BOARD_HEIGHT, 0, "url(#front)")
    grain = "".join(
        f"M0 {front + BOARD_HEIGHT * share}q{width / 4} {bend} {width / 2} 0t{width / 2} 0"
        for share, bend in ((0.3, 6), (0.52, -7), (0.74, 5))
    )
    body += svg.stroke(grain, WOOD_EDGE, 1.5, 'opacity="0.16"')
    body += svg.box(0, front - 1, width, 4, 0, lighter(WOOD, 0.7))
    return body + svg.box(0, height - 3, width, 3, 0, WOOD_EDGE)
