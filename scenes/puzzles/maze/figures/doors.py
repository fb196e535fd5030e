"""Paints a maze's doors: shut and locked, shaking, sinking, and open."""

import math

from game.core.grid import Cell, Piece
from game.maze.layout import Layout, directions_through, door_piece
from scenes.board.animator import Animator
from scenes.board.dioramas import TRICKS_FOLDER
from scenes.board.sprite import Pose
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.puzzles.maze.figures.stirs import Stirs
from scenes.ui import sprites
from scenes.ui.easing import share

LOCK_SIDE = 0.4
"""The side of a lock's picture, in rooms."""
LOCK_LIFT_CELLS = {"across": 0.3, "down": 0.8}
"""A lock hangs on the face of a door that runs east, and lies on top of one that runs south."""
SINKING_SHARE = 0.13
"""The share of its stir in which a door sinks, which must be over before Pip is through."""
SHAKING_SHARE = 0.55
SHAKES = 3
SHAKE_CELLS = 0.14
LEAF_SHAKE = 0.3
"""The share of its lock's shaking that a door has."""
LAST_PHASE = 0.99


def _heading_of(doorway: Cell) -> str:
    return "across" if directions_through(doorway) == "UD" else "down"


def lock_place(doorway: Cell) -> Point:
    """Where on screen the lock of a door hangs, in cells."""
    return doorway[0], doorway[1] - LOCK_LIFT_CELLS[_heading_of(doorway)]


class Door:
    """One door, which stays in the scene after its piece has left the grid. The view paints it."""

    def __init__(self, doorway: Cell, piece: Piece, animator: Animator, stirs: Stirs) -> None:
        self.depth = doorway[1] - 0.5
        """It is behind whatever is in its doorway."""
        self._doorway = doorway
        self._piece = piece
        self._animator = animator
        self._stirs = stirs
        self._name = f"door-{_heading_of(doorway)}-{piece.value}"

    def paint(self, figures: Figures) -> None:
        if not figures.shows(self._doorway):
            return
        sprite = self._animator.sprites.get(self._piece.id)
        stirred = self._stirs.progress_at(self._doorway)
        if sprite and not sprite.is_vanishing:
            self._paint_shut(figures, sprite.pose, share(stirred, SHAKING_SHARE))
        else:
            self._paint_frame(figures, self._doorway, opened=share(stirred, SINKING_SHARE))

    def _paint_shut(self, figures: Figures, pose: Pose, shaken: float) -> None:
        """Draw the door and its lock. While its piece is appearing, as after an undo, it shuts."""
        shake = SHAKE_CELLS * (1 - shaken) * math.sin(shaken * SHAKES * math.tau)
        place = pose.x + shake * LEAF_SHAKE, pose.y
        self._paint_frame(figures, place, opened=max(0, 1 - pose.width))
        x, y = lock_place(self._doorway)
        figures.canvas.draw(
            sprites.sprite(art.picture_of(self._piece), round(figures.room * LOCK_SIDE)),
            figures.camera.to_pixels((x + shake, y)),
            scale=(pose.width, pose.height),
            tint=figures.light_at(place),
        )

    def _paint_frame(self, figures: Figures, place: Point, opened: float) -> None:
        figures.stand(self._name, place, folder=TRICKS_FOLDER, phase=opened * LAST_PHASE)


def doors_of(layout: Layout, animator: Animator, stirs: Stirs) -> list[Door]:
    shapes = layout.pieces("door")
    return [Door(cell, door_piece(shape), animator, stirs) for cell, shape in shapes.items()]
