"""A piece as it is drawn: where it is on its way, and how it is stretched."""

import math
from typing import NamedTuple

from game.core.grid import Cell, Piece
from game.core.steps import Travel
from scenes.devices.events import Point
from scenes.ui.easing import overshoot
from scenes.ui.timeline import Tween

SQUASH = 0.13
"""The share of its height that a sprite loses as it lands."""


class Pose(NamedTuple):
    """Where a sprite is drawn, in cells, and its scale each way."""

    x: float
    y: float
    width: float = 1
    height: float = 1


class Sprite:
    """One piece on screen. The `Animator` starts its motions, and a view draws its `pose`.

    `cell` is where the piece is going, and each motion is a tween that fades to nothing. So any
    of them can run together, and a sprite with none stands exactly on its cell.
    """

    def __init__(self, piece: Piece, cell: Cell) -> None:
        self.piece = piece
        self.cell = cell
        self.travel: Travel | None = None
        """The latest travel, which may be over."""
        self.is_held = False
        """Whether the player is dragging it."""
        self._drag: Point = (0, 0)
        self._nudge: Point = (0, 0)
        self._travelling: Tween | None = None
        self._snapping_back: Tween | None = None
        self._nudging: Tween | None = None
        self._appearing: Tween | None = None
        self._landing: Tween | None = None
        self._vanishing: Tween | None = None

    @property
    def is_moving(self) -> bool:
        """Whether it is travelling, snapping back or being nudged."""
        motions = self._travelling, self._snapping_back, self._nudging
        return any(tween and not tween.is_over for tween in motions)

    @property
    def is_vanishing(self) -> bool:
        """Whether its piece has been removed from the grid."""
        return self._vanishing is not None

    @property
    def tweens(self) -> list[Tween]:
        """The tweens of all its motions that are not over."""
        motions = (
            self._travelling,
            self._snapping_back,
            self._nudging,
            self._appearing,
            self._landing,
            self._vanishing,
        )
        return [tween for tween in motions if tween and not tween.is_over]

    def move(self, travel: Travel, tween: Tween) -> None:
        """Set out on a travel. If it is being dragged, it goes on from where it is held."""
        self.piece = travel.piece
        self.cell = travel.destination
        self.travel = travel
        self._travelling = tween
        self._snapping_back = tween if self.is_held else None
        self._nudging = None
        self.is_held = False

    def hold(self, drag: Point) -> None:
        """Follow the pointer, `drag` cells from its own cell."""
        self.is_held = True
        self._drag = drag
        self._travelling = None

    def snap_back(self, tween: Tween) -> None:
        """Return to its cell from where it was being dragged."""
        self.is_held = False
        self._snapping_back = tween

    def nudge(self, offset: Point, tween: Tween) -> None:
        """Swing out by `offset` cells, and back."""
        self._nudge = offset
        self._nudging = tween

    def appear(self, tween: Tween) -> None:
        self._appearing = tween

    def land(self, tween: Tween) -> None:
        """Squash and recover, as at the end of a fall."""
        self._landing = tween

    def vanish(self, tween: Tween) -> None:
        self._vanishing = tween

    @property
    def cells_short(self) -> float:
        """How many cells of its travel it has still to go."""
        if self.travel and self._travelling and not self._travelling.is_over:
            return self.travel.move_count * (1 - self._travelling.value)
        return 0

    def _pose_in_travel(self) -> Pose:
        """Where its travel alone has it. In a leap it shrinks away, and grows at the far end."""
        cells_short = self.cells_short
        if not (self.travel and cells_short):
            return Pose(*self.cell)
        move_count = self.travel.move_count
        if route := self.travel.route:
            index = min(int(move_count - cells_short), move_count - 1)
            here, there = route[index], route[index + 1]
            along = move_count - cells_short - index
            if math.dist(here, there) >= 2:
                size = abs(1 - 2 * along)
                return Pose(*(here if along < 0.5 else there), size, size)
        else:
            here, there = self.travel.origin, self.cell
            along = 1 - cells_short / move_count
        return Pose(here[0] + (there[0] - here[0]) * along, here[1] + (there[1] - here[1]) * along)

    @property
    def position(self) -> Point:
        """Where it is on its way, in cells. A nudge does not change this."""
        x, y, _width, _height = self._pose_in_travel()
        return self._dragged(x, y)

    def _dragged(self, x: float, y: float) -> Point:
        """A place, moved by as much of the player's drag as is left."""
        if self.is_held:
            return x + self._drag[0], y + self._drag[1]
        if self._snapping_back and not self._snapping_back.is_over:
            left = 1 - self._snapping_back.value
            return x + self._drag[0] * left, y + self._drag[1] * left
        return x, y

    @property
    def pose(self) -> Pose:
        """Where and how large to draw it now."""
        x, y, size, _height = self._pose_in_travel()
        x, y = self._dragged(x, y)
        if self._nudging and not self._nudging.is_over:
            swing = math.sin(math.pi * self._nudging.progress)
            x += self._nudge[0] * swing
            y += self._nudge[1] * swing
        if self._vanishing:
            size = overshoot(1 - self._vanishing.progress)
        elif self._appearing and not self._appearing.is_over:
            size = overshoot(self._appearing.progress)
        if self._landing and not self._landing.is_over:
            squash = SQUASH * math.sin(math.pi * self._landing.progress)
            return Pose(x, y + squash / 2, size * (1 + squash / 2), size * (1 - squash))
        return Pose(x, y, size, size)
