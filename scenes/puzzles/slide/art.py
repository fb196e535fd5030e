"""Cutting a picture into bevelled tiles."""

import pygame

from game.core.grid import Size
from game.pictures.cutting import lookalikes
from game.pictures.library import PLAIN, picture_for
from scenes.render import surfaces
from scenes.render.art import Art, art, slow_art
from scenes.ui import shapes, svg, text
from scenes.ui.colours import GOLD, GREEN, INK, WHITE


def tiles(
    picture: str, shape: Size, numbers: bool | None, floor: str, bold: bool, cell: int
) -> Art:
    """A sheet. Without `numbers`, tiles that look alike keep theirs; with None, not even they."""
    return _tiles(picture, shape, numbers, floor, bold, (cell, cell))._replace(sheet=shape)


@slow_art
def _tiles(
    name: str, shape: Size, numbers: bool | None, floor: str, bold: bool, size: Size
) -> pygame.Surface:
    cell, picture = size[0], picture_for(name, shape, (shape[0] * size[0], shape[1] * size[1]))
    source = surfaces.of_picture(picture)
    sheet = surfaces.solid(picture.size)
    alike = lookalikes(picture, shape)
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
            face.blit((_plate if bold else _badge)(index + 1, cell), (cell * 0.04, cell * 0.04))
        if bold:
            pygame.draw.rect(face, WHITE, face.get_rect(), cell // 40 + 2, _radius(cell))
        sheet.blit(shapes.with_round_corners(face, _radius(cell)), square)
    return sheet


def _radius(side: int) -> int:
    return side // 11 + 2


def _bevel(side: int) -> pygame.Surface:
    """A thick tile: a glossy top, over a shaded lip."""
    line, radius, lip = side / 110 + 1, _radius(side), side / 20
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


def _badge(number: int, cell: int) -> pygame.Surface:
    size = max(9, round(cell * 0.05 + 10 * min(1, cell / 90)))
    image = shapes.medal(round(size * 1.85), "#fff0cf").surface()
    label = text.render(str(number), size, "#43220a")
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


def _plate(number: int, cell: int) -> pygame.Surface:
    label = text.render(str(number), round(cell * 0.42), WHITE)
    image = shapes.flat(
        (label.width + cell // 7, round(cell * 0.52)), cell // 12, "#000000"
    ).surface()
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


@art
def hatching(side: int) -> pygame.Surface:
    """The gap in high contrast, where a dark tile could be taken for it."""
    stripes = "".join(f"M{x - 36} 36l72 -72" for x in range(-56, 57, 28))
    return svg.render(svg.stroke(stripes, "#8a8a8a", 5), (side, side), "-36 -36 72 72")


@art
def home(side: int) -> pygame.Surface:
    """The corners of a frame, round the place where a starred tile belongs."""
    corners = "".join(
        f"M{44 * x} {22 * y}V{36 * y}Q{44 * x} {44 * y} {36 * x} {44 * y}H{22 * x}"
        for x in (-1, 1)
        for y in (-1, 1)
    )
    return svg.square(svg.stroke(corners, INK, 6.5) + svg.stroke(corners, GOLD, 3.8), side)


@art
def band(side: int) -> pygame.Surface:
    """The iron frame of a nailed tile."""
    frame = '<rect x="-43" y="-43" width="86" height="86" rx="6" fill="none" {}/>'
    iron = svg.gradient("iron", "#dfe6fa", "#8b97bd", "#aab5d6", "#5a628c")
    strokes = svg.outline(INK, 12), svg.outline("url(#iron)", 9)
    return svg.square(iron + "".join(map(frame.format, strokes)), side)


@art
def tick(side: int) -> pygame.Surface:
    disc = f'<circle r="44" fill="{GREEN}" {svg.outline(WHITE, 8)}/>'
    return svg.square(disc + svg.stroke("M-21 2l14 14 27 -29", WHITE, 13), side)


@art
def bead(side: int) -> pygame.Surface:
    return svg.square(svg.disc(48, INK) + svg.disc(35, GOLD), side)
