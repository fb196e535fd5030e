"""Floor, walls and trail, drawn in cached chunks so that a frame's cost ignores the maze's size."""

from collections.abc import Iterator

import pygame

from game.core.grid import DIRECTIONS, Cell, Grid, Piece, toward
from game.maze.trail import Trail
from scenes.boards.maze import art
from scenes.boards.maze.camera import Camera
from scenes.ui import theme

CHUNK = 256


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


class Scenery:
    def __init__(self, grid: Grid, trail: Trail, scale: int) -> None:
        self.grid, self.trail, self.scale, self.palette = grid, trail, scale, theme.colours
        self._chunks: dict[Cell, pygame.Surface] = {}

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        left, top = camera.origin
        keys = list(self._keys(camera.view.move(-left, -top)))
        self._chunks = {key: self._chunks.get(key) or self._new_chunk(key) for key in keys}
        surface.fblits(
            [(chunk, (left + x * CHUNK, top + y * CHUNK)) for (x, y), chunk in self._chunks.items()]
        )

    def repaint(self, room: Cell) -> None:
        area = pygame.Rect(0, 0, 2 * self.scale, 2 * self.scale)
        area.center = room[0] * self.scale, room[1] * self.scale
        for key in self._keys(area):
            if key in self._chunks:
                self._paint(self._chunks[key], key, area)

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
