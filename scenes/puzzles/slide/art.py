"""Slide's art: a picture cut into thick tiles, with their numbers and nails."""

from enum import Enum, auto
from typing import NamedTuple

import pygame
from PIL import Image, ImageEnhance

from game.core.grid import Size
from game.pictures.cutting import lookalike_tiles
from game.pictures.library import PLAIN_PICTURES, picture_for
from scenes.devices.events import Point
from scenes.puzzles.slide import marks, relief
from scenes.render import surfaces
from scenes.render.art import Art, art, slow_art
from scenes.ui import shapes, sprites, svg, text
from scenes.ui.colours import BROWN, INK, WHITE, richer

IVORY = relief.Body("#ffeec4", "#e69a3c", "#5a2a0c")
"""The body of a tile that has a picture."""
PORCELAIN = relief.Body(WHITE, WHITE, WHITE)
"""The body of such a tile in high contrast."""
STAR_COLOURS = ("#1088f8", "#f0243c", "#28b41c", "#9c34f0")
"""Each starred tile shares one of these with its flag in assets/pieces."""
UNNUMBERED_COLOUR = 3
CALM_SHARE = 0.3
"""How far a tile that need not come home fades into its own average colour."""
CALM_GAMMA = 0.82
"""How much paler than its picture such a tile is."""
CALM_SATURATION = 1.3
"""Gives back some of the colour that paling takes."""
STEEL = "#7484b8"
PLAIN_GAMMA = 1.9
"""How much deeper than its picture's colour a plain tile is, so that a white number stands out."""

# These lengths are in cells.
NAIL_SIDE = 0.2
NAIL_PLACES = [(x, y) for x in (0.135, 0.865) for y in (0.135, 0.825)]

# These are shares of the unit.
NUMBER_SIZE = 0.175
LARGE_NUMBER_SIZE = 0.25
BADGE_MARGIN = 0.05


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
    """The tiles that must come home. If there are any, the others are paled, and unnumbered."""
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
    mould = relief.mould_for(cell, unit)
    body = PORCELAIN if style.high_contrast else IVORY
    sheet = surfaces.new_transparent(picture.size)
    for index in range(shape[0] * shape[1]):
        number = index + 1
        square = surfaces.frame_of(sheet.size, shape, index)
        face = picture.crop((*square.topleft, *square.bottomright))
        if style.starred and number not in style.starred:
            face = _calmed(face)
        if name in PLAIN_PICTURES:
            tile = _plain_tile(mould, face, number, unit, style.high_contrast)
        elif number in style.nailed:
            tile = _nailed_tile(mould, face)
        else:
            if number in style.starred:
                tile = _bordered_tile(mould, face, STAR_COLOURS[star_colour(number, style)])
            else:
                tile = surface_of(mould.cast(face, body))
            if number in numbered:
                tile.blit(badge(number, unit, style, is_home=False).surface(), badge_corner(unit))
        sheet.blit(tile, square)
    return sheet


def _numbered_tiles(picture: Image.Image, shape: Size, style: TileStyle) -> set[int]:
    """The tiles that have a badge. Among stars, only those that could be mistaken need one."""
    if style.numbering is Numbering.ALL and not style.starred:
        return set(range(1, shape[0] * shape[1] + 1))
    if style.numbering is Numbering.LOOKALIKES:
        lookalikes = lookalike_tiles(picture, shape)
        return lookalikes & set(style.starred) if style.starred else lookalikes
    return set()


def surface_of(image: Image.Image) -> pygame.Surface:
    """An RGBA image as a surface."""
    return surfaces.with_alpha(pygame.image.frombuffer(image.tobytes(), image.size, "RGBA"))


def stamp(tile: pygame.Surface, mark: pygame.Surface, centre: Point) -> None:
    """Draw a mark on a tile, centred on a pixel."""
    tile.blit(mark, mark.get_rect(center=centre))


