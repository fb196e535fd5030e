"""What stands where a fog maze is unexplored: its world by night."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from itertools import product

import pygame
from pygame import Surface

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from scenes.puzzles.maze import art
from scenes.render import surfaces

FRAME_CELLS, GROUND, GLOOM = 4, 16, 17
CLUMPS, COMMON, RARE = range(8), range(8, 13), range(13, 16)
LANDMARKS = (*COMMON, *COMMON, *COMMON, *RARE, None, None, None)
REACH = 3
"""In cells. Seeing a room changes the picture this far from it."""
JITTER, STEP_BACK = 0.14, 0.55
"""In cells. A clump steps back from a doorway, so that the way on shows."""


def reached(cells: Iterable[Cell]) -> Iterator[Cell]:
    """Enough places round the rooms among them to touch each chunk that they change."""
    offsets = list(product((1 - REACH, 0, REACH - 1), repeat=2))
    return ((x + dx, y + dy) for x, y in cells if x % 2 and y % 2 for dx, dy in offsets)


class Night:
    def __init__(self, grid: Grid, sheet: Surface, scale: int, period: int) -> None:
        """It repeats after `period` cells."""
        self.grid, self.sheet, self.scale, self.period = grid, sheet, scale, period
        self._frame = cache(self._cut)

    def lay_ground(self, chunk: Surface, area: pygame.Rect) -> None:
        xs, ys = (range(-(at % FRAME_CELLS), area.width, FRAME_CELLS) for at in area.topleft)
        ground = self._frame(GROUND)[0]
        chunk.fblits([(ground, (x * self.scale, y * self.scale)) for x, y in product(xs, ys)])

    def plant(self, chunk: Surface, area: pygame.Rect, shown: Container[Cell]) -> None:
        for index, cell, offset in self._standing(area, shown):
            image, corner = self._frame(index)
            x, y = corner + offset * self.scale
            left, top = ((cell[axis] - area[axis]) * self.scale for axis in (0, 1))
            chunk.blit(image, (left + round(x), top + round(y)))

    def _doorways(self, room: Cell, shown: Container[Cell]) -> list[str]:
        doors = {way: toward(room, way) for way in DIRECTIONS}
        return [way for way, door in doors.items() if door in shown and self.grid.is_open(door)]

    def _standing(
        self, area: pygame.Rect, shown: Container[Cell]
    ) -> Iterator[tuple[int, Cell, pygame.Vector2]]:
        """Gloom beyond each doorway, a clump on each room, and a landmark on every other post."""
        ys, xs = range(area.top - 1, area.bottom + 1), range(area.left - 1, area.right + 1)
        rooms = ((x, y) for y in ys for x in xs if x % 2 and y % 2)
        unseen = {room: self._doorways(room, shown) for room in rooms if room not in shown}
        yield from ((GLOOM, room, pygame.Vector2()) for room, ways in unseen.items() if ways)
        for room, ways in unseen.items():
            index, offset = self._pick(*room)
            for way in ways:
                offset -= pygame.Vector2(DIRECTIONS[way]) * STEP_BACK
            yield CLUMPS[index % len(CLUMPS)], room, offset
        for y, x in product(ys, xs):
            beside = product((x - 1, x + 1), (y - 1, y + 1))
            if not (x % 2 or (x + y) % 4 or any(room in shown for room in beside)):
                index, offset = self._pick(x, y)
                if landmark := LANDMARKS[index % len(LANDMARKS)]:
                    yield landmark, (x, y), offset

    def _pick(self, x: int, y: int) -> tuple[int, pygame.Vector2]:
        number = art.variety((x % self.period, y % self.period))
        return number, pygame.Vector2(JITTER, 0).rotate(number * 47)

    def _cut(self, index: int) -> tuple[Surface, pygame.Vector2]:
        """Without its clear margin, and with its corner as seen from its middle."""
        side = FRAME_CELLS * self.scale
        part = self.sheet.subsurface(surfaces.frame_of(self.sheet.size, art.NIGHT_SHEET, index))
        image = surfaces.smooth(part, (side, side))
        used = image.get_bounding_rect(4)
        image = surfaces.opaque(image) if index == GROUND else image.subsurface(used).copy()
        return image, pygame.Vector2(used.x - side / 2, used.y - side / 2)
