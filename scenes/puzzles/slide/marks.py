"""The marks that lie over Slide's tiles, and the hatching that lies under them."""

import pygame

from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.colours import GREEN, INK, WHITE

STAR_RADII = 37, 22
"""How far the points of an empty star are from its middle, and the notches between them."""


@art
def hatching(side: int) -> pygame.Surface:
    """Stripes that mark the gap in high contrast, where a dark tile could be taken for it."""
    stripes = "".join(f"M{x - 36} 36l72 -72" for x in range(-56, 57, 28))
    return svg.render(svg.stroke(stripes, "#8a8a8a", 5), (side, side), "-36 -36 72 72")


@art
def empty_star(side: int) -> pygame.Surface:
    """The outline of a star, which a starred tile's own star covers when it comes home."""
    points = svg.ring_of(10, *STAR_RADII)
    glass = svg.polygon(points, INK, f'{svg.outline(INK, 12)} opacity="0.62"')
    line = svg.polygon(points, "none", svg.outline(WHITE, 4.5))
    return svg.square(f'<g transform="translate(0 3)">{glass}{line}</g>', side)


@art
def tick(side: int) -> pygame.Surface:
    """A white tick on a green disc, for a tile that is home."""
    disc = f'<circle r="44" fill="{GREEN}" {svg.outline(WHITE, 8)}/>'
    return svg.square(disc + svg.stroke("M-21 2l14 14 27 -29", WHITE, 13), side)


@art
def bead(side: int) -> pygame.Surface:
    """One dot of the path that a tile is to take."""
    return svg.square(svg.disc(48, INK) + svg.disc(35, WHITE), side)
