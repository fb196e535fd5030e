"""Decides which part of the maze is in view, and converts between cells and pixels."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Cell, Grid, Size
from scenes.devices.events import Point

FOLLOW_RATE = 7.0
"""How fast the camera closes on its target: the gap shrinks by e to this power each second."""
SMALLEST_TILED_SCALE = 5
"""Below this many pixels to a cell, the maze is drawn from its flat map and not from tiles."""


class Camera:
    """Owns the viewport, the scale and the point of the maze that is in the middle.

    The view sizes it and makes it follow the player. Painters and controls only read it.
    """

    def __init__(self, grid: Grid, centre: Point, stops_at_edges: bool) -> None:
        """In fog there is no edge to see, so the camera does not stop at one."""
        self.maze_size = grid.width, grid.height
        """The maze's width and height, in cells."""
        self.viewport = pygame.Rect()
        """The pixels in which the maze is shown."""
        self.scale = 1.0
        """The pixels from one cell to the next. Rooms are two cells apart."""
        self.centre = centre
        """The place, in cells, that is in the middle of the viewport."""
        self._stops_at_edges = stops_at_edges

    def set_viewport(self, viewport: pygame.Rect, scale: float) -> None:
        self.viewport = viewport
        self.scale = scale

    def scale_to_fit(self, pixels: Size, hidden_cells: float) -> float:
        """The largest scale at which the maze, less `hidden_cells` each way, fits those pixels.

        It is a whole number if it is large enough for tiles.
        """
        width, height = self.maze_size
        scale = min(pixels[0] / (width - hidden_cells), pixels[1] / (height - hidden_cells))
        return math.floor(scale) if scale >= SMALLEST_TILED_SCALE else scale

    def glide_toward(self, target: Point, dt: float) -> None:
        """Move part of the way to the target, as far as `dt` seconds allow."""
        goal = self._centre_for(target)
        if self._pixels_to(goal) < 0.5:
            self.centre = goal
        else:
            x, y = pygame.Vector2(goal).lerp(self.centre, math.exp(-FOLLOW_RATE * dt))
            self.centre = x, y

    def jump_to(self, target: Point) -> None:
        self.centre = self._centre_for(target)

    def is_too_far_to_glide(self, target: Point) -> bool:
        """Whether following the target would move the camera by more than a whole viewport."""
        return self._pixels_to(self._centre_for(target)) > max(self.viewport.size)

    def _pixels_to(self, place: Point) -> float:
        """The distance, in pixels, from the camera's centre to a place in the maze."""
        return math.dist(self.centre, place) * self.scale

    def _centre_for(self, target: Point) -> Point:
        """The centre nearest to the target that shows nothing beyond the maze's edges."""
        return self._centre_along(0, target), self._centre_along(1, target)

    def _centre_along(self, axis: int, target: Point) -> float:
        """The x (axis 0) or y (axis 1) of `_centre_for`. A maze that fits that way is centred."""
        last_cell = self.maze_size[axis] - 1
        reach = self.viewport.size[axis] / 2 / self.scale - 0.5
        if 2 * reach >= last_cell:
            return last_cell / 2
        if not self._stops_at_edges:
            return target[axis]
        return min(max(target[axis], reach), last_cell - reach)

    @property
    def _origin(self) -> tuple[int, int]:
        """The pixel in the middle of cell (0, 0). It is whole, so that tiles stay crisp."""
        x, y = self.viewport.center
        return round(x - self.centre[0] * self.scale), round(y - self.centre[1] * self.scale)

    def to_pixels(self, place: Sequence[float]) -> Point:
        """The pixel in the middle of a cell, or of a place between cells."""
        x, y = self._origin
        return x + place[0] * self.scale, y + place[1] * self.scale

    def room_at(self, pixel: Point) -> Cell:
        """The room nearest to a pixel. It may be off the grid."""
        left, top = self._origin
        room_side = 2 * self.scale
        column = int((pixel[0] - left) // room_side)
        row = int((pixel[1] - top) // room_side)
        return 2 * column + 1, 2 * row + 1

    def cells_in_view(self) -> pygame.Rect:
        """The cells of the rooms in the viewport, with the walls around them."""
        left, top = self.room_at(self.viewport.topleft)
        right, bottom = self.room_at(self.viewport.bottomright)
        cells = pygame.Rect(left - 1, top - 1, right - left + 3, bottom - top + 3)
        return cells.clip((0, 0), self.maze_size) if self._stops_at_edges else cells
