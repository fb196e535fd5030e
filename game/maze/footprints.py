"""Counts where the player has walked, so that the view can mark the floor."""

import math
from collections import Counter

from game.core.grid import Cell

UNWALKED = 0
WALKED = 1
WALKED_BACK = 2


class Footprints:
    """The rooms walked so far, and how often each doorway was passed.

    They derive from the moves and are never stored. The view extends them, and retracts on undo.
    """

    def __init__(self, start: Cell) -> None:
        self.rooms = [start]
        self._crossings: Counter[Cell] = Counter()

    def extend(self, room: Cell) -> None:
        """Add the next room of the walk."""
        self._count_crossing(self.rooms[-1], room, 1)
        self.rooms.append(room)

    def retract(self) -> Cell:
        """Take back the last room of the walk, and return it."""
        room = self.rooms.pop()
        self._count_crossing(self.rooms[-1], room, -1)
        return room

    def mark_at(self, doorway: Cell) -> int:
        """UNWALKED if the doorway was never passed, WALKED after odd times, else WALKED_BACK."""
        crossings = self._crossings.get(doorway, 0)
        if crossings == 0:
            return UNWALKED
        return WALKED if crossings % 2 else WALKED_BACK

    def _count_crossing(self, first: Cell, second: Cell, change: int) -> None:
        """Add `change` to the count of the doorway between two rooms. A portal's jump has none."""
        if math.dist(first, second) == 2:
            self._crossings[doorway_between(first, second)] += change


def doorway_between(first: Cell, second: Cell) -> Cell:
    """The doorway between two rooms that are side by side."""
    return (first[0] + second[0]) // 2, (first[1] + second[1]) // 2
