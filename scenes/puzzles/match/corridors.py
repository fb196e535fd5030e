"""The maze under the gems of a level in which Pip is led: its walls, its gate, and Pip himself."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.core.grid import Cell, straight_line
from game.match import leading
from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.match import art
from scenes.puzzles.match.floors import Floors
from scenes.render.canvas import Canvas
from scenes.ui import hero, sprites
from scenes.ui.easing import share

STEP_SECONDS = 0.2
PIP_CELLS = 1.25
GATE_CELLS = 1.05
DOT_CELLS = 0.2
ASIDE = Vector2(-0.12, -0.1)
"""How far Pip and the gate stand from the middle of their cells."""
MADE_WAY = Vector2(0.25, 0.25)
MADE_WAY_SCALE = 0.56
"""Where a piece that shares their cell stands, and how large it is."""


class Corridors:
    """Draws the maze for its view, and walks Pip through it as each `Acted` event tells."""

    def __init__(self, view: BoardView[MatchRules, MatchState], floors: Floors) -> None:
        self._view = view
        self._floors = floors
        floor = view.rules.level.grid.floor
        self._cells = frozenset(cell for cell in floor if floor[cell].type in leading.CORRIDORS)
        self._gate = next(cell for cell in floor if floor[cell].type == leading.GATE)
        self._walked: Sequence[Cell] = ()
        self._walk = view.timeline.tween(0)

    def walk(self, cells: Sequence[Cell]) -> float:
        """Walk Pip through these cells, from the first. Returns the seconds that it takes."""
        self._walked = cells
        self._walk = self._view.timeline.tween(STEP_SECONDS * (len(cells) - 1))
        return self._walk.seconds

    def make_way(self, place: Point) -> tuple[Point, float]:
        """Where a piece is drawn, and at what scale, to leave Pip and the gate in sight."""
        distance = min(math.dist(place, self._gate), math.dist(place, self._pip))
        nearness = 1 - share(distance, 1)
        x, y = place + MADE_WAY * nearness
        return (x, y), 1 - (1 - MADE_WAY_SCALE) * nearness

    @property
    def _pip(self) -> Point:
        """Where Pip is, in cells. With no floor of his own, he has reached the gate."""
        if not self._walk.is_over:
            index, along = divmod(self._walk.progress * (len(self._walked) - 1), 1)
            x, y = Vector2(self._walked[int(index)]).lerp(self._walked[int(index) + 1], along)
            return x, y
        floor = self._floors.shown
        return next((cell for cell in floor if floor[cell].type == leading.PIP), self._gate)

    def paint(self, canvas: Canvas) -> None:
        """Draw the walls, the gate and Pip, which all lie under the pieces."""
        view = self._view
        size = view.board_rect.inflate(view.cell_size, view.cell_size).size
        canvas.draw(art.corridor_walls(self._cells, view.cell_size, size), view.board_rect.center)
        gate = sprites.sprite("pieces/gate", round(view.cell_size * GATE_CELLS))
        canvas.draw(gate, view.centre_of(tuple(self._gate + ASIDE)))
        pip = hero.walker(view.look.hat, round(view.cell_size * PIP_CELLS))
        canvas.draw(pip, view.centre_of(tuple(self._pip + ASIDE)), self._frame())

    def paint_way(self, canvas: Canvas) -> None:
        """Dot the way that Pip means to take, between the pieces."""
        view = self._view
        dot = art.way_dot(round(view.cell_size * DOT_CELLS))
        for (x0, y0), (x1, y1) in pairwise(leading.best_way(self._floors.shown)):
            canvas.draw(dot, view.centre_of(((x0 + x1) / 2, (y0 + y1) / 2)))

    def _frame(self) -> int:
        """The frame of the walker's sheet: striding the way that he goes, or facing the screen."""
        if self._walk.is_over:
            return hero.FACINGS.index("D")
        steps = self._walk.progress * (len(self._walked) - 1)
        (facing,) = straight_line(self._walked[int(steps)], self._walked[int(steps) + 1])
        row = 1 + int(2 * steps) % 2
        return row * len(hero.FACINGS) + hero.FACINGS.index(facing)
