"""Darkness, the lamp that parts it, and the dim map of what has been seen."""

from collections import Counter

import pygame

from game.core.grid import Cell, Grid
from game.maze.trail import LAMP_REACH, in_sight

DARK, REMEMBERED = 255, 165
FADE_PER_SECOND = 1400
MINIMAP_SECONDS = 0.25
COLOUR = (9, 7, 28)


class Fog:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.mask = pygame.Surface((grid.width, grid.height), pygame.SRCALPHA)
        """One pixel a cell. Scaling it up is what makes the light soft."""
        self.mask.fill((*COLOUR, DARK))
        self.sightings: Counter[Cell] = Counter()
        self._visits: Counter[Cell] = Counter()
        self._lamp: dict[Cell, int] = {}
        self._fading: set[Cell] = set()
        self.changed: set[Cell] = set()
        """Since the scenery last looked."""
        self._minimap: pygame.Surface | None = None
        self._minimap_age = 0.0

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

    def update(self, dt: float) -> bool:
        if not self._fading:
            return False
        most = round(FADE_PER_SECOND * dt)
        self.changed |= self._fading
        for cell in list(self._fading):
            darkness = self.mask.get_at(cell).a
            wanted = self._lamp.get(cell, REMEMBERED if self.sightings[cell] else DARK)
            self.mask.set_at(cell, (*COLOUR, darkness + max(-most, min(most, wanted - darkness))))
            if abs(wanted - darkness) <= most:
                self._fading.remove(cell)
        self._minimap_age += dt
        if not self._fading or self._minimap_age > MINIMAP_SECONDS:
            self._minimap, self._minimap_age = None, 0
        return True

    def shade(self, surface: pygame.Surface, origin: Cell, scale: float) -> None:
        """Darken all that is inside the surface's clip. `origin` is where cell (0, 0) lies."""
        area = surface.get_clip()
        near = area.move(-origin[0], -origin[1])
        cells = pygame.Rect(
            near.x // scale, near.y // scale, near.w // scale + 3, near.h // scale + 3
        )
        part = pygame.Surface(cells.size, pygame.SRCALPHA)
        part.fill((*COLOUR, DARK))  # beyond the outer wall
        part.blit(self.mask, (-cells.x, -cells.y), special_flags=pygame.BLEND_RGBA_MIN)
        size = round((cells.width - 1) * scale), round((cells.height - 1) * scale)
        corner = origin[0] + round(cells.x * scale), origin[1] + round(cells.y * scale)
        surface.blit(pygame.transform.smoothscale(part, size), corner)

    def minimap(self, size: tuple[int, int]) -> pygame.Surface:
        if not self._minimap or self._minimap.size != size:
            self._minimap = pygame.transform.smoothscale(self.mask, size)
        return self._minimap
