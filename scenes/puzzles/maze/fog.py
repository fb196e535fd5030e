"""What the lamp has shown of a fog maze."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.maze.sight import rooms_in_sight


def is_room(cell: Cell) -> bool:
    return cell[0] % 2 == 1 and cell[1] % 2 == 1


class Fog:
    """Counts the sightings of each cell. An `Exploration` tells it of each visit to a room."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.sightings: Counter[Cell] = Counter()
        """From how many of the visited rooms each cell can be seen."""
        self._visits: Counter[Cell] = Counter()

    def shows(self, cell: Cell) -> bool:
        """Whether a cell has been seen. A room counts as seen once all its sides are."""
        if self.sightings[cell]:
            return True
        return is_room(cell) and all(self.sightings[toward(cell, side)] for side in DIRECTIONS)

    def add_visit(self, room: Cell) -> set[Cell]:
        """Remember what is seen from this room. Returns the cells that may look different."""
        self._visits[room] += 1
        if self._visits[room] > 1:
            return set()
        cells = self._cells_seen_from(room)
        self.sightings.update(cells)
        return self._with_unsighted_rooms_beside(
            cell for cell in cells if self.sightings[cell] == 1
        )

    def remove_visit(self, room: Cell) -> set[Cell]:
        """Take back a visit, as undo does. Returns the cells that may look different."""
        self._visits[room] -= 1
        if self._visits[room] > 0:
            return set()
        cells = self._cells_seen_from(room)
        self.sightings.subtract(cells)
        return self._with_unsighted_rooms_beside(
            cell for cell in cells if self.sightings[cell] == 0
        )

    def _with_unsighted_rooms_beside(self, cells: Iterable[Cell]) -> set[Cell]:
        """These cells, and the rooms which are seen only if they are."""
        changed = set(cells)
        beside = {toward(cell, side) for cell in changed for side in DIRECTIONS}
        for room in filter(is_room, beside - changed):
            sides = (toward(room, side) for side in DIRECTIONS)
            if not self.sightings[room] and all(self.sightings[s] or s in changed for s in sides):
                changed.add(room)
        return changed

    def _cells_seen_from(self, room: Cell) -> set[Cell]:
        """Each room in sight, with the walls, doorways and posts round it."""
        return {
            cell
            for x, y in rooms_in_sight(self.grid, room)
            for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1))
        }
