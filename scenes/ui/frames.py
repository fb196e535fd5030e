"""Panels and boards, framed in their world's material."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.grid import Grid, Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import shapes, svg
from scenes.ui.colours import WHITE, darker, lighter


class FrameStyle(NamedTuple):
    """What a frame is made of, and what lies inside it."""

    world: str | None
    """The name of the world whose material it is. None for a plain line."""
    middle: str
    """The colour inside the frame."""
    edge: str
    """The colour that a panel shades to, at its sides and bottom."""


def framed(style: FrameStyle, margin: int, size: Size) -> Art:
    """The art of a panel in a world's frame, which takes up to `margin` pixels on each side."""
    return _framed((style, size[0] // margin // 3, size[1] // margin // 3), margin, size)


@slow_art
def _framed(family: tuple[FrameStyle, int, int], margin: int, size: Size) -> Surface:
    """Draw a framed panel.

    `family` is its style and rough proportions, so that only a panel of about the same shape may
    stand in for it.
    """
    style = family[0]

    def cuts(length: int) -> list[int]:
        """The edges of the frame's tiles, along a side of that length."""
        run = length - 4 * margin
        count = max(1, round(run / (2 * margin)))
        return [0, *(2 * margin + run * index // count for index in range(count + 1)), length]

    image = surfaces.new_transparent(size)
    xs, ys = cuts(size[0]), cuts(size[1])
    inner = image.get_rect().inflate(-2 * margin, -2 * margin)
    _paint_panel_face(image.subsurface(inner), style, margin if style.world else 0)
    _paint_frame(
        image, style.world, xs, ys, lambda x, y: 0 <= x < len(xs) - 2 and 0 <= y < len(ys) - 2
    )
    return image


def _paint_panel_face(image: Surface, style: FrameStyle, pitch: int) -> None:
    """Fill an image with shading that is lit from above, under a faint lattice of that pitch.

    With a pitch of 0 there is neither lattice nor highlight.
    """
    shades = surfaces.new_transparent((5, 5))
    shades.fill(style.edge)
    shades.fill(style.middle, (1, 0, 3, 4))
    shades.fill(lighter(style.middle, 0.1 if pitch else 0), (2, 1, 1, 1))
    surfaces.smooth_scale(shades, image.size, image)
    if pitch:
        lattice = svg.square(svg.polygon(svg.ring_of(4, 50), WHITE, 'opacity="0.045"'), pitch)
        for corner in product(range(0, image.width, pitch), range(0, image.height, pitch)):
            image.blit(lattice, corner)


@slow_art
def board_floor(plan: tuple[FrameStyle, Size, bytes], size: Size) -> Surface:
    """Draw a board's chequered floor, framed along the outline of its open cells.

    `plan` is the frame's style, with the grid's size and terrain. The picture is half a cell larger
    than the grid on each side.
    """
    style, (width, height), terrain = plan
    grid = Grid(width, height, terrain, {})
    image = surfaces.new_transparent(size)
    cell = size[0] // (width + 1)
    floor = style.middle
    squares = [
        shapes.well((cell - 2,) * 2, cell // 7, lighter(floor, n)).surface() for n in (0.07, 0.13)
    ]
    for x, y in grid.open_cells():
        place = image.fill(
            darker(floor, 0.4), (x * cell + cell // 2, y * cell + cell // 2, cell, cell)
        )
        image.blit(squares[(x + y) % 2], place.move(1, 1))
    xs, ys = (range(0, length + 1, cell) for length in size)
    _paint_frame(image, style.world, xs, ys, lambda x, y: grid.is_open((x, y)))
    return image


def _paint_frame(
    image: Surface,
    world: str | None,
    xs: Sequence[int],
    ys: Sequence[int],
    inside: Callable[[int, int], bool],
) -> None:
    """Paint a frame around the cells for which `inside` is true.

    A tile goes on each corner between cells, chosen by which of its four cells are inside. `xs` and
    `ys` are the edges of those tiles, in pixels.
    """

    @cache
    def tile(index: int, size: Size) -> Surface:
        if not world:
            return _plain_frame_tile(index, size)
        source = surfaces.load(f"materials/{world}-frame")
        return surfaces.smooth_scale(
            source.subsurface(surfaces.frame_of(source.size, (4, 4), index)), size
        )

    for y, (top, bottom) in enumerate(pairwise(ys)):
        for x, (left, right) in enumerate(pairwise(xs)):
            index = sum(inside(x - 1 + bit % 2, y - 1 + bit // 2) << bit for bit in range(4))
            if 0 < index < 15 and left < right and top < bottom:
                image.blit(tile(index, (right - left, bottom - top)), (left, top))


def _plain_frame_tile(index: int, size: Size) -> Surface:
    """A tile of the frame that is a white line. Each bit of `index` is a quarter that is inside."""
    image = surfaces.new_transparent(size)
    width, height = (side // 2 + 1 for side in size)
    quarters = [
        pygame.Rect(bit % 2 * (width - 1), bit // 2 * (height - 1), width, height)
        for bit in range(4)
        if index >> bit & 1
    ]
    for colour, line in (WHITE, 6), ("#00000000", 0):
        for quarter in quarters:
            image.fill(colour, quarter.inflate(line, line).clip(image.get_rect()))
    return image
