"""A maze's geometry: what lies where, and so where one press leads.

Rooms have odd coordinates, the posts between them even ones, and doorways one of each.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

from game.core.grid import DIRECTIONS, OPEN, OPPOSITE, Cell, Grid, Piece, toward
from game.core.language import N_

PLAYER = Piece(0, "player")
"""Its value is 1 while it is under a bridge."""
KEY_SHAPES = {1: "circle", 2: "triangle", 3: "square"}
PORTAL_SIGNS = range(1, 5)
# Searches meet obstacles all the time, so only a refused move pays for translating one.
BY_WALL = N_("a wall is in the way")
BY_WIND = N_("the wind blows the other way")
BY_BRIDGE = N_("the side of the bridge is in the way")
BY_DOOR = {
    1: N_("the door needs the circle key"),
    2: N_("the door needs the triangle key"),
    3: N_("the door needs the square key"),
}


def key(shape: int) -> Piece:
    return Piece(-shape, "key", shape)


def door(shape: int) -> Piece:
    return Piece(-shape - len(KEY_SHAPES), "door", shape)


class Spot(NamedTuple):
    room: Cell
    under: bool = False

    @classmethod
    def of_player(cls, grid: Grid, room: Cell) -> "Spot":
        return cls(room, grid.pieces.get(room) == PLAYER._replace(value=1))


class Stride(NamedTuple):
    """One press."""

    rooms: list[Cell]
    """Those that are entered: several, over ice."""
    end: Spot
    """The last of them, or the far end of a portal."""

    @property
    def is_a_step(self) -> bool:
        return self.rooms == [self.end.room]


class Portal(NamedTuple):
    sign: int
    far_end: Cell


@dataclass(frozen=True, eq=False)
class Layout:
    grid: Grid
    """With the player, gems, keys and doors where they begin. Rooms outside a shape are solid."""
    start: Cell = (1, 1)
    exit: Cell = (1, 1)
    ice: frozenset[Cell] = frozenset()
    bridges: Mapping[Cell, bool] = field(default_factory=dict)
    """True where the deck runs from left to right."""
    winds: Mapping[Cell, str] = field(default_factory=dict)
    portals: Mapping[Cell, Portal] = field(default_factory=dict)

    @cached_property
    def rooms(self) -> int:
        return sum(self.grid.row(y)[1::2].count(OPEN) for y in range(1, self.grid.height, 2))

    @property
    def has_shape(self) -> bool:
        return self.rooms < (self.grid.width // 2) * (self.grid.height // 2)

    def is_wall(self, cell: Cell) -> bool:
        """Solid, and beside a room: what lies outside a shape is no wall."""
        (x, y), grid = cell, self.grid
        xs, ys = (x,) if x % 2 else (x - 1, x + 1), (y,) if y % 2 else (y - 1, y + 1)
        return not grid.is_open(cell) and any(map(grid.is_open, product(xs, ys)))

    def pieces(self, kind: str) -> dict[Cell, int]:
        return pieces_of(self.grid, kind)

    def obstacle(self, spot: Spot, way: str, grid: Grid | None = None) -> str | None:
        """What bars the way, untranslated. Doors count only if the present grid is given."""
        doorway = toward(spot.room, way)
        if not self.grid.is_open(doorway):
            return BY_WALL
        if self.winds.get(doorway) == OPPOSITE[way]:
            return BY_WIND
        if spot.room in self.bridges and self._is_under(spot.room, way) != spot.under:
            return BY_BRIDGE
        if grid and (shut := grid.pieces.get(doorway)) and key(shut.value) in grid.pieces.values():
            return BY_DOOR[shut.value]
        return None

    def open_ways(self, spot: Spot, grid: Grid | None = None) -> list[str]:
        return [way for way in DIRECTIONS if not self.obstacle(spot, way, grid)]

    def stride(self, spot: Spot, way: str) -> Stride:
        """The way must be open."""
        rooms = [toward(spot.room, way, 2)]
        while rooms[-1] in self.ice and not self.obstacle(Spot(rooms[-1]), way):
            rooms.append(toward(rooms[-1], way, 2))
        if portal := self.portals.get(rooms[-1]):
            return Stride(rooms, Spot(portal.far_end))
        return Stride(rooms, Spot(rooms[-1], self._is_under(rooms[-1], way)))

    def strides(self, spot: Spot, moves: Iterable[str]) -> Iterator[Stride]:
        for move in moves:
            yield (stride := self.stride(spot, move))
            spot = stride.end

    def _is_under(self, room: Cell, way: str) -> bool:
        return room in self.bridges and self.bridges[room] != (way in "LR")


def pieces_of(grid: Grid, kind: str) -> dict[Cell, int]:
    """Each one's value, in an order that does not depend on how the game has gone."""
    return {cell: piece.value for cell, piece in sorted(grid.pieces.items()) if piece.type == kind}
