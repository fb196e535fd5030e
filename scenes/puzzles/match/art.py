"""What Match draws for itself: the halo behind a special, and the sign by which keys leave."""

import pygame

from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.colours import WHITE, lighter, richer

KEY_COLOUR = "#10dcc4"
RAY_COUNT = 12
EXIT_ARROW = ((0, 27), (-23, 1), (-9, 1), (-9, -23), (9, -23), (9, 1), (23, 1))


@art
def halo(side: int, colour: str) -> pygame.Surface:
    """A burst of rays in a glow."""
    rays = svg.polygon(svg.ring_of(2 * RAY_COUNT, 48, 26, 40, 26, turn=45), colour)
    core = svg.glow(lighter(colour, 0.85), 40)
    return svg.square(svg.glow(colour) * 3 + rays + core * 3, side)


@art
def exit_sign(side: int) -> pygame.Surface:
    """A white arrow that points down, on a glossy disc of the keys' colour."""
    dark = richer(KEY_COLOUR, 1.1)
    shading = svg.gradient("face", lighter(KEY_COLOUR, 0.4), KEY_COLOUR, richer(KEY_COLOUR, 0.5))
    disc = svg.disc(46, dark, 2) + svg.disc(43, WHITE) + svg.disc(38, "url(#face)")
    edge = svg.polygon(EXIT_ARROW, dark, svg.outline(dark, 11))
    arrow = svg.polygon(EXIT_ARROW, WHITE, svg.outline(WHITE, 5))
    return svg.square(shading + disc + edge + arrow, side)
