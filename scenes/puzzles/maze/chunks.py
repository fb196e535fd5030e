"""Floor, walls, trail and fog, in square chunks, so that a frame's cost ignores the maze's size."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.core.grid import DIRECTIONS, Cell, toward
from scenes.puzzles.maze import art
from scenes.puzzles.maze.land import Land
from scenes.puzzles.maze.night import REACH, Night
from scenes.render import surfaces
from scenes.render.art import Art

CHUNK_PIXELS = 230
NIGHT_CELLS = 16
"""The unexplored repeats after at least this many."""
BARE_CHUNKS = 20
"""Enough for those that the lamp lights again and again."""
FLOORS = range(32, 36)
"""In a world's sheet, after two sets of the sixteen walls."""
ICE, ICE_TINTS = -1, {False: "#ffffff", True: "#3c5ab4"}
"""Where walls are plain white, it is dark."""
Tile = tuple[Surface, Cell]
Shown = frozenset[Cell] | None
"""The cells that have been seen in and round a chunk. None where there is no fog."""


class Chunks:
    """For one sheet of tiles at one scale. Each chunk holds whole tiles, centred on posts."""

    def __init__(
        self, land: Land, sheet: Surface, dark: Surface | None, scale: int, plain: bool
    ) -> None:
        self.land, self.sheet, self.dark, self.scale = land, sheet, dark, scale
        self.plain, self.layout = plain, land.layout
        has_tricks = self.layout.bridges or self.layout.winds or self.layout.portals
        self._posts_per_ornament = 11 if has_tricks or self.layout.pieces("key") else 4
        self.cells = 2 * max(1, round(CHUNK_PIXELS / (2 * scale)))
        self.side = self.cells * scale
        self._tile = cache(self._cut)
        self._small = cache(Art.surface)
        self._repeat = 2 * math.ceil(NIGHT_CELLS / (2 * self.cells))
        self._night = dark and Night(land.grid, dark, scale, self._repeat * self.cells)
        self._recently_bare = lru_cache(BARE_CHUNKS)(self._bare)
        self._shown: dict[Cell, Shown] = {}

    def art(self, key: Cell) -> Art:
        """Chunks that are wholly unexplored share a few pictures."""
        if key not in self._shown:
            fog, near = self.land.fog, self._area(key).inflate(2 * REACH, 2 * REACH)
            self._shown[key] = fog.shown_in(near) if fog and self._night else None
        if self._shown[key] == frozenset():
            return Art(self._bare, ((key[0] % self._repeat, key[1] % self._repeat), frozenset()))
        return Art(self._paint, (key,))

    def outdate(self, key: Cell) -> Art:
        """Gives the art that no longer holds."""
        self._shown.pop(key, None)
        return Art(self._paint, (key,))

    def corner(self, key: tuple[float, ...]) -> tuple[float, float]:
        """In cells."""
        return key[0] * self.cells - 1, key[1] * self.cells - 1

    def covering(self, cells: pygame.Rect) -> list[Cell]:
        xs = range((cells.left + 1) // self.cells, cells.right // self.cells + 1)
        ys = range((cells.top + 1) // self.cells, cells.bottom // self.cells + 1)
        return [(x, y) for y in ys for x in xs]

    def touched_by(self, cells: Iterable[Cell]) -> set[Cell]:
        edges = ((x + dx, y + dy) for x, y in cells for dx in (0, 1) for dy in (0, 1))
        return {(x // self.cells, y // self.cells) for x, y in edges}

    def _area(self, key: Cell) -> pygame.Rect:
        return pygame.Rect(self.corner(key), (self.cells + 1,) * 2)

    def _bare(self, key: Cell, shown: Shown) -> Surface:
        """Its floor and walls, before they are lit."""
        area, size = self._area(key), (self.side, self.side)
        cells, night = _cells_of(area), self._night
        rooms = [cell for cell in cells if cell[0] % 2 and cell[1] % 2]
        floors = list(filter(self.land.grid.is_open, rooms)) if self.layout.has_shape else rooms
        chunk = surfaces.solid(size) if floors == rooms or night else surfaces.clear(size)
        if night and shown is not None:
            night.lay_ground(chunk, area)
            floors = [room for room in floors if room in shown]
        chunk.fblits(self._placed(self._floors(floors), area))
        if night and shown is not None:
            night.plant(chunk, area, shown)
        chunk.fblits(self._placed(self._walls(cells, shown), area))
        return chunk

    def _paint(self, key: Cell) -> Surface:
        chunk, area = self._recently_bare(key, self._shown[key]).copy(), self._area(key)
        fog, grid = self._night and self.land.fog, self.land.grid
        if fog or not self.plain:
            light = fog.part(area) if fog else art.sunlight(area, (grid.width, grid.height))
            chunk.blit(surfaces.smooth(light, chunk.size), special_flags=pygame.BLEND_RGB_MULT)
        chunk.fblits(self._placed(self._trail(_cells_of(area)), area))
        return chunk

    def _placed(self, tiles: Iterable[Tile], area: pygame.Rect) -> list[Tile]:
        """From cells to pixels. A tile reaches one cell each way from its own."""
        left, top = area.x + 1, area.y + 1
        return [(tile, ((x - left) * self.scale, (y - top) * self.scale)) for tile, (x, y) in tiles]

    def _trail(self, cells: list[Cell]) -> Iterator[Tile]:
        for door in cells:
            if (door[0] + door[1]) % 2 and (mark := self.land.mark(door)):
                yield self._small(art.dash(mark, not door[0] % 2, self.scale)), door

    def _floors(self, rooms: list[Cell]) -> Iterator[Tile]:
        for room in rooms:
            index = ICE if room in self.layout.ice else FLOORS[art.variety(room) % len(FLOORS)]
            yield self._tile(index), room

    def _walls(self, cells: list[Cell], shown: Shown) -> Iterator[Tile]:
        layout = self.layout
        is_solid = layout.is_wall if layout.has_shape else layout.grid.is_solid

        def is_wall(cell: Cell) -> bool:
            return (shown is None or cell in shown) and is_solid(cell)

        for post in (cell for cell in cells if not (cell[0] % 2 or cell[1] % 2) and is_wall(cell)):
            arms = sum(is_wall(toward(post, way)) << bit for bit, way in enumerate(DIRECTIONS))
            if arms or not layout.ice:  # a rink is one open floor, with no pillars
                has_ornament = art.variety(post) % self._posts_per_ornament == 0
                yield self._tile(arms + 16 * has_ornament), post

    def _cut(self, index: int) -> Surface:
        if index == ICE:
            ice = surfaces.smooth(surfaces.load("ideas/ice"), (2 * self.scale,) * 2)
            return surfaces.opaque(surfaces.tinted(ice, ICE_TINTS[self.plain]))
        part = self.sheet.subsurface(surfaces.frame_of(self.sheet.size, art.SHEET, index))
        tile = surfaces.smooth(part, (2 * self.scale,) * 2)
        return surfaces.opaque(tile) if index in FLOORS else tile


def _cells_of(area: pygame.Rect) -> list[Cell]:
    return [(x, y) for y in range(area.top, area.bottom) for x in range(area.left, area.right)]
