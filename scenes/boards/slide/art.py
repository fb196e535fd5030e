"""Cutting a picture into bevelled tiles."""

from typing import NamedTuple

import pygame
from PIL import Image

from game.core.grid import Size
from game.pictures.cutting import lookalikes
from game.pictures.library import picture_for
from scenes.ui import shapes, svg, text, theme
from scenes.ui.cache import cached


class Cutting(NamedTuple):
    picture: Image.Image
    shape: Size
    alike: set[int]


def cut_picture(name: str, shape: Size, cell: int) -> Cutting:
    """The slow part, for a thread."""
    picture = picture_for(name, shape, (shape[0] * cell, shape[1] * cell))
    return Cutting(picture, shape, lookalikes(picture, shape))


class TileSet:
    """One picture cut for one size of cell. Each tile is made when it is first drawn."""

    def __init__(
        self, whole: pygame.Surface, columns: int, alike: set[int], is_sharp: bool
    ) -> None:
        self.whole, self.columns, self.alike, self.is_sharp = whole, columns, alike, is_sharp
        self.cell = whole.width // columns
        self._tiles: dict[int, pygame.Surface] = {}
        self._small: pygame.Surface | None = None

    @classmethod
    def of(cls, cutting: Cutting) -> "TileSet":
        return cls(to_surface(cutting.picture), cutting.shape[0], cutting.alike, True)

    def stretched(self, cell: int) -> "TileSet":
        if cell == self.cell:
            return self
        size = [side // self.cell * cell for side in self.whole.size]
        return TileSet(pygame.transform.scale(self.whole, size), self.columns, self.alike, False)

    def tile(self, number: int) -> pygame.Surface:
        if number not in self._tiles:
            row, column = divmod(number - 1, self.columns)
            square = pygame.Rect(column * self.cell, row * self.cell, self.cell, self.cell)
            seam = -2 * max(self.cell > 4, self.cell // 80)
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


def to_surface(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombuffer(picture.tobytes(), picture.size, "RGB").convert()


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


def numeral(number: int, cell: int) -> pygame.Surface:
    return text.render(str(number), round(cell * 0.46), theme.INK, theme.BLACK)


@cached
def thumbnail(name: str, side: int) -> pygame.Surface:
    picture = picture_for(name, (4, 4), (side, side))
    return shapes.with_round_corners(to_surface(picture), side // 8)


@cached
def tick(side: int) -> pygame.Surface:
    disc = f'<circle r="44" fill="{theme.NIGHT.teal}" {svg.outline(theme.WHITE, 8)}/>'
    return svg.square(disc + svg.stroke("M-21 2l14 14 27 -29", theme.INK, 13), side)
