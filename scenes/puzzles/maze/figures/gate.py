"""The gate: it opens, Pip goes in through it, and the world answers."""

import math
import random
from functools import partial
from itertools import product

from game.maze.layout import Layout
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.diorama.kit import place_of
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.easing import decelerate, overshoot, share
from scenes.ui.timeline import Timeline, Tween

ENTERING_SECONDS = 0.55
ANSWER_SECONDS = 0.6
"""How long the world answers before the game's last beat, through which it goes on."""
SILL = 0.34
"""How many cells in front of the middle of its room the gate's door stands, clear of the wall."""
MODELLED_SILL = 0.66
"""How far in front of its sprite's origin that is."""
USUAL_SIZE = 0.88
GRAND_SIZE = 1.1
"""A gate with no room behind it to hide is drawn larger."""
HALO_SIDE = 1.8
HALO_LIFT = 0.6
JUMP_SECONDS = 0.4
JUMP = 0.14
CHEER_GRID = (6, 4)
"""One thing rises from each part of the board, so many across and down."""
CHEER_SECONDS = 1.1
WAVE_SECONDS = 0.6
"""The time that the answer takes to spread from the gate to the far side of the scene."""


class Gate:
    """Owns whether the gate is open, and how far in Pip has gone. The view has one."""

    def __init__(self, layout: Layout, timeline: Timeline) -> None:
        self.room = x, y = layout.exit
        self.is_open = False
        self._timeline = timeline
        self._size = USUAL_SIZE if layout.grid.is_open((x, y - 2)) else GRAND_SIZE
        self._jumping = timeline.tween(0)
        self._entering: Tween | None = None

    @property
    def sill(self) -> Point:
        """The place in front of the door."""
        return self.room[0], self.room[1] + SILL

    @property
    def entered(self) -> float:
        """How far Pip has gone in, from 0 to 1."""
        return self._entering.progress if self._entering else 0

    def open(self) -> None:
        """Open the door, with a jump."""
        self.is_open = True
        self.jump()

    def set_open(self, is_open: bool) -> None:
        """Open or shut the door at once."""
        self.is_open = is_open

    def jump(self) -> None:
        self._jumping = self._timeline.tween(JUMP_SECONDS)

    def begin_entering(self) -> None:
        self._entering = self._timeline.tween(ENTERING_SECONDS)

    def set_home(self, is_home: bool) -> None:
        """Put Pip inside or outside at once."""
        self._entering = self._timeline.tween(0) if is_home else None

    def paint(self, figures: Figures) -> None:
        size = self._size * figures.room / figures.camera.scale.room
        if self.is_open and not figures.look.high_contrast:
            halo = art.gate_halo(round(figures.room * self._size * HALO_SIDE))
            figures.canvas.draw(halo, figures.floor_at((self.room[0], self.room[1] - HALO_LIFT)))
        swell = JUMP * math.sin(math.pi * self._jumping.progress) * figures.look.allows_motion
        figures.stand(
            "gate-open" if self.is_open else "gate-shut",
            (self.room[0], self.room[1] + SILL - MODELLED_SILL * size),
            size=size,
            stretch=(1 - swell / 2, 1 + swell),
            shines=True,
        )


def show_answer(view: AnyView, gate: Gate, room_pixels: int) -> None:
    """Have the world answer Pip's coming home: its small things rise in a wave from the gate."""
    gate.jump()
    view.sparkle(view.centre_of(gate.room), room_pixels * 1.1, 12)
    if not view.look.allows_motion:
        return
    side = min(view.board_rect.size) // 9
    picture = sprites.sprite(f"dioramas/{place_of(view.look)}/cheer", side)

    def paint(start: Point, drift: float, canvas: Canvas, progress: float) -> None:
        x = start[0] + side * drift * math.sin(progress * 4)
        y = start[1] - side * 2.2 * decelerate(progress)
        size = overshoot(share(progress, 0.2)) * share(1 - progress, 0.2)
        canvas.draw(picture, (x, y), scale=size)

    board = view.board_rect
    columns, rows = CHEER_GRID
    for column, row in product(range(columns), range(rows)):
        x = board.x + board.width * (column + random.uniform(0.1, 0.9)) / columns
        start = x, board.y + side + board.height * (row + random.uniform(0.1, 0.9)) / rows
        delay = WAVE_SECONDS * math.dist(start, view.centre_of(gate.room)) / math.hypot(*board.size)
        view.effects.flash(partial(paint, start, random.uniform(-0.5, 0.5)), CHEER_SECONDS, delay)
