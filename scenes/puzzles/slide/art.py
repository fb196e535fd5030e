"""Slide's art: a picture cut into thick tiles, with their numbers, stars and nails."""

from enum import Enum, auto
from typing import NamedTuple

import pygame
from PIL import Image

from game.core.grid import Size
from game.pictures.cutting import lookalike_tiles
from game.pictures.library import PLAIN_PICTURES, picture_for
from scenes.devices.events import Point
from scenes.puzzles.slide import marks, relief
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import shapes, sprites, svg, text
from scenes.ui.colours import BROWN, INK, WHITE, richer

IVORY = relief.Body("#ffeec4", "#e69a3c", "#5a2a0c")
"""The body of a tile that has a picture."""
PORCELAIN = relief.Body(WHITE, WHITE, WHITE)
"""The body of such a tile in high contrast."""
STAR_COLOURS = ("#ffbc10", "#ff4c9c", "#38d030", "#a858ff")
"""Each starred tile shares one of these with its home."""
STEEL = "#a4b4dc"
PLAIN_GAMMA = 1.9
"""How much deeper than its picture's colour a plain tile is, so that a white number stands out."""
STAR_LABEL_DROP = 0.03
"""How far below its middle a star has its number, as a share of its side."""

# These lengths are in cells.
NAIL_SIDE = 0.17
NAIL_PLACES = [(x, y) for x in (0.125, 0.875) for y in (0.125, 0.835)]


class StarPlace(NamedTuple):
    """The side of a star on a tile, and its middle from the middle of the cell, all in cells."""

    side: float
    x: float
    y: float


LEVEL_STAR = StarPlace(0.33, 0.335, -0.345)
STAGE_STAR = StarPlace(0.44, 0.32, -0.33)
"""A stage's star hangs over the corner, to leave the tile's number in sight."""


class Numbering(Enum):
    """Which tiles of a picture show their numbers."""

    ALL = auto()
    LOOKALIKES = auto()
    """Only the tiles that could not otherwise be told apart."""
    NONE = auto()


class TileStyle(NamedTuple):
    """What the tiles of a board have on them, besides the picture."""

    numbering: Numbering
    has_large_numbers: bool
    high_contrast: bool
    starred: tuple[int, ...] = ()
    """The tiles that have a star. If any has, the others have no numbers, since none is needed."""
    nailed: tuple[int, ...] = ()


def tiles(picture: str, shape: Size, style: TileStyle, cell_size: int) -> Art:
    """A sheet with a frame for each tile of a picture, in order. Plain tiles are all numbered."""
    family = picture, style.starred, style.nailed
    return _tile_sheet(family, shape, style, (cell_size, cell_size))._replace(sheet=shape)


def unit_of(shape: Size, cell: int) -> float:
    """The pixels that a tile's thickness and marks are shares of. Small tiles are stouter."""
    return float(cell * (max(shape) / 4) ** 0.4)


@slow_art
def _tile_sheet(
    family: tuple[str, tuple[int, ...], tuple[int, ...]], shape: Size, style: TileStyle, size: Size
) -> pygame.Surface:
    """The surface for `tiles`. `size` is that of one tile."""
    name = family[0]
    cell = size[0]
    unit = unit_of(shape, cell)
    picture = picture_for(name, shape, (shape[0] * cell, shape[1] * cell))
    numbered = _numbered_tiles(picture, shape, style)
    mould = relief.Mould(cell, unit)
    sheet = surfaces.new_transparent(picture.size)
    for index in range(shape[0] * shape[1]):
        number = index + 1
        square = surfaces.frame_of(sheet.size, shape, index)
        face = picture.crop((*square.topleft, *square.bottomright))
        if name in PLAIN_PICTURES:
            tile = _plain_tile(mould, face, number, unit, style.high_contrast)
        elif number in style.nailed:
            tile = _nailed_tile(mould, face)
        elif number in style.starred:
            tile = _bordered_tile(mould, face, star_colour(number, style))
            _add_star(tile, str(number) if number in numbered else "")
        else:
            tile = _surface(mould.cast(face, PORCELAIN if style.high_contrast else IVORY))
            if number in numbered and not style.starred:
                _add_number(tile, number, unit, style)
        sheet.blit(tile, square)
    return sheet


def _numbered_tiles(picture: Image.Image, shape: Size, style: TileStyle) -> set[int]:
    if style.numbering is Numbering.ALL:
        return set(range(1, shape[0] * shape[1] + 1))
    if style.numbering is Numbering.LOOKALIKES:
        return lookalike_tiles(picture, shape)
    return set()


def _surface(image: Image.Image) -> pygame.Surface:
    return surfaces.with_alpha(pygame.image.frombuffer(image.tobytes(), image.size, "RGBA"))


