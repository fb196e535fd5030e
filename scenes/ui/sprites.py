"""The art in assets/, at the size it is drawn."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from assets import ASSETS
from game.core.grid import Grid, Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import shapes
from scenes.ui.colours import WHITE, darker, lighter

LIGHTS = {"day": "#ffffff", "dusk": "#8f8ac4", "night": "#4a559e"}


def sprite(name: str, side: int) -> Art:
    return sheet(name, (1, 1), (side, side))


def sheet(name: str, frames: Size, size: Size) -> Art:
    return _sheet(name, frames, size)._replace(sheet=frames)


@slow_art
def _sheet(name: str, frames: Size, size: Size) -> Surface:
    """Frame by frame, so that none bleeds into the next."""
    source, image = surfaces.load(name), surfaces.clear((frames[0] * size[0], frames[1] * size[1]))
    for index in range(frames[0] * frames[1]):
        part = source.subsurface(surfaces.frame_of(source.size, frames, index))
        smoothscale(part, size, image.subsurface(surfaces.frame_of(image.size, frames, index)))
    return image


@slow_art
def dulled(name: str, size: Size) -> Surface:
    return surfaces.tinted(
        pygame.transform.grayscale(smoothscale(surfaces.load(name), size)), "#9d9ad0"
    )


@slow_art
def backdrop(use: str, world: str, light: str, soft: bool, size: Size) -> Surface:
    """`soft` puts it out of focus, behind a menu."""
    from PIL import Image, ImageFilter, ImageOps  # the first frame does not wait for Pillow

    shape = "tall" if size[0] < size[1] else "wide" if size[0] < 1.95 * size[1] else "ultra"
    with Image.open(ASSETS / "backdrops" / f"{world}-{shape}.jpg") as file:
        wanted = (size[0] * 300 // size[1], 300) if soft else size
        file.draft("RGB", wanted)
        picture = ImageOps.fit(file, wanted, Image.Resampling.BICUBIC, centering=(0.5, 0.7))
    if soft:
        picture = picture.filter(ImageFilter.GaussianBlur(1.4)).resize(size)
    return surfaces.tinted(surfaces.of_picture(picture), LIGHTS[light])


class Finish(NamedTuple):
    """What a frame is made of, and what lies inside it."""

    world: str | None
    """None for a plain line."""
    top: str | None = None
    bottom: str | None = None


@slow_art
def framed(finish: Finish, margin: int, size: Size) -> Surface:
    """A rectangle in a world's frame, which takes up to `margin` on each side."""

    def cuts(length: int) -> list[int]:
        run = length - 4 * margin
        count = max(1, round(run / (2 * margin)))
        return [0, *(2 * margin + run * index // count for index in range(count + 1)), length]

    image, xs, ys = surfaces.clear(size), cuts(size[0]), cuts(size[1])
    if finish.top and finish.bottom:
        shades = surfaces.solid((3, 3))
        shades.fill(finish.bottom)
        shades.fill(finish.top, (1, 0, 1, 2))
        inner = image.get_rect().inflate(-2 * margin, -2 * margin)
        image.blit(smoothscale(shades, inner.size), inner)
    _frame(image, finish.world, xs, ys, lambda x, y: 0 <= x < len(xs) - 2 and 0 <= y < len(ys) - 2)
    return image


@slow_art
def tray(plan: tuple[Finish, Size, bytes], size: Size) -> Surface:
    """A chequered floor, framed along its outline. It is half a cell larger on each side."""
    finish, (width, height), terrain = plan
    grid, image, cell = (
        Grid(width, height, terrain, {}),
        surfaces.clear(size),
        size[0] // (width + 1),
    )
    floor = finish.top or WHITE
    squares = [
        shapes.flat((cell - 2,) * 2, cell // 8, lighter(floor, n)).surface() for n in (0.05, 0.11)
    ]
    for x, y in grid.open_cells():
        place = image.fill(
            darker(floor, 0.4), (x * cell + cell // 2, y * cell + cell // 2, cell, cell)
        )
        image.blit(squares[(x + y) % 2], place.move(1, 1))
    xs, ys = (range(0, length + 1, cell) for length in size)
    _frame(image, finish.world, xs, ys, lambda x, y: grid.is_open((x, y)))
    return image


def _frame(
    image: Surface,
    world: str | None,
    xs: Sequence[int],
    ys: Sequence[int],
    inside: Callable[[int, int], bool],
) -> None:
    """A tile goes on each corner between cells, chosen by which of its four are inside."""

    @cache
    def tile(index: int, size: Size) -> Surface:
        if not world:
            return _plain_tile(index, size)
        source = surfaces.load(f"materials/{world}-frame")
        return smoothscale(source.subsurface(surfaces.frame_of(source.size, (4, 4), index)), size)

    for y, (top, bottom) in enumerate(pairwise(ys)):
        for x, (left, right) in enumerate(pairwise(xs)):
            index = sum(inside(x - 1 + bit % 2, y - 1 + bit // 2) << bit for bit in range(4))
            if 0 < index < 15 and left < right and top < bottom:
                image.blit(tile(index, (right - left, bottom - top)), (left, top))


def _plain_tile(index: int, size: Size) -> Surface:
    image, (width, height) = surfaces.clear(size), (side // 2 + 1 for side in size)
    quarters = [
        pygame.Rect(bit % 2 * (width - 1), bit // 2 * (height - 1), width, height)
        for bit in range(4)
        if index >> bit & 1
    ]
    for colour, line in (WHITE, 6), ("#00000000", 0):
        for quarter in quarters:
            image.fill(colour, quarter.inflate(line, line).clip(image.get_rect()))
    return image
