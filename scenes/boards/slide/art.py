"""Cutting a picture into bevelled tiles."""

import pygame
from PIL import Image

from game.pictures.library import fitted, open_named
from scenes.ui import shapes, svg, text, theme
from scenes.ui.cache import cached

Size = tuple[int, int]


class TileSet:
    """One picture cut for one size of cell. Each tile is made when it is first drawn."""

    def __init__(self, picture: Image.Image, columns: int, rows: int, cell: int) -> None:
        self.whole = text.to_surface(fitted(picture, (columns * cell, rows * cell)))
        self.columns, self.cell = columns, cell
        self._tiles: dict[int, pygame.Surface] = {}
        self._small: pygame.Surface | None = None

    def tile(self, number: int) -> pygame.Surface:
        if number not in self._tiles:
            row, column = divmod(number - 1, self.columns)
            square = pygame.Rect(column * self.cell, row * self.cell, self.cell, self.cell)
            seam = -2 * max(1, self.cell // 80)
            face = self.whole.subsurface(square.inflate(seam, seam)).copy()
            face.blit(_bevel(face.width))
            self._tiles[number] = shapes.with_round_corners(face, _radius(face.width))
        return self._tiles[number]

    def reference(self, room: Size) -> pygame.Surface:
        size = self.whole.get_rect().fit((0, 0), room).size
        if self._small is None or self._small.size != size:
            small = pygame.transform.smoothscale(self.whole, size)
            self._small = shapes.with_round_corners(small, min(size) // 18)
        return self._small


def _radius(side: int) -> int:
    return side // 16 + 2


@cached
def _bevel(side: int) -> pygame.Surface:
    line = side / 70 + 1
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in (
            (0, "#fff", 0.7),
            (0.45, "#fff", 0.25),
            (0.55, "#000", 0.25),
            (1, "#000", 0.55),
        )
    )
    light = f'<linearGradient id="light" x1="30%" x2="70%" y2="100%">{stops}</linearGradient>'
    edge = f'width="{side}" height="{side}" rx="{_radius(side)}" fill="none"'
    return svg.render(f"{light}<rect {edge} {svg.outline('url(#light)', line * 2)}/>", (side, side))


@cached
def shadow(side: int) -> pygame.Surface:
    small = pygame.Surface((40, 40), pygame.SRCALPHA)
    small.fill((0, 0, 0, 170), (4, 4, 32, 32))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 3), (side, side))


@cached
def badge(number: int, cell: int) -> pygame.Surface:
    size = max(9, round(cell * 0.08 + 10 * min(1, cell / 90)))
    label = text.render(str(number), size, theme.WHITE, theme.BLACK)
    height = round(size * 1.45)
    width = max(height, label.width + size // 2)
    pill = f'<rect width="{width}" height="{height}" rx="{height / 2.6}" opacity="0.72"'
    image = svg.render(f'{pill} fill="{theme.INK}"/>', (width, height))
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


@cached
def thumbnail(name: str, size: Size) -> pygame.Surface:
    picture = fitted(open_named(name, max(size)), size)
    return shapes.with_round_corners(text.to_surface(picture), min(size) // 8)
