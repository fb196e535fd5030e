"""What Match draws for itself: the halo behind a special, and the sign by which keys leave."""

import pygame

from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.colours import WHITE, lighter, richer

KEY_COLOUR = "#e8309c"
RAY_COUNT = 12


@art
def halo(side: int, colour: str) -> pygame.Surface:
    """A burst of rays in a glow."""
    rays = svg.polygon(svg.ring_of(2 * RAY_COUNT, 48, 26, 40, 26, turn=45), colour)
    core = svg.glow(lighter(colour, 0.85), 40)
    return svg.square(svg.glow(colour) * 3 + rays + core * 3, side)


@art
def exit_sign(side: int) -> pygame.Surface:
    """A thick, glossy plate of the keys' colour, set in the frame, with a chevron pointing down."""
    dark = richer(KEY_COLOUR, 1.2)
    shading = svg.gradient("face", lighter(KEY_COLOUR, 0.35), KEY_COLOUR, richer(KEY_COLOUR, 0.35))
    edge = svg.box(-46, -23, 92, 52, 20, dark)
    lip = svg.box(-43, -20, 86, 46, 17, richer(KEY_COLOUR, 0.7))
    face = svg.box(-43, -20, 86, 40, 17, "url(#face)")
    gloss = svg.stroke("M-36 -7q2 -7 10 -7h8", lighter(KEY_COLOUR, 0.85), 4)
    chevron = svg.stroke("M-15 -6l15 15 15 -15", dark, 16)
    chevron += svg.stroke("M-15 -7l15 15 15 -15", WHITE, 10)
    return svg.square(shading + edge + lip + face + gloss + chevron, side)
