"""Cutting a picture into bevelled tiles."""

import pygame

from game.core.grid import Size
from game.pictures.cutting import lookalikes
from game.pictures.library import PLAIN, picture_for
from scenes.render import surfaces
from scenes.render.art import Art, art, slow_art
from scenes.ui import shapes, svg, text
from scenes.ui.colours import GREEN, INK, WHITE


def tiles(picture: str, shape: Size, numbers: bool | None, floor: str, cell: int) -> Art:
    """A sheet. Without `numbers`, tiles that look alike keep theirs; with None, not even they."""
    return _tiles(picture, shape, numbers, floor, (cell, cell))._replace(sheet=shape)


@slow_art
def _tiles(name: str, shape: Size, numbers: bool | None, floor: str, size: Size) -> pygame.Surface:
    cell, picture = size[0], picture_for(name, shape, (shape[0] * size[0], shape[1] * size[1]))
    source, sheet, alike = (
        surfaces.of_picture(picture),
        surfaces.solid(picture.size),
        lookalikes(picture, shape),
    )
    sheet.fill(floor)  # an opaque sheet is cheaper to draw
    seam = -2 * max(cell > 4, cell // 90)
    bevel = _bevel(cell + seam)
    for index in range(shape[0] * shape[1]):
        square = surfaces.frame_of(sheet.size, shape, index).inflate(seam, seam)
        face = source.subsurface(square)
        face.blit(bevel)
        if name in PLAIN:
            numeral = text.render(str(index + 1), round(cell * 0.46), INK)
            face.blit(numeral, numeral.get_rect(center=face.get_rect().center))
        elif numbers or (numbers is not None and index + 1 in alike):
            face.blit(_badge(index + 1, cell), (cell * 0.06, cell * 0.06))
        sheet.blit(shapes.with_round_corners(face, _radius(cell)), square)
    return sheet


@slow_art
def whole(name: str, shape: Size, size: Size) -> pygame.Surface:
    return surfaces.of_picture(picture_for(name, shape, size))


@slow_art
def small(name: str, shape: Size, size: Size) -> pygame.Surface:
    return shapes.with_round_corners(whole(name, shape, size).surface(), min(size) // 16)


def thumbnail(name: str, side: int) -> Art:
    return small(name, (4, 4), (side, side))


@slow_art
def jumble(sample: tuple[str, int, tuple[int, ...]], size: Size) -> pygame.Surface:
    """A little board, for a card: a picture, its tiles across, and their order."""
    (name, across, order), image = sample, surfaces.clear(size)
    image.blit(shapes.flat(size, size[0] // 14, INK).surface())
    cell = size[0] * 19 // 20 // across
    sheet, margin = (
        tiles(name, (across, across), None, INK, cell).surface(),
        (size[0] - cell * across) // 2,
    )
    for place, tile in enumerate(order):
        if tile:
            at = surfaces.frame_of(sheet.size, (across, across), place).move(margin, margin)
            image.blit(sheet, at, surfaces.frame_of(sheet.size, (across, across), tile - 1))
    return image


def _radius(side: int) -> int:
    return side // 14 + 2


def _bevel(side: int) -> pygame.Surface:
    light = svg.gradient("light", "#ffffffc0", "#ffffff38", "#00000038", "#000000a0")
    sheen = svg.gradient("sheen", "#ffffff24", "#ffffff00", "#ffffff00", "#00000014")
    edge = f'<rect width="{side}" height="{side}" rx="{_radius(side)}" fill="url(#sheen)"'
    return svg.render(
        f"{light}{sheen}{edge} {svg.outline('url(#light)', side / 20 + 2)}/>", (side, side)
    )


def _badge(number: int, cell: int) -> pygame.Surface:
    size = max(9, round(cell * 0.07 + 10 * min(1, cell / 90)))
    image = shapes.medal(round(size * 1.95), "#fff0cf").surface()
    label = text.render(str(number), size, "#43220a")
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


@art
def tick(side: int) -> pygame.Surface:
    disc = f'<circle r="44" fill="{GREEN}" {svg.outline(WHITE, 8)}/>'
    return svg.square(disc + svg.stroke("M-21 2l14 14 27 -29", WHITE, 13), side)
