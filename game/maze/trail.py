"""Where the player has walked. It derives from the moves."""

import math
from collections import Counter

from game.core.grid import Cell
from game.maze.rules import START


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