def _plain_tile(
    mould: relief.Mould, face: Image.Image, number: int, unit: float, high_contrast: bool
) -> pygame.Surface:
    """A tile of one colour, with a large number. In high contrast it is black on a pale tile."""
    if not high_contrast:
        face = face.point(lambda level: 255 * (level / 255) ** PLAIN_GAMMA)
    colour = "#" + face.crop((0, 0, 1, 1)).tobytes().hex()
    tile = surface_of(mould.cast(face, relief.Body.under(colour)))
    size = round(tile.width * 0.43)
    if high_contrast:
        numeral = text.render(str(number), size, "#000000")
    else:
        numeral = text.line(str(number), size, WHITE, text.HEAVY, richer(colour, 0.9)).surface()
    stamp(tile, numeral, (tile.width / 2, (tile.height - relief.DEPTH * unit) / 2))
    return tile


def _bordered_tile(mould: relief.Mould, face: Image.Image, colour: str) -> pygame.Surface:
    body = relief.Body.under(colour)._replace(lit=colour)
    return surface_of(mould.cast(mould.bordered(face, colour), body))


def _nailed_tile(mould: relief.Mould, face: Image.Image) -> pygame.Surface:
    """A tile with a steel border, and a nail in each corner."""
    cell = face.width
    tile = _bordered_tile(mould, face, STEEL)
    nail = sprites.sprite("emblems/tile-nail", max(1, round(cell * NAIL_SIDE))).surface()
    for x, y in NAIL_PLACES:
        stamp(tile, nail, (x * cell, y * cell))
    return tile


def _calmed(face: Image.Image) -> Image.Image:
    """A face in pastel, with its detail faded, so that stars and flags stand out from it."""
    average = face.resize((1, 1), Image.Resampling.BOX).resize(face.size)
    faded = Image.blend(face, average, CALM_SHARE)
    pastel = faded.point(lambda level: 255 * (level / 255) ** CALM_GAMMA)
    return ImageEnhance.Color(pastel).enhance(CALM_SATURATION)


def star_colour(tile: int, style: TileStyle) -> int:
    """The index in `STAR_COLOURS` of the colour of a starred tile and of its flag.

    Without numbers, the player is to work out which home is whose, so all are of one colour.
    """
    if style.numbering is not Numbering.ALL:
        return UNNUMBERED_COLOUR
    return style.starred.index(tile) % len(STAR_COLOURS)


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
            stamp(image, silhouette, (round(side / 2 + x), round(side * (0.5 + drop) + y)))
    stamp(image, sprite, (side // 2, side // 2))
    return image


@art
def badge(number: int, unit: float, style: TileStyle, is_home: bool) -> pygame.Surface:
    """A tile's number: brown on a pearl, or white on green once home. High contrast is bolder."""
    size = max(9, round(unit * (LARGE_NUMBER_SIZE if style.has_large_numbers else NUMBER_SIZE)))
    label = text.render(str(number), size, WHITE if is_home or style.high_contrast else BROWN)
    height = round(size * 1.5)
    chip = max(height, label.width + size // 2), height
    if is_home:
        ground = marks.pearl(chip, marks.JADE)
    elif style.high_contrast:
        ground = shapes.rounded_rectangle(chip, height // 2, INK)
    else:
        ground = marks.pearl(chip, marks.PEARL)
    image = ground.surface().copy()
    stamp(image, label, image.get_rect().center)
    return image


def badge_corner(unit: float) -> tuple[int, int]:
    """The top left of a tile's badge, in pixels from that of its cell."""
    return round(unit * BADGE_MARGIN), round(unit * BADGE_MARGIN)


@slow_art
def hollow(floor: str, shape: Size, size: Size) -> pygame.Surface:
    """The tray's floor under one cell of a board of this shape."""
    return surface_of(relief.mould_for(size[0], unit_of(shape, size[0])).hollow(floor))
