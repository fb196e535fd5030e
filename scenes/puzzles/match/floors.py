"""What lies under a Match board's pieces: its floors, and the picture that panes hide."""

from collections.abc import Sequence

import pygame

from game.core.grid import Cell
from game.core.steps import FloorChange, changed_floor
from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.view import BoardView
from scenes.puzzles.match.counters import Counters
from scenes.puzzles.match.spectacle import Spectacle
from scenes.puzzles.match.styles import styles_of
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui import pictures, shapes, sprites
from scenes.ui.colours import GOLD
from scenes.ui.easing import share

HIDDEN_PICTURES = ("fox", "koi", "balloons", "harbour", "rocket")
"""The levels that hide a picture take these in turn."""
REVEAL_SECONDS = 1.6
FADE_SECONDS = 0.25


class Floors:
    """The floor as far as its view's animation has got. The view has it changed and painted."""

    def __init__(
        self, view: BoardView[MatchRules, MatchState], spectacle: Spectacle, counted: Counters
    ) -> None:
        self.shown = view.grid.floor
        self._view = view
        self._styles = styles_of(view.rules)
        self._spectacle = spectacle
        self._counted = counted
        self._picture_cells = view.rules.level.picture

    def change(self, changes: Sequence[FloorChange], is_hit: bool) -> None:
        """Show the floor as the changes leave it. If they are hits, crack and count each layer."""
        view = self._view
        self.shown = changed_floor(self.shown, changes)
        for cell, before, _after in changes:
            if not (is_hit and before):
                continue
            self._spectacle.chip(cell, before.type)
            goal_type = view.rules.table.floors[before.type].counts_toward
            # Of the goals that are read off the board, only the picture's cells are sure to count.
            if goal_type and (not goal_type.remaining or cell in self._picture_cells):
                self._counted.collect(goal_type.name, cell)

    def paint(self, canvas: Canvas) -> None:
        view = self._view
        for cell in self._picture_cells - self.shown.keys():
            with canvas.clipped(view.area_of([cell])):
                self._paint_picture(canvas)
        if self._picture_cells:
            canvas.prepare(self._picture)
        size = view.cell_size, view.cell_size
        for cell, floor in self.shown.items():
            name = self._styles.floor_picture(floor)
            canvas.draw(
                sprites.turned(name, self._styles[floor.type].turn, size), view.centre_of(cell)
            )

    def reveal_picture(self) -> float:
        """Show any picture whole, over the pieces. Returns the seconds for which it is shown."""
        if not self._picture_cells:
            return 0

        def paint(canvas: Canvas, progress: float) -> None:
            seconds_from_an_end = REVEAL_SECONDS * min(progress, 1 - progress)
            self._paint_picture(canvas, opacity=share(seconds_from_an_end, FADE_SECONDS))

        self._view.effects.flash(paint, REVEAL_SECONDS)
        self._view.play_sound("star")
        return REVEAL_SECONDS

    def _paint_picture(self, canvas: Canvas, opacity: float = 1) -> None:
        area = self._picture_area
        line = max(2, self._view.cell_size // 12)
        canvas.draw(self._picture, area.center, opacity=opacity)
        canvas.draw(shapes.outline(area.size, line, GOLD, line), area.center, opacity=opacity)

    @property
    def _picture_area(self) -> pygame.Rect:
        corners: list[Cell] = [min(self._picture_cells), max(self._picture_cells)]
        return self._view.area_of(corners)

    @property
    def _picture(self) -> Art:
        level = self._view.rules.level
        assert level.picture_size
        name = HIDDEN_PICTURES[level.number % len(HIDDEN_PICTURES)]
        return pictures.whole_picture(name, level.picture_size, self._picture_area.size)
