"""A maze as a graph of numbered spots, so that a search need not know its geometry."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.maze.layout import Layout, Spot, directions_through, pieces_of

NOWHERE = -1
"""Where a barred direction leads."""
SPOTS_PER_SLICE = 60


class Goal(NamedTuple):
    """What is left to do in a maze, with spots given by their numbers in its `Graph`.

    A **prize** is a gem or a key. Each has one bit, so the prizes that are held are one integer.
    """

    exit: int
    prizes: Mapping[int, int]
    """The bit of the prize on each spot that has one."""
    gems: int
    """The bits of all the gems."""
    locks: Mapping[tuple[int, int], int]
    """For each (from, to) that passes a locked door, the bit of its key."""


class Graph:
    """Where each move leads from each spot of a maze. The solver and the review search it.

    Rooms are numbered row by row, and the tunnels under bridges after them. The graph is not ready
    until `build` has run to its end.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.links: list[tuple[int, ...]] = []
        """For each spot, where U, D, L and R lead with every door open."""
        self._rooms_across = layout.grid.width // 2
        first_tunnel = self._rooms_across * (layout.grid.height // 2)
        self._tunnels = {room: number for number, room in enumerate(layout.bridges, first_tunnel)}

    def number_of(self, spot: Spot) -> int:
        if spot.under:
            return self._tunnels[spot.room]
        x, y = spot.room
        return y // 2 * self._rooms_across + x // 2

    def build(self) -> Iterator[None]:
        """Fill in `links`, yielding now and then to let a frame be drawn."""
        for y in range(1, self.layout.grid.height, 2):
            self._append_row_by_walls_alone(y)
            yield
        self.links += [()] * len(self._tunnels)
        for count, spot in enumerate(self._spots_near_tricks()):
            destinations = (self._destination(spot, direction) for direction in DIRECTIONS)
            self.links[self.number_of(spot)] = tuple(destinations)
            if count % SPOTS_PER_SLICE == 0:
                yield

    def goal_for(self, grid: Grid) -> Goal:
        """The exit, with the gems, keys and locked doors that are still on this grid."""
        gems = pieces_of(grid, "gem")
        keys = pieces_of(grid, "key")
        bits = {room: 1 << index for index, room in enumerate([*gems, *keys])}
        bits_by_shape = {shape: bits[room] for room, shape in keys.items()}
        locks = {}
        for doorway, shape in pieces_of(grid, "door").items():
            if shape in bits_by_shape:
                sides = (toward(doorway, direction) for direction in directions_through(doorway))
                first, second = (self.number_of(Spot(room)) for room in sides)
                locks[first, second] = bits_by_shape[shape]
                locks[second, first] = bits_by_shape[shape]
        return Goal(
            exit=self.number_of(Spot(self.layout.exit)),
            prizes={self.number_of(Spot(room)): bit for room, bit in bits.items()},
            gems=(1 << len(gems)) - 1,
            locks=locks,
        )

    def _append_row_by_walls_alone(self, y: int) -> None:
        """Add the links of one row of rooms, as if the maze had no tricks."""
        grid = self.layout.grid
        across = self._rooms_across
        above = grid.row(y - 1)[1::2]
        below = grid.row(y + 1)[1::2]
        sides = grid.row(y)[::2]
        walls = zip(above, below, sides, sides[1:], strict=False)
        self.links += [
            (
                NOWHERE if up else room - across,
                NOWHERE if down else room + across,
                NOWHERE if left else room - 1,
                NOWHERE if right else room + 1,
            )
            for room, (up, down, left, right) in enumerate(walls, len(self.links))
        ]

    def _destination(self, spot: Spot, direction: str) -> int:
        """The number of the spot on which this move ends, or NOWHERE. Doors count as open."""
        if self.layout.obstacle(spot, direction):
            return NOWHERE
        return self.number_of(self.layout.stride(spot, direction).end)

    def _spots_near_tricks(self) -> Iterator[Spot]:
        """Each spot from which ice, a bridge, a portal or a wind may change where a move leads."""
        layout = self.layout
        on_or_beside_tricks = (
            toward(room, direction, distance)
            for room in chain(layout.ice, layout.bridges, layout.portals)
            for direction in DIRECTIONS
            for distance in (0, 2)
        )
        beside_winds = (
            toward(doorway, direction, distance)
            for doorway, direction in layout.winds.items()
            for distance in (1, -1)
        )
        done: set[Cell] = set()
        for room in chain(on_or_beside_tricks, beside_winds):
            if room not in done and layout.grid.is_open(room):
                done.add(room)
                yield Spot(room)
        for room in layout.bridges:
            yield Spot(room, under=True)
