"""The whole maze as a flat picture: the HUD's map, and the whole view of a very large maze."""

from collections.abc import Iterable

import pygame

from game.core.grid import Cell, Size
from game.maze.footprints import UNWALKED
from scenes.puzzles.maze import art
from scenes.puzzles.maze.diorama.trail import MARK_COLOURS
from scenes.puzzles.maze.exploration import Exploration
from scenes.render import surfaces
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui.timeline import Timeline

REDRAW_SECONDS = 0.25
"""The least time between one picture of the plan and the next."""
UNKNOWN = f"{art.FLAT_WALL}00"
"""The clear colour of a cell that is hidden by fog."""


class Plan:
    """The maze with one pixel for each cell. `Ground` keeps it up to date; the minimap draws it."""

    def __init__(self, exploration: Exploration, timeline: Timeline) -> None:
        self.exploration = exploration
        self._timeline = timeline
        self.cells = art.flat_walls(exploration.grid)
        for room in exploration.layout.ice:
            self.cells.set_at(room, art.FLAT_ICE)
        self._explored = surfaces.new_transparent(self.cells.size)
        """Only the cells that have been seen, or without fog, only those that have a mark."""
        self._explored.fill(UNKNOWN)
        self._drawn: set[Art] = set()
        self._outdated: set[Art] = set()
        self._is_stale = False
        self._last_redrawn = timeline.now

    def recolour(self, changed: Iterable[Cell]) -> None:
        """Colour these cells by their present marks and fog."""
        for cell in changed:
            if self.exploration.grid.is_open(cell):
                floor = art.FLAT_ICE if cell in self.exploration.layout.ice else art.FLAT_FLOOR
                self.cells.set_at(cell, MARK_COLOURS.get(self.exploration.mark_at(cell), floor))
            is_explored = self.exploration.mark_at(cell) != UNWALKED
            if self.exploration.fog:
                is_explored = self.exploration.has_seen(cell)
            self._explored.set_at(cell, self.cells.get_at(cell) if is_explored else UNKNOWN)
            self._is_stale = True

    def update(self) -> None:
        """Have the plan drawn afresh, if it has changed and was not redrawn just now."""
        is_due = self._timeline.now - self._last_redrawn > REDRAW_SECONDS
        if self._is_stale and is_due and self._drawn:
            self._outdated = self._drawn
            self._drawn = set()
            self._is_stale = False
            self._last_redrawn = self._timeline.now
            self._timeline.mark_changed()

    def paint(self, canvas: Canvas, place: pygame.Rect, only_explored: bool) -> None:
        """Draw the plan to fill `place`. It may show only what has been explored."""
        while self._outdated:
            canvas.textures.forget(self._outdated.pop())
        size, steps = place.size, place.width // self.cells.width
        if canvas.accelerated and steps:  # the graphics card does the last scaling for free
            size = self.cells.width * steps, self.cells.height * steps
        self._drawn.add(picture := Art(self._picture, (size, only_explored)))
        canvas.draw(picture, place.center, scale=(place.width / size[0], place.height / size[1]))

    def _picture(self, size: Size, only_explored: bool) -> pygame.Surface:
        """The plan, scaled to `size`."""
        return art.scale_crisply(self._explored if only_explored else self.cells, size)
