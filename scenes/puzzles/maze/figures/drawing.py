"""Draws the sprites that move or change in a maze, each standing at a place in the scene."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.core.grid import Cell
from scenes.board.dioramas import index_of, place_of
from scenes.devices.events import Point
from scenes.puzzles.maze.camera import FLOOR_LIFT, Camera
from scenes.puzzles.maze.diorama import night
from scenes.puzzles.maze.exploration import Exploration
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.look import Look

REACH_CELLS = 2
"""The farthest that a figure shows from its cell."""


@dataclass(frozen=True)
class Figures:
    """What the painters of the gate, the pieces, the fixtures and Pip draw with, for one frame."""

    canvas: Canvas
    camera: Camera
    look: Look
    exploration: Exploration
    scene: Rect
    """The pixels that the place covers."""
    lamp: Point | None
    """Where Pip's lamp is, in cells, or None by day."""
    least_room: int
    """However small the rooms, what must be found is drawn as for a room of this many pixels."""
    is_demo: bool

    @property
    def room(self) -> int:
        """The width of the room for which the gate and the pickups are drawn."""
        return max(self.camera.scale.room, self.least_room)

    @property
    def cells_in_view(self) -> Rect:
        return self.camera.cells_in(self.scene).inflate(2 * REACH_CELLS, 2 * REACH_CELLS)

    def shows(self, cell: Cell) -> bool:
        """Whether what lies on a cell can be seen."""
        return self.lamp is None or self.exploration.has_seen(cell)

    def floor_at(self, place: Point) -> Point:
        """The pixel in the middle of the floor that shows at a place."""
        return self.camera.to_pixels((place[0], place[1] - FLOOR_LIFT))

    def light_at(self, place: Point) -> str | None:
        """The tint of a thing at this place by night."""
        if self.lamp is None or self.look.high_contrast:
            return None
        light = night.tint_at(math.dist(place, self.lamp))
        return f"#{light.r:02x}{light.g:02x}{light.b:02x}"

    def stand(
        self,
        name: str,
        place: Point,
        *,
        folder: str | None = None,
        phase: float = 0,
        size: float = 1,
        stretch: Point = (1, 1),
        shines: bool = False,
    ) -> None:
        """Draw a sprite of assets/dioramas, from this world's folder unless another is named.

        One with frames shows the one at `phase`, and they repeat at each whole number.
        `size` is lasting and `stretch` is for a moment. What `shines` is not darkened by night.
        """
        folder = folder or place_of(self.look)
        entry = index_of(folder).sprites[name]
        covered = self.camera.scale.to_pixels(entry.body, size)
        self.canvas.draw(
            sprites.sheet(f"dioramas/{folder}/{name}", (entry.frames, 1), covered.size),
            self.camera.to_pixels(place),
            int(phase * entry.frames) % entry.frames,
            anchor=(-covered.x / covered.width, -covered.y / covered.height),
            scale=stretch,
            tint=None if shines else self.light_at(place),
        )
