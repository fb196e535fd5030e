"""Draws Pip, or a ghost, in a maze: walking, gliding, being blown and ducking."""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, straight_line, toward
from game.core.steps import Travel
from game.maze.layout import PLAYER, PLAYER_UNDER_BRIDGE, Layout
from scenes.board.animator import Animator
from scenes.board.dioramas import floor_shadow
from scenes.board.sprite import Sprite
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.ui import hero
from scenes.ui.easing import accelerate, share
from scenes.ui.timeline import Timeline

SIDE = 0.88
"""The side of the walker's picture, in rooms. The wall behind shows on each side of his head."""
FEET = (0.5, 0.95)
"""Where his feet are in it."""
STANDS_FORWARD = 0.08
"""How many cells in front of the middle of a room he stands. Any more is on the wall there."""
RINGED_BELOW = 0.66
"""Where rooms are less than this share of what he is drawn for, a ring helps to find him."""
FINDER_SIDE = 1.4
LANTERN_HEIGHT = 0.8
"""As a share of his picture's side."""
HOP_CELLS = 0.16
LEAP_CELLS = 1.1
BLOWN_LIFT_CELLS = 0.3
DUCKED_SCALE = (0.88, 0.76)
STEP_TO_SILL = 0.35
"""The share of going in through the gate that is spent in reaching its door."""
RECOVERY_SECONDS = 0.22
"""How long a walker who has glided or been blown keeps that pose, since the move is so short."""
LOOK_ROUND_SECONDS = 0.5
"""After standing this long, a walker turns to face the screen."""
FACING_THE_SCREEN = "D"

# The rows of a walker's sprite sheet. Its columns are hero.FACINGS.
STANDING_ROW = 0
FIRST_FOOT_ROW = 1
SECOND_FOOT_ROW = 2
GLIDING_ROW = 3
BLOWN_ROW = 4


class Gait(Enum):
    """How a walker is getting along."""

    WALKING = auto()
    GLIDING = auto()
    BLOWN = auto()
    HOPPING = auto()


LEAN_DEGREES = {Gait.WALKING: 0, Gait.GLIDING: 12, Gait.BLOWN: -14, Gait.HOPPING: 0}
"""How far he leans the way that he faces, if that is sideways."""


class Footing(NamedTuple):
    """What a bridge does to a walker."""

    shift: Point = (0, 0)
    """How far he is moved on screen, in cells."""
    ducking: float = 0
    """From 0 to 1."""


