"""How blasts look. Each function gives a painter for Particles.show."""

import math
import random
from collections.abc import Sequence

import pygame

from scenes.engine.events import Point
from scenes.engine.particles import Painter
from scenes.engine.sprite import blit_centred, decelerate
from scenes.ui import shapes, theme

FLASH = "#ffe9b0"


def beam(origin: Point, horizontal: bool, colour: str, cell: int, board: pygame.Rect) -> Painter:
    """A band of light shoots both ways, and thins to nothing."""

    def paint(surface: pygame.Surface, progress: float) -> None:
        reach = max(board.size) * min(1, 0.15 + progress * 3)
        for tint, thickness in (
            (colour, 0.56),
            (theme.lighter(colour, 0.6), 0.4),
            (theme.WHITE, 0.22),
        ):
            size = 2 * reach, cell * thickness * (1 - progress**2)
            band = pygame.Rect((0, 0), size if horizontal else size[::-1])
            band.center = origin
            surface.fill(tint, band.clip(board))

    return paint


def explosion(
    origin: Point, radius: float, colours: Sequence[str], board: pygame.Rect, flashes: bool
) -> Painter:
    """A flash, and a ring of each colour racing outward."""
    side = round(min(radius * 1.8, min(board.size) * 0.6))

    def paint(surface: pygame.Surface, progress: float) -> None:
        surface.set_clip(board)
        if flashes and progress < 0.6:
            blit_centred(
                surface, shapes.faded(shapes.glow(side, FLASH), 1.5 - 2.5 * progress), origin
            )
        width = 2 + round(side / 18 * (1 - progress))
        for index, tint in enumerate([theme.WHITE, *colours]):
            ring = round(radius * (decelerate(progress) * 1.15 - 0.08 * index))
            if ring > width:  # a thick anti-aliased ring costs ten times as much as this
                pygame.draw.circle(surface, tint, origin, ring, width)
                pygame.draw.aacircle(surface, tint, origin, ring, 1)
        surface.set_clip(None)

    return paint


def lightning(origin: Point, targets: Sequence[Point], colour: str, cell: int) -> Painter:
    """Bolts that reach out and flicker."""
    bolts = [[_bolt(origin, target, cell) for target in targets] for _flicker in range(2)]
    halo = shapes.glow(cell, theme.lighter(colour, 0.4))

    def paint(surface: pygame.Surface, progress: float) -> None:
        width = 1 + round(cell / 11 * (1 - progress**3))
        for bolt in bolts[int(progress * 7) % 2]:
            reached = bolt[: 2 + int(len(bolt) * progress * 4)]
            pygame.draw.lines(surface, colour, False, reached, width)
            pygame.draw.lines(surface, theme.WHITE, False, reached, 1 + width // 3)
            blit_centred(surface, halo, reached[-1])
        blit_centred(
            surface, shapes.faded(shapes.glow(cell * 2, theme.WHITE), 1 - progress), origin
        )

    return paint


def _bolt(start: Point, end: Point, cell: int) -> list[Point]:
    kinks, points = 2 + int(math.dist(start, end) / cell * 1.3), [start]
    for kink in range(1, kinks):
        x, y = pygame.Vector2(start).lerp(end, kink / kinks)
        points.append((x + random.uniform(-cell, cell) / 5, y + random.uniform(-cell, cell) / 5))
    return [*points, end]
