"""A maze's geometry: what lies where, and so where one move leads."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

from game.core.grid import DIRECTIONS, OPEN, OPPOSITE, Cell, Grid, Piece, toward
from game.core.language import N_

PLAYER = Piece(0, "player")
PLAYER_UNDER_BRIDGE = Piece(0, "player", value=1)
KEY_SHAPES = {1: "circle", 2: "triangle", 3: "square"}
"""The name of each shape, by the value of a key and of the door that it opens."""
PORTAL_SIGNS = range(1, 5)
"""The two portals of a pair share one of these signs."""

# Searches meet obstacles all the time, so only a refused move pays for translating one.
BLOCKED_BY_WALL = N_("a wall is in the way")
BLOCKED_BY_WIND = N_("the wind blows the other way")
BLOCKED_BY_BRIDGE = N_("the side of the bridge is in the way")
BLOCKED_BY_DOOR = {
    1: N_("the door needs the circle key"),
    2: N_("the door needs the triangle key"),
    3: N_("the door needs the square key"),
}


def key_piece(shape: int) -> Piece:
    """The key of this shape. Keys and doors have negative ids, since gems have the positive."""
    return Piece(-shape, "key", shape)


def door_piece(shape: int) -> Piece:
    """The door that the key of this shape opens."""
    return Piece(-shape - len(KEY_SHAPES), "door", shape)


def pieces_of(grid: Grid, piece_type: str) -> dict[Cell, int]:
    """The value of each piece of one type, by its cell.

    The cells are sorted, so that their order does not depend on how the game has gone.
    """
    pieces = sorted(grid.pieces.items())
    return {cell: piece.value for cell, piece in pieces if piece.type == piece_type}


def directions_through(doorway: Cell) -> str:
    """The two directions in which a doorway can be passed: "UD" or "LR"."""
    return "UD" if doorway[0] % 2 else "LR"


class Spot(NamedTuple):
    """A place where the player can stand. A bridge's room has two: its deck and its tunnel."""

    room: Cell
    under: bool = False
    """Whether this is the tunnel under a bridge."""


class Stride(NamedTuple):
    """Where one move takes the player."""

    rooms: list[Cell]
    """The rooms that are entered, in order. A glide over ice enters several."""
    end: Spot
    """Where the move ends: in the last of those rooms, or at the far end of a portal."""

    @property
    def ends_in_next_room(self) -> bool:
        """Whether the move ends in the very next room, with no glide beyond it and no portal."""
        return self.rooms == [self.end.room]

    @property
    def uses_portal(self) -> bool:
        return self.end.room not in self.rooms


class Portal(NamedTuple):
    sign: int
    far_end: Cell


@dataclass(frozen=True, eq=False)
class Layout:
    """A maze as it was dealt. It owns all that never changes, and says where a move leads.

    The rules of every version walk by it, as do the solver, the view and the printed page.
    """

    grid: Grid
    """The first grid, with the player, gems, keys and doors. Rooms outside a shape are solid."""
    start: Cell
    exit: Cell
    ice: frozenset[Cell] = frozenset()
    bridges: Mapping[Cell, bool] = field(default_factory=dict)
    """For each bridge's room, whether its deck runs from left to right."""
    winds: Mapping[Cell, str] = field(default_factory=dict)
    """For each windy doorway, the only direction in which it can be passed."""
    portals: Mapping[Cell, Portal] = field(default_factory=dict)

    @cached_property
    def room_count(self) -> int:
        """How many open rooms the maze has."""
        return sum(self.grid.row(y)[1::2].count(OPEN) for y in range(1, self.grid.height, 2))

    @property
    def has_shape(self) -> bool:
        """Whether the maze has an outline, such as a heart, and does not fill its rectangle."""
        return self.room_count < (self.grid.width // 2) * (self.grid.height // 2)

    def is_wall(self, cell: Cell) -> bool:
        """Whether a cell is solid and touches an open room. What is outside a shape is no wall."""
        x, y = cell
        room_xs = (x,) if x % 2 else (x - 1, x + 1)
        room_ys = (y,) if y % 2 else (y - 1, y + 1)
        is_open = self.grid.is_open
        return not is_open(cell) and any(map(is_open, product(room_xs, room_ys)))

    def pieces(self, piece_type: str) -> dict[Cell, int]:
        """The value of each piece of one type, by the cell in which it was dealt."""
        return pieces_of(self.grid, piece_type)

    def obstacle(self, spot: Spot, direction: str, grid: Grid | None = None) -> str | None:
        """The untranslated message that says what bars this move, or None if nothing does.

        Doors count only if `grid`, the game's present grid, is given.
        """
        doorway = toward(spot.room, direction)
        if not self.grid.is_open(doorway):
            return BLOCKED_BY_WALL
        if self.winds.get(doorway) == OPPOSITE[direction]:
            return BLOCKED_BY_WIND
        if spot.room in self.bridges and self._passes_under(spot.room, direction) != spot.under:
            return BLOCKED_BY_BRIDGE
        if grid and doorway in grid.pieces:
            shape = grid.pieces[doorway].value
            if key_piece(shape) in grid.pieces.values():  # the key has not been picked up
                return BLOCKED_BY_DOOR[shape]
        return None

    def open_directions(self, spot: Spot, grid: Grid | None = None) -> list[str]:
        """The directions in which nothing bars a move. Doors count only if `grid` is given."""
        return [direction for direction in DIRECTIONS if not self.obstacle(spot, direction, grid)]

    def stride(self, spot: Spot, direction: str) -> Stride:
        """Where one move from this spot leads. The move must have no obstacle."""
        room = toward(spot.room, direction, 2)
        rooms = [room]
        while room in self.ice and not self.obstacle(Spot(room), direction):
            room = toward(room, direction, 2)
            rooms.append(room)
        if room in self.portals:
            return Stride(rooms, Spot(self.portals[room].far_end))
        return Stride(rooms, Spot(room, self._passes_under(room, direction)))

    def strides(self, spot: Spot, moves: Iterable[str]) -> Iterator[Stride]:
        """Where each of these moves leads, when they are made one after another from `spot`."""
        for move in moves:
            stride = self.stride(spot, move)
            yield stride
            spot = stride.end

    def _passes_under(self, room: Cell, direction: str) -> bool:
        """Whether the room is a bridge whose tunnel, not its deck, runs in this direction."""
        return room in self.bridges and self.bridges[room] != (direction in "LR")
