"""Decides which part of the maze is in view, and converts between cells and pixels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from game.core.grid import Cell, Grid, Size
from scenes.devices.events import Point

ROOM_DEPTH = 0.8
"""A room's depth on screen, as a share of its width, since the camera looks down at a slant."""
DEEPEST_ROOM = 0.94
STRETCHED_SHARE = 0.9
"""A wide maze's rooms are stretched up to that depth, until it fills this share of the height."""
CELLS_PER_ROOM = (2, 2 / ROOM_DEPTH)
"""The cells across, and the cells down, that the width of a room spans on screen."""
FLOOR_LIFT = 0.22
"""A wall hides the floor behind it, so the middle of what shows is this many cells higher."""
BORDER_BEFORE = (0.4, 1.3)
BORDER_AFTER = (0.4, 0.9)
"""The cells that the outer wall needs beyond its middle: left and above, and right and below."""
FOLLOW_RATE = 7.0
"""How fast the camera closes on its target: the gap shrinks by e to this power each second."""
SMALLEST_DIORAMA_CELL = 6
"""With fewer pixels across a cell, a maze is drawn as its flat plan."""


class Scale(NamedTuple):
    """The pixels from one cell to the next. Rooms are two cells apart."""

    across: float
    down: float

    @classmethod
    def of(cls, across: float) -> "Scale":
        """The scale with at most that many pixels across. A diorama's has whole pixels."""
        if across < SMALLEST_DIORAMA_CELL:
            return cls(across, across * ROOM_DEPTH)
        return cls(math.floor(across), round(math.floor(across) * ROOM_DEPTH))

    @property
    def is_diorama(self) -> bool:
        return self.across >= SMALLEST_DIORAMA_CELL

    @property
    def room(self) -> int:
        """The width of a room."""
        return round(2 * self.across)

    def of_props(self, size: float) -> "Scale":
        """The scale of what stands round the maze, which is enlarged but never stretched."""
        return Scale(self.across * size, self.across * size * ROOM_DEPTH)

    def pixel_of(self, place: Point) -> Cell:
        """The pixel of the scene at a place. The scene's pixels count from cell (0, 0)."""
        return round(place[0] * self.across), round(place[1] * self.down)

    def to_pixels(self, covered: FRect, size: float = 1) -> Rect:
        """A sprite's rectangle, given in room widths, in pixels once it is enlarged by `size`."""
        across, down = self.across * CELLS_PER_ROOM[0] * size, self.down * CELLS_PER_ROOM[1] * size
        left, top = round(covered.left * across), round(covered.top * down)
        right, bottom = round(covered.right * across), round(covered.bottom * down)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def cells_in(self, area: Rect, margin: int) -> Rect:
        """The cells in an area of the scene's pixels, and within `margin` cells of it."""
        left, top = area.left // self.across, area.top // self.down
        right, bottom = area.right // self.across + 2, area.bottom // self.down + 2
        return Rect(left, top, right - left, bottom - top).inflate(2 * margin, 2 * margin)


