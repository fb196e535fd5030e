"""The gate: it opens, Pip goes in through it, and the world answers."""

import math

from game.maze.layout import Layout
from scenes.board.dioramas import gate_halo
from scenes.devices.events import Point
from scenes.puzzles.maze.figures.drawing import Figures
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
            halo = gate_halo(round(figures.room * self._size * HALO_SIDE))
            figures.canvas.draw(halo, figures.floor_at((self.room[0], self.room[1] - HALO_LIFT)))
        swell = JUMP * math.sin(math.pi * self._jumping.progress) * figures.look.allows_motion
        figures.stand(
            "gate-open" if self.is_open else "gate-shut",
            (self.room[0], self.room[1] + SILL - MODELLED_SILL * size),
            size=size,
            stretch=(1 - swell / 2, 1 + swell),
            shines=True,
        )
