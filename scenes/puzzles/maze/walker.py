"""Someone walking in a maze. A view may hold several."""

import math

from game.core.grid import DIRECTIONS, straight_line
from game.core.steps import Step
from game.maze.layout import PLAYER
from scenes.board.animator import Animator
from scenes.board.sprite import Sprite
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import Camera
from scenes.render.canvas import Canvas
from scenes.ui import hero
from scenes.ui.look import Look

HOP, PAUSE_SECONDS, GLIDING_LEAN = 0.16, 0.5, -16


class Walker:
    def __init__(self, animator: Animator, is_ghost: bool = False) -> None:
        self.animator, self.is_ghost, self.facing = animator, is_ghost, "D"
        self.glides = False
        self._still = 0.0

    @property
    def sprite(self) -> Sprite:
        return self.animator.sprites[PLAYER.id]

    def turn(self, step: Step) -> None:
        """To face the way of a step that is beginning."""
        travel = step.travels[0]
        self.facing = (*straight_line(travel.origin, travel.destination), self.facing)[0]
        self.glides = travel.move_count > 2

    def update(self, dt: float) -> bool:
        """After a pause it looks round at the player. True as it does."""
        self._still = 0 if self.animator.busy else self._still + dt
        self.glides &= self.animator.busy
        if turns := self._still > PAUSE_SECONDS and self.facing != "D":
            self.facing = "D"
        return turns

    def face(self, way: str) -> None:
        self.facing, self._still = way, 0

    def paint(self, canvas: Canvas, camera: Camera, side: int, look: Look) -> None:
        x, y, width, height = self.sprite.pose
        stride = 0 if self.glides else math.sin((x + y) * math.pi / 2)
        row = 0 if abs(stride) < 0.3 else 1 + (stride > 0)
        at = camera.to_pixels((x, y - 0.1 - HOP * abs(stride) * look.allows_motion))
        frame = art.FACINGS.index(self.facing) + len(art.FACINGS) * row
        lean = GLIDING_LEAN * DIRECTIONS[self.facing][0] * self.glides
        sheet = (
            hero.ghostly(hero.walker("", side)) if self.is_ghost else hero.walker(look.hat, side)
        )
        canvas.draw(sheet, at, frame, scale=(width, height), turn=lean)
