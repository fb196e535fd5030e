"""Where the player has walked and what they have seen. Both derive from the moves."""

import math
from collections import Counter

from game.core.grid import Cell, Grid, toward
from game.maze.rules import START, open_ways

LAMP_REACH = 6


class Trail:
    def __init__(self, start: Cell = START) -> None:
        self.rooms = [start]
        self._crossings: Counter[Cell] = Counter()

    def extend(self, room: Cell) -> None:
        self._cross(room, 1)
        self.rooms.append(room)

    def retract(self) -> Cell:
        self._cross(room := self.rooms.pop(), -1)
        return room

    def _cross(self, room: Cell, times: int) -> None:
        if math.dist(self.rooms[-1], room) == 2:  # and not through a portal
            self._crossings[door_between(self.rooms[-1], room)] += times

    def mark(self, door: Cell) -> int:
        """0 for a door never used, 1 for one walked through, 2 for one walked back."""
        crossings = self._crossings.get(door, 0)
        return crossings and 2 - crossings % 2


def door_between(first: Cell, second: Cell) -> Cell:
    return (first[0] + second[0]) // 2, (first[1] + second[1]) // 2


def in_sight(grid: Grid, room: Cell) -> dict[Cell, int]:
    """Rooms down each straight corridor, and one round each corner, with their distances."""
    seen = {room: 0}
    for way in open_ways(grid, room):
        here = room
        for distance in range(1, LAMP_REACH):
            here = toward(here, way, 2)
            seen[here] = distance
            sides = open_ways(grid, here)
            for side in sides:
                seen.setdefault(toward(here, side, 2), distance + 1)
            if way not in sides:
                break
    return seen
