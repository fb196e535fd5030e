"""A daily's postage stamp."""

from typing import NamedTuple

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.ui import text, widgets
from scenes.ui.cards import place_picture, place_stand
from scenes.ui.colours import INK
from scenes.ui.layout import cut_bottom
from scenes.ui.page import Page

HOLES_ACROSS = 10
OVERSAMPLING = 3
"""The paper is drawn this many times too large and scaled down, to smooth its edges."""
MARGIN = 0.075
"""The paper round the picture, as a share of the stamp's width."""
TITLE_HEIGHT = 34
NAME_HEIGHT = 20
HIGH_CONTRAST_PAPER = "#3a3a3a"


class Stamp(NamedTuple):
    """What a daily's stamp shows."""

    title: str
    name: str
    """The name of the daily's level or kind."""
    picture: str
    colour: str
    stars: int | None
    """The stars that it earned, or None if it has not been finished."""


def place_stamp(page: Page, box: Box, stamp: Stamp) -> None:
    """Lay out a stamp that fills the box."""
    paper = HIGH_CONTRAST_PAPER if page.look.high_contrast else page.palette.panel
    page.image(_paper(paper, page.rect(box).size), box.center)
    margin = box.width * MARGIN
    face = box.inflate(-2 * margin, -2 * margin)
    name_at = cut_bottom(face, NAME_HEIGHT, 0).move(0, -4).center
    page.text(stamp.name, name_at, text.SMALL, page.palette.muted, width=face.width)
    page.text(stamp.title, cut_bottom(face, TITLE_HEIGHT, 6).center, text.HEADING, width=face.width)
    place_stand(page, face, stamp.colour)
    place_picture(page, stamp.picture, face.inflate(-12, -12))
    if stamp.stars is not None:
        widgets.done_mark(page, (face.right - 6, face.y + 6), box.width / 4)
        side = face.width / 3.4
        widgets.star_row(page, (face.centerx, face.bottom - side * 0.45), stamp.stars, side)


@slow_art
def _paper(colour: str, size: Size) -> pygame.Surface:
    """Draw perforated paper, with a shadow under it."""
    whole = surfaces.new_transparent((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING))
    pitch = whole.width / HOLES_ACROSS
    shadow = round(pitch / 4)
    paper = surfaces.new_transparent((whole.width, whole.height - shadow))
    paper.fill(colour)
    rows = round(paper.height / pitch)
    holes: list[tuple[float, float]] = [
        (n * pitch, y) for n in range(HOLES_ACROSS + 1) for y in (0, paper.height)
    ]
    holes += [(x, n * paper.height / rows) for n in range(rows) for x in (0, paper.width)]
    for hole in holes:
        pygame.draw.circle(paper, colour + "00", hole, pitch * 0.28)
    whole.blit(surfaces.tinted(paper.copy(), INK, 0.5), (0, shadow))
    whole.blit(paper)
    return surfaces.smooth_scale(whole, size)
