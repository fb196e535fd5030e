"""Draws Pip, or a ghost, walking in a maze."""

import math

from game.core.grid import DIRECTIONS, straight_line
from game.core.steps import Travel
from game.maze.layout import PLAYER, PLAYER_UNDER_BRIDGE
from scenes.board.animator import Animator
from scenes.board.sprite import Sprite
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import Camera
from scenes.render.canvas import Canvas
from scenes.ui import hero
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

HOP_CELLS = 0.16
GLIDING_LEAN_DEGREES = -16
LOOK_ROUND_SECONDS = 0.5
"""After standing this long, a walker turns to face the screen."""
FACING_THE_SCREEN = "D"

# The rows of a walker's sprite sheet. Its columns are art.FACINGS.
STANDING_ROW = 0
FIRST_FOOT_ROW = 1
SECOND_FOOT_ROW = 2


class Walker:
    """The figure on an animator's player sprite. It owns its facing and its gait.

    A view has one for the player, and another in a race. It updates and paints them each frame.
    """

    def __init__(self, animator: Animator, timeline: Timeline, is_ghost: bool = False) -> None:
        self.facing = FACING_THE_SCREEN
        self.is_gliding = False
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
        """Face along a travel that is beginning, and glide if it goes beyond the next room."""
        if directions := straight_line(travel.origin, travel.destination):
            self.facing = directions[0]
        self.is_gliding = travel.move_count > 2

    def face(self, direction: str) -> None:
        """Turn on the spot."""
        self.facing = direction
        self._still_since = self._timeline.now

    def update(self) -> None:
        """End a glide once the walker has stopped, and after a pause turn it to the screen."""
        if self._animator.busy:
            self._still_since = self._timeline.now
            return
        self.is_gliding = False
        has_paused = self._timeline.now - self._still_since > LOOK_ROUND_SECONDS
        if has_paused and self.facing != FACING_THE_SCREEN:
            self.facing = FACING_THE_SCREEN
            self._timeline.mark_changed()

    def paint(self, canvas: Canvas, camera: Camera, side: int, look: Look) -> None:
        """Draw the walker, `side` pixels tall."""
        x, y, width, height = self.sprite.pose
        if self.is_gliding:
            swing = 0.0
            lean = GLIDING_LEAN_DEGREES * DIRECTIONS[self.facing][0]
        else:
            swing = math.sin((x + y) * math.pi / 2)  # 0 in a room, and 1 or -1 in a doorway
            lean = 0
        hop = HOP_CELLS * abs(swing) if look.allows_motion else 0
        if self._is_ghost:
            sheet = hero.ghostly(hero.walker("", side))
        else:
            sheet = hero.walker(look.hat, side)
        frame = art.FACINGS.index(self.facing) + len(art.FACINGS) * _sheet_row_for(swing)
        at = camera.to_pixels((x, y - 0.1 - hop))
        canvas.draw(sheet, at, frame, scale=(width, height), turn=lean)


def _sheet_row_for(swing: float) -> int:
    """The row of the sprite sheet that shows the legs at this swing, which is from -1 to 1."""
    if abs(swing) < 0.3:
        return STANDING_ROW
    return SECOND_FOOT_ROW if swing > 0 else FIRST_FOOT_ROW
