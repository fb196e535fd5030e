"""The marks that lie over Slide's tiles, and the hatching that lies under them."""

import pygame

from game.core.grid import Size
from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.colours import BROWN, GREEN, INK, WHITE

PEARL_RIM = "#e8a030"
STAR_RADII = 37, 22
"""How far the points of an empty star are from its middle, and the notches between them."""


@art
def hatching(side: int) -> pygame.Surface:
    """Stripes that mark the gap in high contrast, where a dark tile could be taken for it."""
    stripes = "".join(f"M{x - 36} 36l72 -72" for x in range(-56, 57, 28))
    return svg.render(svg.stroke(stripes, "#8a8a8a", 5), (side, side), "-36 -36 72 72")


@art
def empty_star(side: int, colour: str) -> pygame.Surface:
    """The outline of a star, which a starred tile's own star covers when it comes home."""
    points = svg.ring_of(10, *STAR_RADII)
    edge = svg.polygon(points, BROWN, svg.outline(BROWN, 14))
    inside = svg.polygon(points, WHITE, svg.outline(colour, 7))
    return svg.square(f'<g transform="translate(0 3)">{edge}{inside}</g>', side)


@art
def berth(side: int, colour: str) -> pygame.Surface:
    """A dashed outline round the cell in which a starred tile belongs."""
    square = 'x="-46.5" y="-46.5" width="93" height="93" rx="11" fill="none"'
    dashes = 'stroke-dasharray="9.65 8"'
    strokes = svg.outline(WHITE, 5.4), svg.outline(colour, 3.4)
    return svg.square("".join(f"<rect {square} {dashes} {stroke}/>" for stroke in strokes), side)


@art
def pointer(side: int, degrees: int, colour: str) -> pygame.Surface:
    """An arrow from a starred tile to its home, turned clockwise from the right."""
    corners = (37, 0), (8, 23), (8, 8), (-35, 8), (-35, -8), (8, -8), (8, -23)
    turn = f'transform="rotate({degrees})"'
    edges = svg.outline(BROWN, 20), svg.outline(WHITE, 14), svg.outline(colour, 4)
    return svg.square(
        "".join(svg.polygon(corners, colour, f"{edge} {turn}") for edge in edges), side
    )


@art
def pearl(size: Size) -> pygame.Surface:
    """The pale, gold-rimmed ground of a tile's number."""
    width, height = size
    line = height / 14
    rim = svg.box(0, 0, width, height, height / 2, PEARL_RIM)
    inner = height - 2.6 * line
    face = svg.box(line, line, width - 2 * line, inner, inner / 2, "url(#face)")
    return svg.render(svg.gradient("face", WHITE, WHITE, "#ffe4b0") + rim + face, size)


@art
def tick(side: int) -> pygame.Surface:
    """A white tick on a green disc, for a tile that is home."""
    disc = f'<circle r="44" fill="{GREEN}" {svg.outline(WHITE, 8)}/>'
    return svg.square(disc + svg.stroke("M-21 2l14 14 27 -29", WHITE, 13), side)


@art
def bead(side: int) -> pygame.Surface:
    """One dot of the path that a tile is to take."""
    return svg.square(svg.disc(48, INK) + svg.disc(35, WHITE), side)
