"""Chooses the sprites of a maze's walls and posts."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, toward
from game.maze.layout import Layout
from scenes.board.dioramas import Index, cell_hash
from scenes.devices.events import Point

CELLS_BETWEEN_PIERS = 4
CELLS_BETWEEN_LAMPS = 8
"""The far wall has lamps along it, where they can hide nothing."""
CORNERS_PER_LAMP = 3
"""Of a shape's many corners, one in this many has a lamp. The grid's own four always have."""
IN_FRONT = 0.01
"""A post is painted this much later than a wall that runs across from it."""


class Standing(NamedTuple):
    """A sprite that stands in the scene. Those of least depth are painted first."""

    depth: float
    name: str
    place: Point
    """Where it stands, in cells."""


class Walls:
    """The walls of one maze in one diorama. A `Painter` asks for those at each post."""

    def __init__(self, layout: Layout, index: Index, is_shown: Callable[[Cell], bool]) -> None:
        """Inner walls on cells that are not shown are left out, and leave no trace on others."""
        self._layout = layout
        self._index = index
        self._is_shown = is_shown
        self._is_open = layout.grid.is_open

    def at_post(self, post: Cell) -> Iterator[Standing]:
        """The post on a cell between four rooms, and the walls that run east and south from it."""
        x, y = post
        is_open = self._is_open
        north_west, north_east = is_open((x - 1, y - 1)), is_open((x + 1, y - 1))
        south_west, south_east = is_open((x - 1, y + 1)), is_open((x + 1, y + 1))
        rooms = north_west + north_east + south_west + south_east
        if not rooms or (rooms == 4 and not self._is_shown(post)):
            return
        north = self._role((x, y - 1), north_west + north_east)
        south = self._role((x, y + 1), south_west + south_east)
        west = self._role((x - 1, y), north_west + south_west)
        east = self._role((x + 1, y), north_east + south_east)
        arms = sum(role is not None for role in (north, south, west, east))
        is_straight = arms == 2 and north == south and west == east

        name = self._inner_post(post, arms, is_straight)
        if rooms < 4:
            name = self._outer_post(post, rooms, is_straight)
        if name:
            yield Standing(y + IN_FRONT, name, post)
        if east:
            yield Standing(y, self._index.variant_at(f"{east}-across", post), (x + 1, y))
        if south:
            role = f"{south}-short" if name else f"{south}-down"
            yield Standing(y + 1, self._index.variant_at(role, (x, y + 1)), (x, y + 1))

    def _role(self, cell: Cell, rooms_beside: int) -> str | None:
        """What stands on a cell that has so many rooms beside it: a rim, a wall or nothing."""
        if rooms_beside == 1:
            return "rim"
        if rooms_beside == 2 and not self._is_open(cell) and self._is_shown(cell):
            return "wall"
        return None

    def _inner_post(self, post: Cell, arms: int, is_straight: bool) -> str | None:
        if is_straight:
            return None
        if not arms:
            is_known = all(self._is_shown(toward(post, direction)) for direction in DIRECTIONS)
            if self._layout.ice or not is_known:  # a rink is one open floor, with no pillars
                return None
        return self._index.variant_at("post", post)

    def _outer_post(self, post: Cell, rooms: int, is_straight: bool) -> str | None:
        if is_straight and sum(post) % CELLS_BETWEEN_PIERS:
            return None
        is_beside_gate = math.dist(post, self._layout.exit) < 2
        if self._has_lamp(post, rooms) and not is_beside_gate:
            return "corner"
        return self._index.variant_at("pier", post)

    def _has_lamp(self, post: Cell, rooms: int) -> bool:
        x, y = post
        if rooms != 1:
            return y == 0 and x % CELLS_BETWEEN_LAMPS == 0
        grid = self._layout.grid
        is_grids_corner = x in (0, grid.width - 1) and y in (0, grid.height - 1)
        return is_grids_corner or cell_hash(post) % CORNERS_PER_LAMP == 0
