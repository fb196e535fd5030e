"""The whole maze as a flat picture: the HUD's map, and the whole view of a very large maze."""

from collections.abc import Iterable

import pygame

from game.core.grid import Cell, Size
from scenes.puzzles.maze import art
from scenes.puzzles.maze.land import WALKED, Land
from scenes.render import surfaces
from scenes.render.art import Art
from scenes.render.canvas import Canvas

REDRAW_SECONDS = 0.25
UNKNOWN = f"{art.FLAT_WALL}00"


class Plan:
    def __init__(self, land: Land) -> None:
        self.land, self.cells = land, art.flat_walls(land.grid)
        for room in land.layout.ice:
            self.cells.set_at(room, art.FLAT_ICE)
        self._explored = surfaces.clear(self.cells.size if land.fog else (0, 0))
        self._explored.fill(UNKNOWN)
        self._drawn: set[Art] = set()
        self._outdated: set[Art] = set()
        self._is_stale, self._age = False, 0.0

    def note(self, changed: Iterable[Cell]) -> None:
        colours = art.MARK_COLOURS | {WALKED: art.FLAT_TRAIL}
        for cell in changed:
            if self.land.grid.is_open(cell):
                floor = art.FLAT_ICE if cell in self.land.layout.ice else art.FLAT_FLOOR
                self.cells.set_at(cell, colours.get(self.land.mark(cell), floor))
            if fog := self.land.fog:
                self._explored.set_at(
                    cell, self.cells.get_at(cell) if cell in fog.shown else UNKNOWN
                )
            self._is_stale = True

    def update(self, dt: float) -> bool:
        """True if a new picture is due."""
        self._age += dt
        if due := self._is_stale and self._age > REDRAW_SECONDS and bool(self._drawn):
            self._outdated, self._drawn = self._drawn, set()
            self._is_stale, self._age = False, 0
        return due

    def paint(self, canvas: Canvas, place: pygame.Rect, foggy: bool) -> None:
        while self._outdated:
            canvas.textures.forget(self._outdated.pop())
        size, steps = place.size, place.width // self.cells.width
        if canvas.accelerated and steps:  # it does the last, smooth step for nothing
            size = self.cells.width * steps, self.cells.height * steps
        self._drawn.add(picture := Art(self._picture, (size, foggy)))
        canvas.draw(picture, place.center, scale=(place.width / size[0], place.height / size[1]))

    def _picture(self, size: Size, foggy: bool) -> pygame.Surface:
        return art.crisp(self._explored if foggy else self.cells, size)
