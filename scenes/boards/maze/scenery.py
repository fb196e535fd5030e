"""Floor, walls and trail, drawn in cached chunks so that a frame's cost ignores the maze's size."""

from collections.abc import Iterator

import pygame

from game.core.grid import DIRECTIONS, Cell, Grid, Piece, toward
from game.maze.trail import Trail
from scenes.boards.maze import art
from scenes.boards.maze.camera import Camera
from scenes.boards.maze.fog import Fog
from scenes.engine.animator import Animator
from scenes.ui import theme

CHUNK = 192


def posts(grid: Grid, cells: pygame.Rect) -> dict[Cell, Piece]:
    """The posts in an area, as pieces whose kind lists the ways that walls leave them."""

    def arms(post: Cell) -> str:
        sides = ((way, toward(post, way)) for way in DIRECTIONS)
        return "".join(way for way, side in sides if grid.contains(side) and not grid.is_open(side))

    return {(x, y): Piece(y * grid.width + x, arms((x, y))) for x, y in _lattice(cells, 0)}


def _lattice(cells: pygame.Rect, parity: int) -> Iterator[Cell]:
    """Posts have even coordinates, and rooms odd ones."""
    columns = range(cells.left + (cells.left + parity) % 2, cells.right, 2)
    lines = range(cells.top + (cells.top + parity) % 2, cells.bottom, 2)
    return ((x, y) for y in lines for x in columns)


def draw_falling_walls(surface: pygame.Surface, walls: Animator, camera: Camera) -> None:
    scale, (left, top), blits = int(camera.scale), camera.origin, []
    for sprite in walls.sprites.values():
        x, y, *_size = sprite.pose(walls.now)
        tile = art.post(sprite.piece.kind, 2 * scale, theme.fills.teal)
        blits.append((tile, (left + (x - 1) * scale, top + (y - 1) * scale)))
    surface.fblits(blits)


class Scenery:
    def __init__(self, grid: Grid, trail: Trail, scale: int) -> None:
        self.grid, self.trail, self.scale, self.palette = grid, trail, scale, theme.colours
        self._chunks: dict[Cell, pygame.Surface] = {}
        self._shaded: dict[Cell, pygame.Surface] = {}
        """The same, under fog."""

    def draw(self, surface: pygame.Surface, camera: Camera, fog: Fog | None) -> None:
        left, top = camera.origin
        keys = list(self._keys(camera.view.move(-left, -top)))
        shown = self._chunks = {key: self._chunks.get(key) or self._new_chunk(key) for key in keys}
        if fog:
            stale = {key for cell in fog.changed for key in self._keys(self._around(cell))}
            fog.changed.clear()
            kept = {key: chunk for key, chunk in self._shaded.items() if key not in stale}
            shown = self._shaded = {key: kept.get(key) or self._shade(key, fog) for key in keys}
        surface.fblits(
            [(chunk, (left + x * CHUNK, top + y * CHUNK)) for (x, y), chunk in shown.items()]
        )

    def repaint(self, room: Cell) -> None:
        area = self._around(room)
        for key in self._keys(area):
            self._shaded.pop(key, None)
            if key in self._chunks:
                self._paint(self._chunks[key], key, area)

    def _around(self, cell: Cell) -> pygame.Rect:
        scale = self.scale
        return pygame.Rect((cell[0] - 1) * scale, (cell[1] - 1) * scale, 2 * scale, 2 * scale)

    def _shade(self, key: Cell, fog: Fog) -> pygame.Surface:
        chunk = self._chunks[key].copy()
        chunk.set_clip(None)
        fog.shade(chunk, (-key[0] * CHUNK, -key[1] * CHUNK), self.scale)
        return chunk

    @staticmethod
    def _keys(area: pygame.Rect) -> Iterator[Cell]:
        for y in range(area.top // CHUNK, (area.bottom - 1) // CHUNK + 1):
            yield from ((x, y) for x in range(area.left // CHUNK, (area.right - 1) // CHUNK + 1))

    def _new_chunk(self, key: Cell) -> pygame.Surface:
        chunk = pygame.Surface((CHUNK, CHUNK)).convert()
        self._paint(chunk, key, chunk.get_rect(topleft=(key[0] * CHUNK, key[1] * CHUNK)))
        return chunk

    def _paint(self, chunk: pygame.Surface, key: Cell, area: pygame.Rect) -> None:
        scale, left, top = self.scale, key[0] * CHUNK, key[1] * CHUNK
        cells = pygame.Rect(
            area.x // scale, area.y // scale, area.w // scale + 3, area.h // scale + 3
        )
        cells = cells.clip(0, 0, self.grid.width, self.grid.height)
        tiles = []
        for room in _lattice(cells, 1):
            marks = [(way, self.trail.mark(toward(room, way))) for way in DIRECTIONS]
            once, back = ("".join(way for way, mark in marks if mark == kind) for kind in (1, 2))
            if once or back:
                tiles.append((art.footpath(once, back, 2 * scale, art.trail_colours()), room))
        for cell, post in posts(self.grid, cells).items():
            tiles.append((art.post(post.kind, 2 * scale, theme.fills.teal), cell))
        chunk.set_clip(area.move(-left, -top))
        chunk.fill(self.palette.well)
        chunk.fblits([(t, ((x - 1) * scale - left, (y - 1) * scale - top)) for t, (x, y) in tiles])
