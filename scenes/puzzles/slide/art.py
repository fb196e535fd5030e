"""Slide's art: a picture cut into thick tiles, with their numbers, stars and nails."""

from enum import Enum, auto
from typing import NamedTuple

import pygame
from PIL import Image

from game.core.grid import Size
from game.pictures.cutting import lookalike_tiles
from game.pictures.library import PLAIN_PICTURES, picture_for
from scenes.devices.events import Point
from scenes.puzzles.slide import relief
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import shapes, sprites, text
from scenes.ui.colours import BROWN, INK, WHITE, richer

IVORY = "#ffdfa6"
"""The colour of the side of a tile that has a picture."""
STEEL = "#9aa8cc"
PLAIN_GAMMA = 2.1
"""How much deeper than its picture's colour a plain tile is, so that a white number stands out."""

# These lengths are in cells.
STAR_SIDE = 0.44
STAR_AT = (0.26, -0.27)
"""The middle of a tile's star, from the middle of its cell."""
NAIL_SIDE = 0.2
NAIL_PLACES = [(x, y) for x in (0.16, 0.84) for y in (0.155, 0.765)]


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
    """The pixels that a tile's thickness and marks are shares of. Small tiles get a larger share."""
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
        else:
            tile = _surface(mould.cast(face, WHITE if style.high_contrast else IVORY))
            if number in style.starred:
                _add_star(tile, str(number) if number in numbered else "")
            elif number in numbered and not style.starred:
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
    tile = _surface(mould.cast(face, richer(colour, 0.45)))
    size = round(tile.width * 0.47)
    if high_contrast:
        numeral = text.render(str(number), size, "#000000")
    else:
        numeral = text.line(str(number), size, WHITE, text.HEAVY, richer(colour, 1.2)).surface()
    _stamp(tile, numeral, (tile.width / 2, (tile.height - relief.DEPTH * unit) / 2))
    return tile


def _nailed_tile(mould: relief.Mould, face: Image.Image) -> pygame.Surface:
    """A steel tile that shows its picture through a window, with a nail in each corner."""
    cell = face.width
    tile = _surface(mould.cast(Image.new("RGB", face.size, STEEL), richer(STEEL, 0.35)))
    window = pygame.Rect(cell * 0.13, cell * 0.125, cell * 0.74, cell * 0.67)
    rim = window.inflate(cell // 40 + 2, cell // 40 + 2)
    tile.blit(shapes.rounded_rectangle(rim.size, cell // 6, richer(STEEL, 0.9)).surface(), rim)
    seen = surfaces.from_pillow(face).subsurface(window)
    tile.blit(shapes.with_round_corners(seen, cell // 6), window)
    nail = sprites.sprite("emblems/tile-nail", max(1, round(cell * NAIL_SIDE))).surface()
    for x, y in NAIL_PLACES:
        _stamp(tile, nail, (x * cell, y * cell))
    return tile


def _add_star(tile: pygame.Surface, label: str) -> None:
    """Put a gold star in a tile's corner, with the label in it."""
    cell = tile.width
    side = max(1, round(cell * STAR_SIDE))
    x, y = (cell * (0.5 + offset) for offset in STAR_AT)
    _stamp(tile, sprites.sprite("emblems/star", side).surface(), (x, y))
    _stamp(tile, text.render(label, star_label_size(cell), BROWN), (x, y + side * 0.04))


def star_label_size(cell: int) -> int:
    """The size of the number in a star, on a tile or at its home."""
    return max(9, round(cell * STAR_SIDE * 0.36))


def _add_number(tile: pygame.Surface, number: int, unit: float, style: TileStyle) -> None:
    """Put a number in a tile's corner, white on a chip of smoked glass, or on black."""
    size = max(9, round(unit * (0.25 if style.has_large_numbers else 0.14)))
    label = text.render(str(number), size, WHITE)
    height = round(size * 1.4)
    chip = pygame.Rect(0, 0, max(height, label.width + size // 2), height)
    chip.topleft = (round(unit * 0.085),) * 2
    ground = shapes.rounded_rectangle(chip.size, height // 2, INK).surface()
    tile.blit(surfaces.tinted(ground, WHITE, 1 if style.high_contrast else 0.62), chip)
    _stamp(tile, label, chip.center)


@slow_art
def hollow(floor: str, shape: Size, size: Size) -> pygame.Surface:
    """The tray's floor under one cell of a board of this shape."""
    return _surface(relief.Mould(size[0], unit_of(shape, size[0])).hollow(floor))
