"""Floor, walls, trail and fog, in square chunks, so that a frame's cost ignores the maze's size."""

from collections.abc import Iterable, Iterator
from functools import cache

import pygame
from pygame import Surface

from game.core.grid import DIRECTIONS, Cell, toward
from scenes.puzzles.maze import art
from scenes.puzzles.maze.land import Land
from scenes.render import surfaces
from scenes.render.art import Art

CHUNK_PIXELS = 200
FLOORS = range(32, 36)
"""In a world's sheet, after two sets of the sixteen walls."""


class Chunks:
    """For one sheet of tiles at one scale. Each chunk holds whole tiles, centred on posts."""

    def __init__(self, land: Land, sheet: Surface, mist: Surface | None, scale: int) -> None:
        self.land, self.sheet, self.mist, self.scale = land, sheet, mist, scale
        self.cells = 2 * max(1, CHUNK_PIXELS // (2 * scale))
        self.side = self.cells * scale
        self._tile, self._dash, self._night = (
            cache(self._cut),
            cache(self._make_dash),
            cache(self._make_night),
        )

    def art(self, key: Cell) -> Art:
        return Art(self._paint, (key,))

    def corner(self, key: tuple[float, ...]) -> tuple[float, float]:
        """In cells."""
        return key[0] * self.cells - 1, key[1] * self.cells - 1

    def covering(self, cells: pygame.Rect) -> Iterator[Cell]:
        for y in range((cells.top + 1) // self.cells, cells.bottom // self.cells + 1):
            yield from (
                (x, y) for x in range((cells.left + 1) // self.cells, cells.right // self.cells + 1)
            )

    def touched_by(self, cells: Iterable[Cell]) -> set[Cell]:
        return {
            ((x + dx) // self.cells, (y + dy) // self.cells)
            for x, y in cells
            for dx in (0, 1)
            for dy in (0, 1)
        }

    def _paint(self, key: Cell) -> Surface:
        grid, scale, chunk = self.land.grid, self.scale, surfaces.solid((self.side, self.side))
        area = pygame.Rect(self.corner(key), (self.cells + 1,) * 2)
        darkness = self.land.fog.part(area) if self.land.fog and self.mist else None
        if not darkness or min(darkness.get_buffer().raw[3::4]) < 255:
            cells = [
                (x, y) for y in range(area.top, area.bottom) for x in range(area.left, area.right)
            ]
            floors = [
                (self._tile(FLOORS[_variety(c) % 4]), c) for c in cells if c[0] % 2 and c[1] % 2
            ]
            doors = [c for c in cells if (c[0] + c[1]) % 2 and grid.is_open(c)]
            dashes = [
                (self._dash(mark, not c[0] % 2), c) for c in doors if (mark := self.land.mark(c))
            ]
            posts = [c for c in cells if not (c[0] % 2 or c[1] % 2) and grid.contains(c)]
            walls = [(self._tile(self._arms(c) + 16 * (_variety(c) % 3 == 0)), c) for c in posts]
            chunk.fblits(
                [
                    (
                        tile,
                        (
                            (x - area.x) * scale - tile.width // 2,
                            (y - area.y) * scale - tile.height // 2,
                        ),
                    )
                    for tile, (x, y) in (*floors, *dashes, *walls)
                ]
            )
        if darkness:
            veil = pygame.transform.smoothscale(darkness, chunk.size)
            veil.blit(
                self._night(key[0] % art.MIST_CHUNKS, key[1] % art.MIST_CHUNKS),
                special_flags=pygame.BLEND_RGB_MULT,
            )
            chunk.blit(veil)
        return chunk

    def _arms(self, post: Cell) -> int:
        grid, sides = self.land.grid, (toward(post, way) for way in DIRECTIONS)
        return sum(
            1 << bit
            for bit, side in enumerate(sides)
            if grid.contains(side) and not grid.is_open(side)
        )

    def _cut(self, index: int) -> Surface:
        part = self.sheet.subsurface(surfaces.frame_of(self.sheet.size, art.SHEET, index))
        tile = pygame.transform.smoothscale(part, (2 * self.scale,) * 2)
        return tile.convert(surfaces.solid((1, 1))) if index in FLOORS else tile

    def _make_dash(self, mark: int, across: bool) -> Surface:
        return art.dash(mark, across, self.scale).surface()

    def _make_night(self, x: int, y: int) -> Surface:
        assert self.mist
        frames = art.MIST_CHUNKS, art.MIST_CHUNKS
        part = self.mist.subsurface(
            surfaces.frame_of(self.mist.size, frames, y * art.MIST_CHUNKS + x)
        )
        return pygame.transform.smoothscale(part, (self.side, self.side))


def _variety(cell: Cell) -> int:
    return (cell[0] * 7919 + cell[1] * 104729) ** 2 // 64 % 1009
