"""The whole maze as a flat picture: the minimap, and the whole view of a very large maze."""

from collections.abc import Sequence

import pygame

from game.core.grid import Cell, Grid, Size
from scenes.ui import theme


def flat_walls(grid: Grid, size: Size) -> pygame.Surface:
    cells = pygame.image.frombuffer(grid.terrain, (grid.width, grid.height), "P")
    floor = theme.colours.well
    cells.set_palette(
        [pygame.Color(floor), pygame.Color(theme.mix(floor, theme.colours.teal, 0.6))]
    )
    # Whole steps first keep the edges sharp.
    factor = -(-size[0] // grid.width)
    return pygame.transform.smoothscale(pygame.transform.scale_by(cells.convert(), factor), size)


def draw_route(
    surface: pygame.Surface, rooms: Sequence[Cell], scale: float, colour: str, width: float
) -> None:
    """On a picture in which cell (0, 0) has its corner at the origin. `width` is in cells."""
    points = [((x + 0.5) * scale, (y + 0.5) * scale) for x, y in rooms]
    thickness = max(1, round(width * scale)) | 1
    if len(points) > 1:
        pygame.draw.lines(surface, colour, False, points, thickness)
    for x, y in points if thickness > 3 else ():
        pygame.draw.aacircle(surface, colour, (int(x), int(y)), thickness // 2)


class Overview:
    """The flat picture with the trail on it, brought up to date as the trail changes."""

    def __init__(self, grid: Grid, size: Size) -> None:
        self.size, self.scale, self.palette = size, size[0] / grid.width, theme.colours
        self.walls = flat_walls(grid, size)
        self._picture, self._drawn = self.walls.copy(), 1

    def forget_trail(self) -> None:
        self._picture, self._drawn = self.walls.copy(), 1

    def picture(self, rooms: Sequence[Cell]) -> pygame.Surface:
        draw_route(self._picture, rooms[self._drawn - 1 :], self.scale, theme.fills.amber, 1)
        self._drawn = len(rooms)
        return self._picture