def _stamp(tile: pygame.Surface, mark: pygame.Surface, centre: Point) -> None:
    tile.blit(mark, mark.get_rect(center=centre))


def _plain_tile(
    mould: relief.Mould, face: Image.Image, number: int, unit: float, high_contrast: bool
) -> pygame.Surface:
    """A tile of one colour, with a large number. In high contrast it is black on a pale tile."""
    if not high_contrast:
        face = face.point(lambda level: 255 * (level / 255) ** PLAIN_GAMMA)
    colour = "#" + face.crop((0, 0, 1, 1)).tobytes().hex()
    tile = _surface(mould.cast(face, relief.Body.under(colour)))
    size = round(tile.width * 0.43)
    if high_contrast:
        numeral = text.render(str(number), size, "#000000")
    else:
        numeral = text.line(str(number), size, WHITE, text.HEAVY, richer(colour, 0.9)).surface()
    _stamp(tile, numeral, (tile.width / 2, (tile.height - relief.DEPTH * unit) / 2))
    return tile


def _bordered_tile(mould: relief.Mould, face: Image.Image, colour: str) -> pygame.Surface:
    body = relief.Body.under(colour)._replace(lit=colour)
    return _surface(mould.cast(mould.bordered(face, colour), body))


def _nailed_tile(mould: relief.Mould, face: Image.Image) -> pygame.Surface:
    """A tile with a steel border, and a nail in each corner."""
    cell = face.width
    tile = _bordered_tile(mould, face, STEEL)
    nail = sprites.sprite("emblems/tile-nail", max(1, round(cell * NAIL_SIDE))).surface()
    for x, y in NAIL_PLACES:
        _stamp(tile, nail, (x * cell, y * cell))
    return tile


def _add_star(tile: pygame.Surface, label: str) -> None:
    """Put a gold star in a tile's corner, with the label in it."""
    cell = tile.width
    side = max(1, round(cell * LEVEL_STAR.side))
    x, y = cell * (0.5 + LEVEL_STAR.x), cell * (0.5 + LEVEL_STAR.y)
    _stamp(tile, gold_star(side).surface(), (x, y))
    _stamp(tile, text.render(label, star_label_size(side), BROWN), (x, y + side * STAR_LABEL_DROP))


def star_colour(tile: int, style: TileStyle) -> str:
    """The colour of a starred tile's border, and of the marks that lead it home.

    Without numbers, the player is to work out which home is whose, so all are of one colour.
    """
    if style.numbering is not Numbering.ALL:
        return STAR_COLOURS[0]
    return STAR_COLOURS[style.starred.index(tile) % len(STAR_COLOURS)]


def gold_star(side: int) -> Art:
    """A gold star with a white edge and a shadow, so that it stands out from any picture."""
    return _edged("emblems/star", (side, side))


@slow_art
def _edged(name: str, size: Size) -> pygame.Surface:
    """A sprite, a little smaller than `size`, with a white edge and a dark one outside that."""
    side = size[0]
    sprite = sprites.sprite(name, max(1, round(side * 0.86))).surface()
    image = surfaces.new_transparent(size)
    for colour, reach, drop in (INK, 0.055, 0.015), (WHITE, 0.04, 0):
        silhouette = sprite.copy()
        silhouette.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        surfaces.tinted(silhouette, colour)
        for x, y in svg.ring_of(16, side * reach):
            _stamp(image, silhouette, (round(side / 2 + x), round(side * (0.5 + drop) + y)))
    _stamp(image, sprite, (side // 2, side // 2))
    return image


def star_label_size(side: int) -> int:
    """The size of the number in a star of this side, on a tile or at its home."""
    return max(9, round(side * 0.34))


def _add_number(tile: pygame.Surface, number: int, unit: float, style: TileStyle) -> None:
    """Put a number in a tile's corner: brown on a pearl, or in high contrast white on black."""
    size = max(9, round(unit * (0.25 if style.has_large_numbers else 0.125)))
    label = text.render(str(number), size, WHITE if style.high_contrast else BROWN)
    height = round(size * 1.55)
    chip = pygame.Rect(0, 0, max(height, label.width + size // 2), height)
    chip.topleft = (round(unit * 0.055),) * 2
    if style.high_contrast:
        ground = shapes.rounded_rectangle(chip.size, height // 2, INK)
    else:
        ground = marks.pearl(chip.size)
    tile.blit(ground.surface(), chip)
    _stamp(tile, label, chip.center)


@slow_art
def hollow(floor: str, shape: Size, size: Size) -> pygame.Surface:
    """The tray's floor under one cell of a board of this shape."""
    return _surface(relief.Mould(size[0], unit_of(shape, size[0])).hollow(floor))
