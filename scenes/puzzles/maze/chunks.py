"""Paints floor, walls, footprints and fog in square chunks, so a large maze costs no more."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.core.grid import DIRECTIONS, Cell, toward
from scenes.puzzles.maze import art
from scenes.puzzles.maze.exploration import Exploration
from scenes.puzzles.maze.night import REACH, NightScenery
from scenes.render import surfaces
from scenes.render.art import Art

CHUNK_PIXELS = 230
SHORTEST_NIGHT_PERIOD = 16
"""The scenery of the unexplored repeats after at least this many cells."""
CACHED_UNLIT_CHUNKS = 20
"""This many are enough for the chunks that the lamp lights again and again."""
FLOORS = range(32, 36)
"""The frames of the floors in a world's sheet. They follow two sets of the sixteen walls."""
ICE = -1
"""The index that stands for the tile of ice, which is not in the sheet."""
ICE_TINTS = {False: "#ffffff", True: "#3c5ab4"}
"""The ice's tint, by high contrast. Where walls are plain white, ice is dark."""
Tile = tuple[Surface, Cell]
Shown = frozenset[Cell] | None
"""The cells that have been seen in and round a chunk. None where there is no fog."""


class Chunks:
    """The pictures of a maze's chunks, for one sheet of tiles at one scale. `Ground` draws them.

    A chunk's key is its column and row. Each chunk holds whole tiles, centred on posts.
    """

    def __init__(
        self,
        exploration: Exploration,
        sheet: Surface,
        night_sheet: Surface | None,
        scale: int,
        high_contrast: bool,
    ) -> None:
        self.exploration = exploration
        self.sheet = sheet
        self.night_sheet = night_sheet
        self.scale = scale
        self.high_contrast = high_contrast
        self.layout = exploration.layout
        has_tricks = self.layout.bridges or self.layout.winds or self.layout.portals
        self._posts_per_ornament = 11 if has_tricks or self.layout.pieces("key") else 4
        self.cells = 2 * max(1, round(CHUNK_PIXELS / (2 * scale)))
        """The side of a chunk, in cells."""
        self.side = self.cells * scale
        """The side of a chunk, in pixels."""
        self._tile = cache(self._cut_tile)
        self._cached_surface = cache(Art.surface)
        self._repeat = 2 * math.ceil(SHORTEST_NIGHT_PERIOD / (2 * self.cells))
        self._night: NightScenery | None = None
        if night_sheet:
            period = self._repeat * self.cells
            self._night = NightScenery(exploration.grid, night_sheet, scale, period)
        self._cached_unlit = lru_cache(CACHED_UNLIT_CHUNKS)(self._paint_unlit)
        self._shown: dict[Cell, Shown] = {}

    def art(self, key: Cell) -> Art:
        """The art of one chunk. Chunks that are wholly unexplored share a few pictures."""
        if key not in self._shown:
            fog, near = self.exploration.fog, self._area(key).inflate(2 * REACH, 2 * REACH)
            self._shown[key] = fog.shown_in(near) if fog and self._night else None
        if self._shown[key] == frozenset():
            return Art(
                self._paint_unlit, ((key[0] % self._repeat, key[1] % self._repeat), frozenset())
            )
        return Art(self._paint_lit, (key,))

    def mark_outdated(self, key: Cell) -> Art:
        """Have a chunk look at the fog afresh. Returns its old art, for the canvas to forget."""
        self._shown.pop(key, None)
        return Art(self._paint_lit, (key,))

    def corner(self, key: tuple[float, ...]) -> tuple[float, float]:
        """The top left corner of a chunk, in cells. A falling chunk's key may be a fraction."""
        return key[0] * self.cells - 1, key[1] * self.cells - 1

    def keys_covering(self, cells: pygame.Rect) -> list[Cell]:
        """The keys of the chunks that cover a rectangle of cells, row by row."""
        xs = range((cells.left + 1) // self.cells, cells.right // self.cells + 1)
        ys = range((cells.top + 1) // self.cells, cells.bottom // self.cells + 1)
        return [(x, y) for y in ys for x in xs]

    def keys_touched_by(self, cells: Iterable[Cell]) -> set[Cell]:
        """The keys of the chunks in which any of these cells shows."""
        edges = ((x + dx, y + dy) for x, y in cells for dx in (0, 1) for dy in (0, 1))
        return {(x // self.cells, y // self.cells) for x, y in edges}

    def _area(self, key: Cell) -> pygame.Rect:
        """The cells that show in a chunk, with those that it shares along its edges."""
        return pygame.Rect(self.corner(key), (self.cells + 1,) * 2)

    def _paint_unlit(self, key: Cell, shown: Shown) -> Surface:
        """A new picture of a chunk's floor, walls and night scenery, before they are lit."""
        area, size = self._area(key), (self.side, self.side)
        cells, night = _cells_of(area), self._night
        rooms = [cell for cell in cells if cell[0] % 2 and cell[1] % 2]
        floors = (
            list(filter(self.exploration.grid.is_open, rooms)) if self.layout.has_shape else rooms
        )
        chunk = (
            surfaces.new_opaque(size)
            if floors == rooms or night
            else surfaces.new_transparent(size)
        )
        if night and shown is not None:
            night.paint_ground(chunk, area)
            floors = [room for room in floors if room in shown]
        chunk.fblits(self._at_pixels(self._floor_tiles(floors), area))
        if night and shown is not None:
            night.paint_scenery(chunk, area, shown)
        chunk.fblits(self._at_pixels(self._wall_tiles(cells, shown), area))
        return chunk

    def _paint_lit(self, key: Cell) -> Surface:
        """A new picture of a whole chunk, with its light and its footprints."""
        chunk, area = self._cached_unlit(key, self._shown[key]).copy(), self._area(key)
        fog = self.exploration.fog if self._night else None
        grid = self.exploration.grid
        if fog or not self.high_contrast:
            light = fog.mask_of(area) if fog else art.sunlight(area, (grid.width, grid.height))
            chunk.blit(
                surfaces.smooth_scale(light, chunk.size), special_flags=pygame.BLEND_RGB_MULT
            )
        chunk.fblits(self._at_pixels(self._footprint_tiles(_cells_of(area)), area))
        return chunk

    def _at_pixels(self, tiles: Iterable[Tile], area: pygame.Rect) -> list[Tile]:
        """The tiles, placed in a chunk's pixels. A tile reaches one cell each way from its own."""
        left, top = area.x + 1, area.y + 1
        return [(tile, ((x - left) * self.scale, (y - top) * self.scale)) for tile, (x, y) in tiles]

    def _footprint_tiles(self, cells: list[Cell]) -> Iterator[Tile]:
        """The dots for each marked doorway among these cells."""
        for doorway in cells:
            if (doorway[0] + doorway[1]) % 2 and (mark := self.exploration.mark_at(doorway)):
                yield (
                    self._cached_surface(art.footprint_dots(mark, not doorway[0] % 2, self.scale)),
                    doorway,
                )

    def _floor_tiles(self, rooms: list[Cell]) -> Iterator[Tile]:
        for room in rooms:
            index = ICE if room in self.layout.ice else FLOORS[art.cell_hash(room) % len(FLOORS)]
            yield self._tile(index), room

    def _wall_tiles(self, cells: list[Cell], shown: Shown) -> Iterator[Tile]:
        """A tile for each seen post among these cells, with an arm toward each seen wall."""
        layout = self.layout
        is_solid = layout.is_wall if layout.has_shape else layout.grid.is_solid

        def is_wall(cell: Cell) -> bool:
            return (shown is None or cell in shown) and is_solid(cell)

        for post in (cell for cell in cells if not (cell[0] % 2 or cell[1] % 2) and is_wall(cell)):
            arms = sum(
                is_wall(toward(post, direction)) << bit for bit, direction in enumerate(DIRECTIONS)
            )
            if arms or not layout.ice:  # a rink is one open floor, with no pillars
                has_ornament = art.cell_hash(post) % self._posts_per_ornament == 0
                yield self._tile(arms + 16 * has_ornament), post

    def _cut_tile(self, index: int) -> Surface:
        """The sheet's frame of that index, or the ice, scaled to the side of a room."""
        if index == ICE:
            ice = surfaces.smooth_scale(surfaces.load("ideas/ice"), (2 * self.scale,) * 2)
            return surfaces.opaque(surfaces.tinted(ice, ICE_TINTS[self.high_contrast]))
        part = self.sheet.subsurface(surfaces.frame_of(self.sheet.size, art.TILE_SHEET, index))
        tile = surfaces.smooth_scale(part, (2 * self.scale,) * 2)
        return surfaces.opaque(tile) if index in FLOORS else tile


def _cells_of(area: pygame.Rect) -> list[Cell]:
    return [(x, y) for y in range(area.top, area.bottom) for x in range(area.left, area.right)]
