"""Counts where the player has walked, so that the view can mark the floor."""

import math

from game.core.grid import Cell, straight_line

UNWALKED = 0
WALKED = 1
WALKED_BACK = 2


class Footprints:
    """The rooms walked so far, and each way that each doorway was passed.

    They derive from the moves and are never stored. The view extends them, and retracts on undo.
    """

    def __init__(self, start: Cell) -> None:
        self.rooms = [start]
        self._crossings: dict[Cell, list[str]] = {}

    def extend(self, room: Cell) -> None:
        """Add the next room of the walk."""
        if math.dist(self.rooms[-1], room) == 2:  # a portal's jump passes no doorway
            direction = straight_line(self.rooms[-1], room)[0]
            self._crossings.setdefault(doorway_between(self.rooms[-1], room), []).append(direction)
        self.rooms.append(room)

    def retract(self) -> Cell:
        """Take back the last room of the walk, and return it."""
        room = self.rooms.pop()
        if math.dist(self.rooms[-1], room) == 2:
            self._crossings[doorway_between(self.rooms[-1], room)].pop()
        return room

    def mark_at(self, doorway: Cell) -> int:
        """UNWALKED if the doorway was never passed, WALKED after odd times, else WALKED_BACK."""
        crossings = len(self._crossings.get(doorway, ()))
        if crossings == 0:
            return UNWALKED
        return WALKED if crossings % 2 else WALKED_BACK

    def heading_at(self, doorway: Cell) -> str:
        """The direction in which a doorway that has a mark was last passed."""
        return self._crossings[doorway][-1]


def doorway_between(first: Cell, second: Cell) -> Cell:
    """The doorway between two rooms that are side by side."""
    return (first[0] + second[0]) // 2, (first[1] + second[1]) // 2
