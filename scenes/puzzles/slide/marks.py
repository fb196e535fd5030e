"""The marks that lie over Slide's tiles, and the hatching that lies under them."""

from typing import NamedTuple

import pygame

from game.core.grid import Size
from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.colours import BROWN, GOLD, GREEN, INK, WHITE, richer


class Gloss(NamedTuple):
    """The colours of the ground of a tile's number."""

    rim: str
    top: str
    foot: str


PEARL = Gloss("#e8a030", WHITE, "#ffe4b0")
JADE = Gloss(WHITE, "#22a414", "#0c7410")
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
    edge = svg.polygon(points, BROWN, svg.outline(BROWN, 14))
    inside = svg.polygon(points, WHITE, svg.outline(GOLD, 7))
    return svg.square(f'<g transform="translate(0 3)">{edge}{inside}</g>', side)


@art
def bold_ring(side: int, colour: str) -> pygame.Surface:
    """A thick ring for a tile, between white lines that part it from any picture."""
    square = 'x="-44" y="-44" width="88" height="88" rx="13" fill="none"'
    strokes = svg.outline(WHITE, 9), svg.outline(richer(colour, 0.3), 5.4)
    return svg.square("".join(f"<rect {square} {stroke}/>" for stroke in strokes), side)


@art
def pearl(size: Size, gloss: Gloss) -> pygame.Surface:
    """The rimmed ground of a tile's number."""
    width, height = size
    line = height / 14
    rim = svg.box(0, 0, width, height, height / 2, gloss.rim)
    inner = height - 2.6 * line
    face = svg.box(line, line, width - 2 * line, inner, inner / 2, "url(#face)")
    return svg.render(svg.gradient("face", gloss.top, gloss.top, gloss.foot) + rim + face, size)


@art
def tick(side: int) -> pygame.Surface:
    """A white tick on a green disc, for a tile that is home."""
    disc = f'<circle r="44" fill="{GREEN}" {svg.outline(WHITE, 8)}/>'
    return svg.square(disc + svg.stroke("M-21 2l14 14 27 -29", WHITE, 13), side)


@art
def bead(side: int) -> pygame.Surface:
    """One dot of the path that a tile is to take."""
    return svg.square(svg.disc(48, INK) + svg.disc(35, WHITE), side)
