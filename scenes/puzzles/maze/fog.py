"""The light on each cell of a fog maze: dark, dimly remembered, or lit by the lamp."""

from collections import Counter
from itertools import product

import pygame

from game.core.grid import Cell, Grid
from game.maze.sight import LAMP_REACH, rooms_in_sight
from scenes.render import surfaces

# A darkness runs from 0, beside the lamp, to DARK.
DARK = 255
REMEMBERED = 125
FADE_PER_SECOND = 2000
MOONLIT = pygame.Color("#8096ff")
LAMPLIT = pygame.Color("#fff6e0")
UNTINTED = pygame.Color("white")
"""The light on a dark cell. The night's art has its own light, and must not be tinted."""


class Fog:
    """Owns what has been seen, and a mask of light that fades toward it.

    An `Exploration` tells it of each visit and moves its lamp. The painters read the mask.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.mask = surfaces.new_transparent((grid.width, grid.height))
        """A pixel for each cell: its light, with its darkness as alpha. Enlarged, it looks soft."""
        self.mask.fill(UNTINTED)
        self.shown: set[Cell] = set()
        """The cells that are not wholly dark in the mask."""
        self.just_shown_or_hidden: list[Cell] = []
        """The cells that entered or left `shown` in the last `fade`."""
        self.sightings: Counter[Cell] = Counter()
        """From how many of the visited rooms each cell can be seen."""
        self._visits: Counter[Cell] = Counter()
        self._lamp: dict[Cell, int] = {}
        """The darkness of each cell that the lamp lights now."""
        self._fading: set[Cell] = set()

    def add_visit(self, room: Cell) -> None:
        """Remember all that can be seen from this room."""
        self._visits[room] += 1
        if self._visits[room] == 1:
            self._count_sightings_from(room, 1)

    def remove_visit(self, room: Cell) -> None:
        """Take back a visit, as undo does. With the last, what it showed is forgotten."""
        self._visits[room] -= 1
        if self._visits[room] == 0:
            self._count_sightings_from(room, -1)

    def move_lamp_to(self, room: Cell) -> None:
        lamp = self._darkness_seen_from(room)
        self._fading |= lamp.keys() | self._lamp.keys()
        self._lamp = lamp

    def fade(self, dt: float) -> list[Cell]:
        """Move the mask toward the light that it should show. Returns the cells that changed."""
        largest_change = round(FADE_PER_SECOND * dt)
        changed = []
        self.just_shown_or_hidden = []
        for cell in list(self._fading):
            darkness = self.mask.get_at(cell).a
            unlit = REMEMBERED if self.sightings[cell] else DARK
            gap = self._lamp.get(cell, unlit) - darkness
            if gap:
                self._set_darkness(cell, darkness + max(-largest_change, min(largest_change, gap)))
                changed.append(cell)
            if abs(gap) <= largest_change:
                self._fading.remove(cell)
        return changed

    def shown_in(self, cells: pygame.Rect) -> frozenset[Cell]:
        """Those cells of the rectangle that are not wholly dark."""
        inside = product(range(cells.left, cells.right), range(cells.top, cells.bottom))
        return frozenset(self.shown.intersection(inside))

    def mask_of(self, cells: pygame.Rect) -> pygame.Surface:
        """A copy of the mask for a rectangle of cells. Any beyond the outer wall are dark."""
        part = surfaces.new_transparent(cells.size)
        part.fill(UNTINTED)
        part.blit(self.mask, (-cells.x, -cells.y), special_flags=pygame.BLEND_RGBA_MIN)
        return part

    def _count_sightings_from(self, room: Cell, change: int) -> None:
        """Add `change` to the sightings of each cell that can be seen from the room."""
        for cell in self._darkness_seen_from(room):
            self.sightings[cell] += change
            self._fading.add(cell)

    def _darkness_seen_from(self, room: Cell) -> dict[Cell, int]:
        """How dark each room in sight, and each cell around it, is with the lamp in `room`."""
        distances = rooms_in_sight(self.grid, room)
        darkness = {}
        # The nearest rooms come last, so a wall that two rooms share takes the brighter light.
        for x, y in sorted(distances, key=lambda seen: -distances[seen]):
            shade = round(REMEMBERED * (distances[x, y] / (LAMP_REACH + 1)) ** 1.5)
            for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                darkness[cell] = shade
        return darkness

    def _set_darkness(self, cell: Cell, darkness: int) -> None:
        """Write one cell of the mask, and keep `shown` in step with it."""
        is_shown = darkness < DARK
        light = MOONLIT.lerp(LAMPLIT, max(0, 1 - darkness / REMEMBERED)) if is_shown else UNTINTED
        self.mask.set_at(cell, (light.r, light.g, light.b, darkness))
        if is_shown != (cell in self.shown):
            self.shown ^= {cell}
            self.just_shown_or_hidden.append(cell)
