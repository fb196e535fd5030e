"""How blasts look. Each function gives a painter for Particles.show."""

import random
from collections.abc import Sequence
from itertools import pairwise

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
        blit_centred(
            surface, shapes.faded(shapes.glow(cell * 2, theme.WHITE), 1 - progress), origin
        )

    return paint


def explosion(origin: Point, radius: float, colours: Sequence[str], board: pygame.Rect) -> Painter:
    """A flash, and a ring of each colour racing outward."""
    side = round(min(radius * 1.8, min(board.size) * 0.6))

    def paint(surface: pygame.Surface, progress: float) -> None:
        surface.set_clip(board)
        if progress < 0.6:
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

    def paint(surface: pygame.Surface, progress: float) -> None:
        flicker = random.Random(int(progress * 7))
        start, halo = pygame.Vector2(origin), shapes.glow(round(cell * 1.6), colour)
        for target in targets:
            end = start.lerp(target, min(1, 0.2 + progress * 4))
            kinks = 2 + int(start.distance_to(end) / cell * 1.3)
            wobble = [
                pygame.Vector2(flicker.uniform(-1, 1), flicker.uniform(-1, 1)) for _ in range(kinks)
            ]
            middle = [start.lerp(end, i / kinks) + wobble[i] * cell / 5 for i in range(1, kinks)]
            blit_centred(surface, shapes.faded(halo, 2 * (1 - progress)), (end.x, end.y))
            for tint, width in (colour, cell / 9), (theme.WHITE, cell / 26):
                for first, second in pairwise([start, *middle, end]):
                    pygame.draw.aaline(
                        surface, tint, first, second, 1 + int(width * (1 - progress**3))
                    )
        blit_centred(
            surface, shapes.faded(shapes.glow(cell * 3, theme.WHITE), 1 - progress), origin
        )

    return paint
