"""Which part of the maze is in view, and how large."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Cell, Grid
from scenes.devices.events import Point

FOLLOW_RATE = 7.0
SMALLEST_TILED = 5
"""Below this many pixels a cell, walls are drawn flat from the overview."""


class Camera:
    def __init__(self, grid: Grid, centre: Point, shows_edges: bool) -> None:
        """In fog there is no edge to see, so the player stays in the middle."""
        self.shows_edges = shows_edges
        self.span = grid.width, grid.height
        self.view = pygame.Rect()
        self.scale = 1.0
        """Pixels from one cell to the next; a room is two cells."""
        self.centre = centre

    def scale_to_fit(self, hidden: float) -> float:
        """`hidden` cells each way need not fit."""
        scale = min(
            room / (side - hidden) for room, side in zip(self.view.size, self.span, strict=True)
        )
        return math.floor(scale) if scale >= SMALLEST_TILED else scale

    def follow(self, target: Point, dt: float) -> bool:
        """Glide toward the target, keeping the maze's edge at the view's. True if it moved."""
        goal = self._kept_inside(target, 0), self._kept_inside(target, 1)
        if self.centre == goal:
            return False
        near = math.dist(self.centre, goal) * self.scale < 0.5
        x, y = pygame.Vector2(goal).lerp(self.centre, 0 if near else math.exp(-FOLLOW_RATE * dt))
        self.centre = x, y
        return True

    def leap(self, target: Point) -> bool:
        """Go at once to a target that is too far to glide to. True if it did."""
        goal = self._kept_inside(target, 0), self._kept_inside(target, 1)
        if far := math.dist(self.centre, goal) * self.scale > max(self.view.size):
            self.centre = goal
        return far

    def _kept_inside(self, target: Point, axis: int) -> float:
        last, reach = self.span[axis] - 1, self.view.size[axis] / 2 / self.scale - 0.5
        if 2 * reach >= last:
            return last / 2
        return min(max(target[axis], reach), last - reach) if self.shows_edges else target[axis]

    @property
    def origin(self) -> tuple[int, int]:
        """Where cell (0, 0) is, on a whole pixel so that tiles stay crisp."""
        x, y = self.view.center
        return round(x - self.centre[0] * self.scale), round(y - self.centre[1] * self.scale)

    def to_pixels(self, place: Sequence[float]) -> Point:
        x, y = self.origin
        return x + place[0] * self.scale, y + place[1] * self.scale

    def room_at(self, position: Point) -> Cell:
        (x, y), pitch = self.origin, 2 * self.scale
        return int((position[0] - x) // pitch) * 2 + 1, int((position[1] - y) // pitch) * 2 + 1

    def cells_in_view(self) -> pygame.Rect:
        (left, top), (right, bottom) = map(self.room_at, (self.view.topleft, self.view.bottomright))
        seen = pygame.Rect(left - 1, top - 1, right - left + 3, bottom - top + 3)
        return seen.clip((0, 0), self.span) if self.shows_edges else seen