class Walker:
    """The figure on an animator's player sprite. It owns its facing and its gait.

    A view has one for the player, and another in a race. It updates and paints them each frame.
    """

    def __init__(
        self, layout: Layout, animator: Animator, timeline: Timeline, is_ghost: bool = False
    ) -> None:
        self.facing = FACING_THE_SCREEN
        self.gait = Gait.WALKING
        self.tunnel_heading = 1
        """Whether he last went under a bridge to the right (1) or to the left (-1)."""
        self._layout = layout
        self._animator = animator
        self._timeline = timeline
        self._is_ghost = is_ghost
        self._still_since = timeline.now

    @property
    def sprite(self) -> Sprite:
        return self._animator.sprites[PLAYER.id]

    @property
    def is_under_bridge(self) -> bool:
        return self.sprite.piece == PLAYER_UNDER_BRIDGE

    def begin_travel(self, travel: Travel) -> None:
        """Face along a travel that is beginning, in the gait that its ground calls for."""
        if directions := straight_line(travel.origin, travel.destination):
            self.facing = directions[0]
        if travel.piece == PLAYER_UNDER_BRIDGE:
            self.tunnel_heading = -1 if self.facing == "L" else 1
        if self._layout.grid.is_solid(toward(travel.origin, self.facing)):
            self.gait = Gait.HOPPING
        elif toward(travel.origin, self.facing, 2) in self._layout.ice:
            self.gait = Gait.GLIDING
        else:
            self._feel_for_wind(travel.origin)

    def face(self, direction: str) -> None:
        """Turn on the spot, toward something that bars the way."""
        self.facing = direction
        self._still_since = self._timeline.now
        self._feel_for_wind(self.sprite.cell)

    def _feel_for_wind(self, room: Cell) -> None:
        is_windy = toward(room, self.facing) in self._layout.winds
        self.gait = Gait.BLOWN if is_windy else Gait.WALKING

    def update(self) -> None:
        """Once the walker has stopped, stand him up, and after a pause turn him to the screen."""
        if self._animator.busy:
            self._still_since = self._timeline.now
            return
        seconds_still = self._timeline.now - self._still_since
        if seconds_still > RECOVERY_SECONDS and self.gait != Gait.WALKING:
            self.gait = Gait.WALKING
            self._timeline.mark_changed()
        if seconds_still > LOOK_ROUND_SECONDS and self.facing != FACING_THE_SCREEN:
            self.facing = FACING_THE_SCREEN
            self._timeline.mark_changed()

    def paint(self, figures: Figures, footing: Footing) -> None:
        x, y, width, height = self.sprite.pose
        row, lift = self._row_and_lift(math.sin((x + y) * math.pi / 2))
        lean = LEAN_DEGREES[self.gait] * DIRECTIONS[self.facing][0]
        if not figures.look.allows_motion:
            lift = lean = 0
        x += footing.shift[0]
        floor = y + STANDS_FORWARD + footing.shift[1]
        width *= 1 + (DUCKED_SCALE[0] - 1) * footing.ducking
        height *= 1 + (DUCKED_SCALE[1] - 1) * footing.ducking
        feet = figures.camera.to_pixels((x, floor))
        side = _side_for(figures)
        if figures.camera.scale.room < figures.room * RINGED_BELOW and not self._is_ghost:
            middle = feet[0], feet[1] - side * 0.42
            figures.canvas.draw(art.finder(round(side * FINDER_SIDE)), middle)
        elif not figures.look.high_contrast:
            figures.canvas.draw(floor_shadow(side * 3 // 4), feet, scale=width)
        if figures.lamp and not (self._is_ghost or figures.look.high_contrast):
            lantern = feet[0], feet[1] - side * LANTERN_HEIGHT
            figures.canvas.draw(art.lamplight(figures.room), lantern)
        self._draw(figures, (x, floor - lift), self.facing, row, (width, height), lean)

    def _row_and_lift(self, swing: float) -> tuple[int, float]:
        """His row of the sheet, and his cells off the floor. `swing` is 0 in a room's middle."""
        if self.gait == Gait.GLIDING:
            return GLIDING_ROW, 0
        if self.gait == Gait.BLOWN:
            recovered = share(self._timeline.now - self._still_since, RECOVERY_SECONDS)
            return BLOWN_ROW, BLOWN_LIFT_CELLS * (1 - accelerate(recovered))
        if self.gait == Gait.HOPPING:
            return BLOWN_ROW, LEAP_CELLS * abs(swing)
        return _walking_row(swing), HOP_CELLS * abs(swing)

    def paint_entering(self, figures: Figures, sill: Point, progress: float) -> None:
        """Draw the walker as he steps up to a door, turns his back, and dwindles into it."""
        x, y = self.sprite.cell
        step = share(progress, STEP_TO_SILL)
        inside = share(progress - STEP_TO_SILL, 1 - STEP_TO_SILL)
        y_on_the_way = y + STANDS_FORWARD + (sill[1] - y - STANDS_FORWARD) * step
        size = 1 - 0.35 * step - 0.65 * accelerate(inside)
        row = _walking_row(math.sin(progress * 3 * math.pi))
        self._draw(figures, (x, y_on_the_way - 0.3 * inside), "U", row, (size, size), 0)

    def _draw(
        self, figures: Figures, feet: Point, facing: str, row: int, scale: Point, lean: float
    ) -> None:
        side = _side_for(figures)
        if self._is_ghost:
            sheet = hero.ghostly(hero.walker("", side))
        else:
            sheet = hero.walker(figures.look.hat, side)
        frame = hero.FACINGS.index(facing) + len(hero.FACINGS) * row
        at = figures.camera.to_pixels(feet)
        figures.canvas.draw(sheet, at, frame, anchor=FEET, scale=scale, turn=lean)


def _side_for(figures: Figures) -> int:
    return max(round(figures.camera.scale.room * SIDE), figures.least_room)


def _walking_row(swing: float) -> int:
    """The row of the sprite sheet that shows the legs at this swing, which is from -1 to 1."""
    if abs(swing) < 0.3:
        return STANDING_ROW
    return SECOND_FOOT_ROW if swing > 0 else FIRST_FOOT_ROW
