"""Floor, walls, trail and fog, in square chunks, so that a frame's cost ignores the maze's size."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product

import pygame
from pygame import Surface

from game.core.grid import DIRECTIONS, Cell, toward
from scenes.puzzles.maze import art
from scenes.puzzles.maze.fog import DARK
from scenes.puzzles.maze.land import Land
from scenes.render import surfaces
from scenes.render.art import Art

CHUNK_PIXELS, MIST_CHUNKS = 230, 4
BARE_CHUNKS = 20
"""Enough for those that the lamp lights again and again."""
BILLOWS = 0.8, 1, 0.88, 0.98
"""Their radii in cells. More than one would reach into a chunk that knows nothing of it."""
FLOORS = range(32, 36)
"""In a world's sheet, after two sets of the sixteen walls."""
ICE, ICE_TINTS = -1, {False: "#ffffff", True: "#3c5ab4"}
"""Where walls are plain white, it is dark."""
Tile = tuple[Surface, Cell]


class Chunks:
    """For one sheet of tiles at one scale. Each chunk holds whole tiles, centred on posts."""

    def __init__(
        self, land: Land, sheet: Surface, mist: Surface | None, scale: int, plain: bool
    ) -> None:
        self.land, self.sheet, self.mist, self.scale = land, sheet, mist, scale
        self.plain, self.layout = plain, land.layout
        has_tricks = self.layout.bridges or self.layout.winds or self.layout.portals
        self._posts_per_ornament = 11 if has_tricks or self.layout.pieces("key") else 4
        self.cells = 2 * max(1, round(CHUNK_PIXELS / (2 * scale)))
        self.side = self.cells * scale
        self._tile = cache(self._cut)
        self._small = cache(Art.surface)
        self._cloud = cache(self._mist)
        self._recently_bare = lru_cache(BARE_CHUNKS)(self._bare)
        self._hidden: dict[Cell, bool] = {}

    def art(self, key: Cell) -> Art:
        """Chunks that lie wholly under the mist share its few pictures."""
        if key not in self._hidden:
            darkness = self._darkness(key)
            self._hidden[key] = bool(darkness and min(darkness.get_buffer().raw[3::4]) == DARK)
        return (
            Art(self._cloud, (_mist_frame(key),)) if self._hidden[key] else Art(self._paint, (key,))
        )

    def outdate(self, key: Cell) -> Art:
        """Gives the art that no longer holds."""
        self._hidden.pop(key, None)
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

    def _darkness(self, key: Cell) -> Surface | None:
        return self.land.fog.part(self._area(key)) if self.land.fog and self.mist else None

    def _bare(self, key: Cell) -> Surface:
        """Its floor and walls, which never change."""
        area, size = self._area(key), (self.side, self.side)
        cells = _cells_of(area)
        rooms = [cell for cell in cells if cell[0] % 2 and cell[1] % 2]
        floors = list(filter(self.land.grid.is_open, rooms)) if self.layout.has_shape else rooms
        chunk = surfaces.solid(size) if floors == rooms or self.mist else surfaces.clear(size)
        chunk.fblits(self._placed(self._tiles(cells, floors), area))
        return chunk

    def _paint(self, key: Cell) -> Surface:
        chunk, area = self._recently_bare(key).copy(), self._area(key)
        darkness, grid = self._darkness(key), self.land.grid
        if darkness or not self.plain:
            light = darkness or art.sunlight(area, (grid.width, grid.height))
            chunk.blit(
                pygame.transform.smoothscale(light, chunk.size), special_flags=pygame.BLEND_RGB_MULT
            )
        chunk.fblits(self._placed(self._trail(_cells_of(area)), area))
        if darkness:
            self._lay_mist(chunk, darkness, key)
        return chunk

    def _placed(self, tiles: Iterable[Tile], area: pygame.Rect) -> list[Tile]:
        """From cells to pixels. A tile reaches one cell each way from its own."""
        left, top = area.x + 1, area.y + 1
        return [(tile, ((x - left) * self.scale, (y - top) * self.scale)) for tile, (x, y) in tiles]

    def _lay_mist(self, chunk: Surface, darkness: Surface, key: Cell) -> None:
        """A billow on each dark cell. Their linings show only along the edge of the mist."""
        (left, top), scale = self._area(key).topleft, self.scale
        cells = product(range(darkness.width), range(darkness.height))
        if not (dark := {cell for cell in cells if darkness.get_at(cell).a == DARK}):
            return
        veil = surfaces.clear(chunk.size)
        veil.fill("#ffffff00")
        gaps = {
            (x, y) for x, y in dark if dark.issuperset([(x + 1, y), (x, y + 1), (x + 1, y + 1)])
        }
        for x, y in gaps:
            veil.fill("white", (x * scale, y * scale, scale, scale))
        for x, y in dark:
            if gaps.issuperset([(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)]):
                continue  # deep in the mist
            radius = round(scale * BILLOWS[_variety((left + x, top + y)) % len(BILLOWS)])
            corner = x * scale - radius, y * scale - radius
            chunk.blit(self._small(art.lining(2 * radius)), corner)
            veil.blit(self._small(art.billow(2 * radius)), corner, None, pygame.BLEND_RGBA_MAX)
        veil.blit(self._cloud(_mist_frame(key)), special_flags=pygame.BLEND_RGB_MULT)
        chunk.blit(veil)

    def _trail(self, cells: list[Cell]) -> Iterator[Tile]:
        for door in cells:
            if (door[0] + door[1]) % 2 and (mark := self.land.mark(door)):
                yield self._small(art.dash(mark, not door[0] % 2, self.scale)), door

    def _tiles(self, cells: list[Cell], floors: list[Cell]) -> Iterator[Tile]:
        layout = self.layout
        posts = [cell for cell in cells if not (cell[0] % 2 or cell[1] % 2)]
        for room in floors:
            yield (
                self._tile(ICE if room in layout.ice else FLOORS[_variety(room) % len(FLOORS)]),
                room,
            )
        is_wall = layout.is_wall if layout.has_shape else layout.grid.is_solid
        for post in filter(is_wall, posts):
            sides = (toward(post, way) for way in DIRECTIONS)
            arms = sum(is_wall(side) << bit for bit, side in enumerate(sides))
            if arms or not layout.ice:  # a rink is one open floor, with no pillars
                yield self._tile(arms + 16 * (_variety(post) % self._posts_per_ornament == 0)), post

    def _cut(self, index: int) -> Surface:
        if index == ICE:
            ice = pygame.transform.smoothscale(surfaces.load("ideas/ice"), (2 * self.scale,) * 2)
            return surfaces.opaque(surfaces.tinted(ice, ICE_TINTS[self.plain]))
        part = self.sheet.subsurface(surfaces.frame_of(self.sheet.size, art.SHEET, index))
        tile = pygame.transform.smoothscale(part, (2 * self.scale,) * 2)
        return surfaces.opaque(tile) if index in FLOORS else tile

    def _mist(self, frame: int) -> Surface:
        assert self.mist
        part = surfaces.frame_of(self.mist.size, (MIST_CHUNKS, MIST_CHUNKS), frame)
        return surfaces.opaque(
            pygame.transform.smoothscale(self.mist.subsurface(part), (self.side, self.side))
        )


def _cells_of(area: pygame.Rect) -> list[Cell]:
    return [(x, y) for y in range(area.top, area.bottom) for x in range(area.left, area.right)]


def _mist_frame(key: Cell) -> int:
    return key[0] % MIST_CHUNKS + key[1] % MIST_CHUNKS * MIST_CHUNKS


def _variety(cell: Cell) -> int:
    return (cell[0] * 7919 + cell[1] * 104729) ** 2 // 64 % 1009
