"""How blasts look. Each public function returns a painter for `Effects.flash`, in pixels."""

import math
import random
from collections.abc import Sequence

import pygame

from game.core.grid import Size
from scenes.board.effects import Painter
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.render.canvas import Canvas
from scenes.ui import shapes, sprites
from scenes.ui.colours import RAINBOW, WHITE, lighter
from scenes.ui.easing import decelerate, share

BLAST_FRAMES = 8


@slow_art
def _band_of_light(look: tuple[bool, str], size: Size) -> pygame.Surface:
    """A beam's picture: coloured light round a white core. `look` is (horizontal, colour)."""
    horizontal, colour = look
    source = surfaces.load("effects/beam")
    length, width = size if horizontal else size[::-1]
    band = surfaces.tinted(surfaces.smooth_scale(source, (length, width)), colour)
    band.blit(band.copy())
    band.blit(surfaces.smooth_scale(source, (length, width // 2)), (0, width // 4))
    ends = surfaces.new_transparent((24, 1))
    ends.fill("#ffffff00")
    ends.fill(WHITE, (1, 0, 22, 1))
    band.blit(surfaces.smooth_scale(ends, band.size), special_flags=pygame.BLEND_RGBA_MULT)
    return band if horizontal else pygame.transform.rotate(band, 90)


def beam(
    origin: Point, horizontal: bool, colour: str, cell_size: int, board: pygame.Rect
) -> Painter:
    """A painter of light that shoots both ways behind two bright heads, and thins to nothing."""
    thickness = round(cell_size * 1.3)
    size = (board.width, thickness) if horizontal else (thickness, board.height)
    middle = (board.centerx, origin[1]) if horizontal else (origin[0], board.centery)
    band = _band_of_light((horizontal, colour), size)
    head = sprites.sprite("effects/flare", round(cell_size * 1.9))

    def paint(canvas: Canvas, progress: float) -> None:
        reach = max(board.size) * (0.08 + progress * 2.2)
        thin = 1 - share(progress - 0.5, 0.5) ** 2
        lit = pygame.Rect(0, 0, *((2 * reach, thickness) if horizontal else (thickness, 2 * reach)))
        lit = lit.move_to(center=origin).clip(board)
        if lit:  # The beam tells what was hit, so it is drawn even in a busy frame.
            with canvas.clipped(lit):
                if not canvas.has(band):  # The first band of this colour is still being made.
                    ends = (
                        (lit.midleft, lit.midright) if horizontal else (lit.midtop, lit.midbottom)
                    )
                    canvas.line(ends, colour, cell_size * 0.5 * thin)
                    canvas.line(ends, WHITE, cell_size * 0.2 * thin)
                canvas.draw(band, middle, scale=(1, thin) if horizontal else (thin, 1))
        for side in -reach, reach:
            at = (origin[0] + side, origin[1]) if horizontal else (origin[0], origin[1] + side)
            if board.collidepoint(at):
                canvas.draw(head, at)

    return paint


def fireball(origin: Point, side: int) -> Painter:
    """A painter of a bomb's ball of fire, `side` pixels across."""
    drawn = min(side, 420)  # A larger strip would crowd the cache.
    strip = sprites.sheet("effects/blast", (BLAST_FRAMES, 1), (drawn, drawn))

    def paint(canvas: Canvas, progress: float) -> None:
        if canvas.spend_effect_budget(side * side * (0.35 if side == drawn else 1)):
            canvas.draw(strip, origin, int(progress * BLAST_FRAMES), scale=side / drawn)

    return paint


def bloom(
    name: str, origin: Point, side: float, colour: str = WHITE, light: bool = False
) -> Painter:
    """A painter of a sprite from assets/effects that grows and fades: a flare, a ring or rays."""
    drawn = 128 if side < 200 else 384
    art = sprites.sprite(f"effects/{name}", drawn)

    def paint(canvas: Canvas, progress: float) -> None:
        width = side * (0.25 + 0.75 * decelerate(progress))
        if canvas.spend_effect_budget(width * width * (3 if light else 1)):
            canvas.draw(
                art,
                origin,
                scale=width / drawn,
                opacity=2.2 * (1 - progress),
                tint=colour,
                light=light,
            )

    return paint


def lightning(origin: Point, targets: Sequence[Point], colour: str, cell_size: int) -> Painter:
    """A painter of bolts that reach out to the targets, strike, and thin away."""
    bolts = [_jagged_line(origin, target, cell_size) for target in targets]
    spark = sprites.sprite("effects/flare", cell_size)

    def paint(canvas: Canvas, progress: float) -> None:
        width = 1 + cell_size / 9 * (1 - progress**3)
        for bolt in bolts:
            if canvas.spend_effect_budget(len(bolt) * cell_size * width * 3):
                reached = bolt[: 2 + int(len(bolt) * progress * 4)]
                canvas.line(reached, colour, width)
                canvas.line(reached, lighter(colour, 0.9), width / 2.4)
                canvas.draw(spark, reached[-1])

    return paint


def sunburst(origin: Point, cell_size: int, board: pygame.Rect) -> Painter:
    """A painter of spokes of every colour, which wheel as they cross the whole board."""
    head = sprites.sprite("effects/flare", round(cell_size * 1.6))

    def paint(canvas: Canvas, progress: float) -> None:
        reach = max(board.size) * min(1, progress * 1.6)
        width = cell_size * 0.42 * (1 - progress**2)
        for index, colour in enumerate(RAINBOW * 3):
            tip = origin + pygame.Vector2(reach, 0).rotate(20 * index + 50 * progress)
            spoke = board.clipline(origin, tip)
            if spoke and canvas.spend_effect_budget(reach * width):
                canvas.line(spoke, colour, width)
                canvas.line(spoke, lighter(colour, 0.85), width / 3)
                canvas.draw(head, spoke[1])
        canvas.draw(head, origin, scale=3 * (1 - progress))

    return paint


def _jagged_line(start: Point, end: Point, cell_size: int) -> list[Point]:
    """The points of one bolt of lightning, with random kinks between its two ends."""
    kinks = 2 + int(math.dist(start, end) / cell_size * 1.6)
    points = [start]
    for kink in range(1, kinks):
        x, y = pygame.Vector2(start).lerp(end, kink / kinks)
        points.append(
            (
                x + random.uniform(-cell_size, cell_size) / 5,
                y + random.uniform(-cell_size, cell_size) / 5,
            )
        )
    return [*points, end]


def comet(start: Point, end: Point, cell_size: int) -> Painter:
    """A painter of the comet that carries a spare move from its counter to a gem."""
    art = sprites.sheet("effects/comet", (1, 1), (2 * cell_size, cell_size))
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))

    def paint(canvas: Canvas, progress: float) -> None:
        x, y = pygame.Vector2(start).lerp(end, min(1, progress))
        canvas.draw(art, (x, y), turn=turn, tint="#ffe58a")

    return paint


def ember(start: Point, cell_size: int, heat: float) -> Painter:
    """A painter of one ember that sways upward and fades. With more `heat` it rises higher."""
    art = shapes.glow(round(cell_size * random.choice((0.5, 0.8))), "#ff7a1a")
    sway = random.uniform(-1, 1)

    def paint(canvas: Canvas, progress: float) -> None:
        at = (
            start[0] + cell_size * 0.3 * sway * math.sin(progress * 6),
            start[1] - cell_size * 5 * heat * progress,
        )
        if canvas.spend_effect_budget(cell_size * cell_size):
            canvas.draw(art, at, opacity=2 * (1 - progress), light=True)

    return paint
