"""The art of a daily's postage stamp."""

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.ui import sprites
from scenes.ui.colours import INK

PAPER = "#fff8e6"
HOLES_ACROSS = 11
OVERSAMPLING = 2
"""The stamp is drawn this many times too large and scaled down, to smooth its edges."""


@slow_art
def stamp_art(picture: str, colour: str, tilt: float, size: Size) -> pygame.Surface:
    """Draw a perforated stamp with the named picture, turned `tilt` degrees clockwise."""
    whole = surfaces.new_transparent((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING))
    paper = surfaces.new_transparent(whole.get_rect().scale_by(0.91, 0.93).size)
    paper.fill(PAPER)
    pitch = paper.width / HOLES_ACROSS
    rows = round(paper.height / pitch)
    holes: list[tuple[float, float]] = [
        (n * pitch, y) for n in range(HOLES_ACROSS + 1) for y in (0, paper.height)
    ]
    holes += [(x, n * paper.height / rows) for n in range(rows) for x in (0, paper.width)]
    for hole in holes:
        pygame.draw.circle(paper, PAPER + "00", hole, pitch * 0.3)
    face = paper.get_rect().inflate(-1.5 * pitch, -1.5 * pitch)
    paper.fill(colour, face)
    paper.blit(sprites.sprite(picture, face.width).surface(), face)
    turned = pygame.transform.rotozoom(paper, -tilt, 1)
    place = turned.get_rect(center=whole.get_rect().center)
    whole.blit(surfaces.tinted(turned.copy(), INK, 0.5), place.move(0, pitch / 4))
    whole.blit(turned, place)
    return surfaces.smooth_scale(whole, size)
