"""Slide's art: a picture cut into bevelled tiles, and the marks that go on them."""

from enum import Enum, auto

import pygame

from game.core.grid import Size
from game.pictures.cutting import lookalike_tiles
from game.pictures.library import PLAIN_PICTURES, picture_for
from scenes.render import surfaces
from scenes.render.art import Art, art, slow_art
from scenes.ui import shapes, svg, text
from scenes.ui.colours import GOLD, GREEN, INK, WHITE


class Numbering(Enum):
    """Which tiles of a picture show their numbers."""

    ALL = auto()
    LOOKALIKES = auto()
    """Only the tiles that could not otherwise be told apart."""
    NONE = auto()


def tiles(
    picture: str, shape: Size, numbering: Numbering, floor: str, is_bold: bool, cell_size: int
) -> Art:
    """A sheet with a frame for each tile of a picture, in order, on the `floor` colour.

    Bold tiles have a white edge and large numbers. Plain tiles always show their numbers.
    """
    sheet = _tile_sheet(picture, shape, numbering, floor, is_bold, (cell_size, cell_size))
    return sheet._replace(sheet=shape)


@slow_art
def _tile_sheet(
    name: str, shape: Size, numbering: Numbering, floor: str, is_bold: bool, size: Size
) -> pygame.Surface:
    """The surface for `tiles`. `size` is that of one tile."""
    cell = size[0]
    picture = picture_for(name, shape, (shape[0] * size[0], shape[1] * size[1]))
    source = surfaces.from_pillow(picture)
    sheet = surfaces.new_opaque(picture.size)
    alike = lookalike_tiles(picture, shape)
    sheet.fill(floor)  # an opaque sheet is cheaper to draw
    seam = 2 * max(1, cell // 90) if cell > 4 else 0
    bevel = _bevel(cell - seam)
    for index in range(shape[0] * shape[1]):
        number = index + 1
        square = surfaces.frame_of(sheet.size, shape, index).inflate(-seam, -seam)
        face = source.subsurface(square)
        face.blit(bevel)
        if name in PLAIN_PICTURES:
            numeral = text.render(str(number), round(cell * 0.46), INK)
            face.blit(numeral, numeral.get_rect(center=face.get_rect().center))
        elif numbering is Numbering.ALL or (numbering is Numbering.LOOKALIKES and number in alike):
            label = _number_plate(number, cell) if is_bold else _number_badge(number, cell)
            face.blit(label, (cell * 0.04, cell * 0.04))
        if is_bold:
            pygame.draw.rect(face, WHITE, face.get_rect(), cell // 40 + 2, _corner_radius(cell))
        sheet.blit(shapes.with_round_corners(face, _corner_radius(cell)), square)
    return sheet


def _corner_radius(side: int) -> int:
    return side // 11 + 2


def _bevel(side: int) -> pygame.Surface:
    """An overlay that makes a square look like a thick tile: a glossy top, over a shaded lip."""
    line = side / 110 + 1
    radius = _corner_radius(side)
    lip = side / 20
    light = svg.gradient("light", "#fffaf0", "#ffe9c4", "#e8c48c", "#b9853f")
    sheen = svg.gradient("sheen", "#ffffff38", "#ffffff00", "#ffffff00", "#00000018")
    shade = svg.gradient("shade", "#5c2c0c00", "#5c2c0c10", "#5c2c0c50", "#5c2c0cff")
    sunk = f'<rect y="{-lip}" width="{side}" height="{side + lip / 2}" rx="{radius}" fill="none"'
    top = f'<rect x="{line}" y="{line}" width="{side - 2 * line}" height="{side - lip - 2 * line}"'
    body = f"{sunk} {svg.outline('url(#shade)', lip * 1.3)}/>"
    body += (
        f'{top} rx="{radius - line}" fill="url(#sheen)" {svg.outline("url(#light)", line * 1.1)}/>'
    )
    return svg.render(light + sheen + shade + body, (side, side))


def _number_badge(number: int, cell: int) -> pygame.Surface:
    """A tile's number on a small cream disc, for a cell of this size."""
    size = max(9, round(cell * 0.05 + 10 * min(1, cell / 90)))
    image = shapes.medal(round(size * 1.85), "#fff0cf").surface()
    label = text.render(str(number), size, "#43220a")
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


def _number_plate(number: int, cell: int) -> pygame.Surface:
    """A tile's number, large and white on black, for a cell of this size."""
    label = text.render(str(number), round(cell * 0.42), WHITE)
    image = shapes.rounded_rectangle(
        (label.width + cell // 7, round(cell * 0.52)), cell // 12, "#000000"
    ).surface()
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


@art
def hatching(side: int) -> pygame.Surface:
    """Stripes that mark the gap in high contrast, where a dark tile could be taken for it."""
    stripes = "".join(f"M{x - 36} 36l72 -72" for x in range(-56, 57, 28))
    return svg.render(svg.stroke(stripes, "#8a8a8a", 5), (side, side), "-36 -36 72 72")


@art
def home_frame(side: int) -> pygame.Surface:
    """The corners of a gold frame, which go round the cell that a tile is to reach."""
    corners = "".join(
        f"M{44 * x} {22 * y}V{36 * y}Q{44 * x} {44 * y} {36 * x} {44 * y}H{22 * x}"
        for x in (-1, 1)
        for y in (-1, 1)
    )
    return svg.square(svg.stroke(corners, INK, 6.5) + svg.stroke(corners, GOLD, 3.8), side)


@art
def iron_band(side: int) -> pygame.Surface:
    """The iron frame of a nailed tile."""
    frame = '<rect x="-43" y="-43" width="86" height="86" rx="6" fill="none" {}/>'
    iron = svg.gradient("iron", "#dfe6fa", "#8b97bd", "#aab5d6", "#5a628c")
    strokes = svg.outline(INK, 12), svg.outline("url(#iron)", 9)
    return svg.square(iron + "".join(map(frame.format, strokes)), side)


@art
def tick(side: int) -> pygame.Surface:
    """A white tick on a green disc, for a tile that is home."""
    disc = f'<circle r="44" fill="{GREEN}" {svg.outline(WHITE, 8)}/>'
    return svg.square(disc + svg.stroke("M-21 2l14 14 27 -29", WHITE, 13), side)


@art
def bead(side: int) -> pygame.Surface:
    """One gold dot of the path that a tile is to take."""
    return svg.square(svg.disc(48, INK) + svg.disc(35, GOLD), side)
