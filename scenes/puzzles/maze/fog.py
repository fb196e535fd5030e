"""Darkness, the lamp that parts it, and the dim memory of what has been seen."""

from collections import Counter
from itertools import product

import pygame

from game.core.grid import Cell, Grid
from game.maze.sight import LAMP_REACH, in_sight
from scenes.render import surfaces

DARK, REMEMBERED = 255, 125
MOONLIT, LAMPLIT = pygame.Color("#8096ff"), pygame.Color("#fff6e0")
FADE_PER_SECOND = 2000


class Fog:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.mask = surfaces.clear((grid.width, grid.height))
        """A cell's light, with its darkness as alpha. Scaling it up makes the light soft."""
        self.mask.fill("white")  # the night's art has its own light
        self.shown: set[Cell] = set()
        self.turned: list[Cell] = []
        """The cells that came into view or left it in the last update."""
        self.sightings: Counter[Cell] = Counter()
        self._visits: Counter[Cell] = Counter()
        self._lamp: dict[Cell, int] = {}
        self._fading: set[Cell] = set()

    def visit(self, room: Cell, times: int) -> None:
        """Count a visit, or with -1 take one back."""
        self._visits[room] += times
        if self._visits[room] == max(0, times):  # the first visit came or went
            for cell in self._light_from(room):
                self.sightings[cell] += times
                self._fading.add(cell)

    def shine_from(self, room: Cell) -> None:
        lamp = self._light_from(room)
        self._fading |= lamp.keys() | self._lamp.keys()
        self._lamp = lamp

    def _light_from(self, room: Cell) -> dict[Cell, int]:
        """How dark each room in sight is, with the walls around it."""
        rooms = sorted(in_sight(self.grid, room).items(), key=lambda seen: -seen[1])
        return {
            (x + dx, y + dy): round(REMEMBERED * (distance / (LAMP_REACH + 1)) ** 1.5)
            for (x, y), distance in rooms
            for dx in (-1, 0, 1)
            for dy in (-1, 0, 1)
        }

    def update(self, dt: float) -> list[Cell]:
        """Gives the cells whose light has changed."""
        most, changed = round(FADE_PER_SECOND * dt), []
        self.turned = []
        for cell in list(self._fading):
            darkness = self.mask.get_at(cell).a
            wanted = self._lamp.get(cell, REMEMBERED if self.sightings[cell] else DARK)
            if wanted != darkness:
                shade = darkness + max(-most, min(most, wanted - darkness))
                light = MOONLIT.lerp(LAMPLIT, max(0, 1 - shade / REMEMBERED))
                light = pygame.Color("white") if shade == DARK else light
                self.mask.set_at(cell, (light.r, light.g, light.b, shade))
                changed.append(cell)
                if (shade < DARK) != (cell in self.shown):
                    self.shown ^= {cell}
                    self.turned.append(cell)
            if abs(wanted - darkness) <= most:
                self._fading.remove(cell)
        return changed

    def shown_in(self, area: pygame.Rect) -> frozenset[Cell]:
        cells = product(range(area.left, area.right), range(area.top, area.bottom))
        return frozenset(self.shown.intersection(cells))

    def part(self, cells: pygame.Rect) -> pygame.Surface:
        """Of the mask. Beyond the outer wall all is dark."""
        part = surfaces.clear(cells.size)
        part.fill("white")
        part.blit(self.mask, (-cells.x, -cells.y), special_flags=pygame.BLEND_RGBA_MIN)
        return part