class Camera:
    """Owns the viewport, the scale and the point of the maze that is in the middle.

    The view sizes it and makes it follow the player. Painters and controls only read it.
    """

    def __init__(self, grid: Grid, centre: Point) -> None:
        self.maze_size = grid.width, grid.height
        """The maze's width and height, in cells."""
        size = Vector2(grid.width - 1, grid.height - 1) + BORDER_BEFORE + BORDER_AFTER
        self.bounds = FRect(-Vector2(BORDER_BEFORE), size)
        """The maze with its outer wall, in cells."""
        self.viewport = Rect()
        """The pixels in which the maze is kept. The place round it runs on beyond them."""
        self.scale = Scale(1, 1)
        self.centre = centre
        """The place, in cells, that is in the middle of the viewport."""

    def set_viewport(self, viewport: Rect, scale: Scale) -> None:
        self.viewport = viewport
        self.scale = scale

    @property
    def aspect(self) -> float:
        """The whole maze's width over its height, on screen."""
        return self.bounds.width / (self.bounds.height * ROOM_DEPTH)

    def scale_to_fit(self, pixels: Size) -> Scale:
        """The largest scale at which the whole maze fits those pixels."""
        width, height = self.bounds.size
        scale = Scale.of(min(pixels[0] / width, pixels[1] / height / ROOM_DEPTH))
        if not scale.is_diorama:
            return scale
        most = pixels[1] / height
        stretched = min(scale.across * DEEPEST_ROOM, most * STRETCHED_SHARE)
        return scale._replace(down=math.floor(min(most, max(scale.down, stretched))))

    @property
    def can_move(self) -> bool:
        """Whether some of the maze is outside the viewport."""
        return not (self._shows_all_along(0) and self._shows_all_along(1))

    def glide_toward(self, target: Point, dt: float) -> None:
        """Move part of the way to the target, as far as `dt` seconds allow."""
        goal = self._centre_for(target)
        if self._pixels_to(goal) < 0.5:
            self.centre = goal
        else:
            x, y = Vector2(goal).lerp(self.centre, math.exp(-FOLLOW_RATE * dt))
            self.centre = x, y

    def jump_to(self, target: Point) -> None:
        self.centre = self._centre_for(target)

    def is_too_far_to_glide(self, target: Point) -> bool:
        """Whether following the target would move the camera by more than a whole viewport."""
        return self._pixels_to(self._centre_for(target)) > max(self.viewport.size)

    def _pixels_to(self, place: Point) -> float:
        """The distance, in pixels, from the camera's centre to a place in the maze."""
        return math.dist(self.centre, place) * self.scale.across

    def _centre_for(self, target: Point) -> Point:
        """The centre nearest to the target that keeps the viewport full of the maze."""
        return self._centre_along(0, target), self._centre_along(1, target)

    def _shows_all_along(self, axis: int) -> bool:
        return self.bounds.size[axis] * self.scale[axis] <= self.viewport.size[axis] + 1

    def _centre_along(self, axis: int, target: Point) -> float:
        """The x (axis 0) or y (axis 1) of `_centre_for`. A maze that fits that way is centred."""
        if self._shows_all_along(axis):
            return self.bounds.center[axis]
        reach = self.viewport.size[axis] / 2 / self.scale[axis]
        first, last = self.bounds.topleft[axis] + reach, self.bounds.bottomright[axis] - reach
        return min(max(target[axis], first), last)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel in the middle of cell (0, 0). It is whole, so that the picture stays crisp."""
        (x, y), (across, down) = self.viewport.center, self.scale
        return round(x - self.centre[0] * across), round(y - self.centre[1] * down)

    @property
    def bounds_in_pixels(self) -> Rect:
        return Rect(self.to_pixels(self.bounds.topleft), self.scale.pixel_of(self.bounds.size))

    def in_scene(self, pixels: Rect) -> Rect:
        """A rectangle of the window's pixels, measured from the origin."""
        x, y = self.origin
        return pixels.move(-x, -y)

    def to_pixels(self, place: Sequence[float]) -> Point:
        """The pixel of the ground in the middle of a cell, or at a place between cells."""
        x, y = self.origin
        return x + place[0] * self.scale.across, y + place[1] * self.scale.down

    def room_at(self, pixel: Point) -> Cell:
        """The room whose floor shows nearest to a pixel. It may be off the grid."""
        left, top = self.origin
        column = math.floor((pixel[0] - left) / self.scale.across / 2)
        row = math.floor(((pixel[1] - top) / self.scale.down + FLOOR_LIFT) / 2)
        return 2 * column + 1, 2 * row + 1

    def cells_in(self, pixels: Rect) -> Rect:
        """The maze's cells that are in a rectangle of the window."""
        return self.scale.cells_in(self.in_scene(pixels), 0).clip((0, 0), self.maze_size)
