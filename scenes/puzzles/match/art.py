"""What Match draws for itself: halos, signs, warnings, and the walls of Pip's maze."""

import pygame

from game.core.grid import DIRECTIONS, Cell, Size, toward
from scenes.render.art import art, slow_art
from scenes.ui import shapes, svg, text
from scenes.ui.colours import BROWN, GOLD, INK, RED, WHITE, lighter, richer

KEY_COLOUR = "#e8309c"
RAY_COUNT = 12
WAITING_COLOUR = "#5a4fcf"
"""The colour of a count that is not yet at its last move."""
HEDGE_COLOUR = "#4fb52e"


@art
def halo(side: int, colour: str) -> pygame.Surface:
    """A burst of rays in a glow."""
    rays = svg.polygon(svg.ring_of(2 * RAY_COUNT, 48, 26, 40, 26, turn=45), colour)
    core = svg.glow(lighter(colour, 0.85), 40)
    return svg.square(svg.glow(colour) * 3 + rays + core * 3, side)


@art
def exit_sign(side: int, points_up: bool) -> pygame.Surface:
    """A thick, glossy plate of the keys' colour, set in the frame, with a chevron."""
    dark = richer(KEY_COLOUR, 1.2)
    shading = svg.gradient("face", lighter(KEY_COLOUR, 0.35), KEY_COLOUR, richer(KEY_COLOUR, 0.35))
    edge = svg.box(-46, -23, 92, 52, 20, dark)
    lip = svg.box(-43, -20, 86, 46, 17, richer(KEY_COLOUR, 0.7))
    face = svg.box(-43, -20, 86, 40, 17, "url(#face)")
    gloss = svg.stroke("M-36 -7q2 -7 10 -7h8", lighter(KEY_COLOUR, 0.85), 4)
    path = "M-15 7l15 -15 15 15" if points_up else "M-15 -7l15 15 15 -15"
    chevron = svg.stroke(path, dark, 16, 'transform="translate(0 1)"') + svg.stroke(path, WHITE, 10)
    return svg.square(shading + edge + lip + face + gloss + chevron, side)


@art
def target(side: int, cell_size: int, is_next: bool) -> pygame.Surface:
    """Four corners round what an act aims at. They are red and bold if it strikes next."""
    unit = 100 * cell_size / side
    reach, arm, bend = 50 - 0.07 * unit, 0.13 * unit, 0.13 * unit
    corner = f"M{reach - bend - arm} {reach}h{arm}q{bend} 0 {bend} {-bend}v{-arm}"
    colour, edge, width = (RED, WHITE, 0.075) if is_next else (WHITE, INK, 0.05)
    strokes = svg.stroke(corner, edge, (width + 0.05) * unit)
    strokes += svg.stroke(corner, colour, width * unit)
    corners = [f'<g transform="rotate({degrees})">{strokes}</g>' for degrees in range(0, 360, 90)]
    return svg.square("".join(corners), side)


@art
def countdown(side: int, moves: int) -> pygame.Surface:
    """A medal with the number of moves until something acts. It is red on the last."""
    colour = RED if moves == 1 else WAITING_COLOUR
    medal = shapes.medal(side, colour).surface().copy()
    number = text.line(
        str(moves), side * 3 // 5, WHITE, text.HEAVY, shapes.rim_of(colour)
    ).surface()
    medal.blit(number, number.get_rect(center=medal.get_rect().center))
    return medal


@art
def way_dot(side: int) -> pygame.Surface:
    """One of the dots along the way that Pip means to take."""
    return svg.square(svg.disc(48, BROWN) + svg.disc(34, lighter(GOLD, 0.6)), side)


@slow_art
def corridor_walls(cells: frozenset[Cell], cell_size: int, size: Size) -> pygame.Surface:
    """A low hedge on each side of the corridors. There is half a cell of margin round the board."""
    path = ""
    for x, y in sorted(cells):
        for direction, (dx, dy) in DIRECTIONS.items():
            if toward((x, y), direction) not in cells:
                start = x + 1 + (dx - dy) / 2, y + 1 + (dy - dx) / 2
                path += f"M{start[0] * cell_size} {start[1] * cell_size}"
                path += f"l{dy * cell_size} {dx * cell_size}"
    layers = (
        (richer(HEDGE_COLOUR, 1.4), 0.15),
        (HEDGE_COLOUR, 0.1),
        (lighter(HEDGE_COLOUR, 0.4), 0.03),
    )
    strokes = [svg.stroke(path, colour, width * cell_size) for colour, width in layers]
    return svg.render("".join(strokes), size)
