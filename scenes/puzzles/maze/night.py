"""Paints the unexplored part of a fog maze as its world by night."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from itertools import product

import pygame
from pygame import Surface

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from scenes.puzzles.maze import art
from scenes.render import surfaces

FRAME_CELLS = 4
"""The side, in cells, of one frame of the night sheet."""

# The frames of the night sheet.
CLUMPS = range(8)
COMMON = range(8, 13)
RARE = range(13, 16)
GROUND = 16
GLOOM = 17
LANDMARKS = (*COMMON, *COMMON, *COMMON, *RARE, None, None, None)
"""What may stand on a post, each as often as it should be chosen. None leaves the post bare."""

REACH = 3
"""Seeing a room changes the picture up to this many cells from it."""
JITTER = 0.14
"""How many cells each thing stands off its place, so that the grid does not show."""
STEP_BACK = 0.55
"""How many cells a clump stands back from a seen doorway, so that the opening shows."""


def cells_affected_by(cells: Iterable[Cell]) -> Iterator[Cell]:
    """Cells round the rooms among these, enough to touch each chunk that seeing them changes."""
    offsets = list(product((1 - REACH, 0, REACH - 1), repeat=2))
    return ((x + dx, y + dy) for x, y in cells if x % 2 and y % 2 for dx, dy in offsets)


class NightScenery:
    """The night's ground and scenery at one scale. `Chunks` has it paint each chunk."""

    def __init__(self, grid: Grid, sheet: Surface, scale: int, period: int) -> None:
        """The scenery repeats after `period` cells."""
        self.grid = grid
        self.sheet = sheet
        self.scale = scale
        self.period = period
        self._frame = cache(self._cut_frame)

    def paint_ground(self, chunk: Surface, area: pygame.Rect) -> None:
        """Cover a chunk, which shows that area of cells, with the night's ground."""
        xs, ys = (range(-(at % FRAME_CELLS), area.width, FRAME_CELLS) for at in area.topleft)
        ground = self._frame(GROUND)[0]
        chunk.fblits([(ground, (x * self.scale, y * self.scale)) for x, y in product(xs, ys)])

    def paint_scenery(self, chunk: Surface, area: pygame.Rect, shown: Container[Cell]) -> None:
        """Draw on a chunk what stands in those of its cells that are not `shown`."""
        for index, cell, offset in self._scenery_in(area, shown):
            image, corner = self._frame(index)
            x, y = corner + offset * self.scale
            left, top = ((cell[axis] - area[axis]) * self.scale for axis in (0, 1))
            chunk.blit(image, (left + round(x), top + round(y)))

    def _seen_openings(self, room: Cell, shown: Container[Cell]) -> list[str]:
        """The directions in which this room has an open doorway that has been seen."""
        doorways = {direction: toward(room, direction) for direction in DIRECTIONS}
        return [
            direction
            for direction, doorway in doorways.items()
            if doorway in shown and self.grid.is_open(doorway)
        ]

    def _scenery_in(
        self, area: pygame.Rect, shown: Container[Cell]
    ) -> Iterator[tuple[int, Cell, pygame.Vector2]]:
        """The frame, cell and offset of each thing that stands in an area, in painting order.

        Gloom lies beyond each doorway, a clump on each room, and a landmark on every other post.
        """
        ys, xs = range(area.top - 1, area.bottom + 1), range(area.left - 1, area.right + 1)
        rooms = ((x, y) for y in ys for x in xs if x % 2 and y % 2)
        unseen = {room: self._seen_openings(room, shown) for room in rooms if room not in shown}
        yield from (
            (GLOOM, room, pygame.Vector2()) for room, directions in unseen.items() if directions
        )
        for room, directions in unseen.items():
            index, offset = self._variation_at(*room)
            for direction in directions:
                offset -= pygame.Vector2(DIRECTIONS[direction]) * STEP_BACK
            yield CLUMPS[index % len(CLUMPS)], room, offset
        for y, x in product(ys, xs):
            beside = product((x - 1, x + 1), (y - 1, y + 1))
            if not (x % 2 or (x + y) % 4 or any(room in shown for room in beside)):
                index, offset = self._variation_at(x, y)
                if landmark := LANDMARKS[index % len(LANDMARKS)]:
                    yield landmark, (x, y), offset

    def _variation_at(self, x: int, y: int) -> tuple[int, pygame.Vector2]:
        """A number by which to choose what stands on this cell, and its offset from there."""
        number = art.cell_hash((x % self.period, y % self.period))
        return number, pygame.Vector2(JITTER, 0).rotate(number * 47)

    def _cut_frame(self, index: int) -> tuple[Surface, pygame.Vector2]:
        """A frame of the sheet, scaled and trimmed, and its corner's offset from its middle."""
        side = FRAME_CELLS * self.scale
        part = self.sheet.subsurface(surfaces.frame_of(self.sheet.size, art.NIGHT_SHEET, index))
        image = surfaces.smooth_scale(part, (side, side))
        used = image.get_bounding_rect(4)
        image = surfaces.opaque(image) if index == GROUND else image.subsurface(used).copy()
        return image, pygame.Vector2(used.x - side / 2, used.y - side / 2)
