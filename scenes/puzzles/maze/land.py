"""The maze as the player has left it: its trail and fog, and which cells have changed."""

from collections.abc import Callable, Sequence

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.maze.rules import START, rooms_along
from game.maze.trail import Trail, door_between
from scenes.puzzles.maze.fog import Fog

WALKED, WALKED_BACK, SHORTEST = 1, 2, 3


class Land:
    def __init__(self, grid: Grid, foggy: bool) -> None:
        self.grid, self.trail = grid, Trail()
        self.fog = Fog(grid) if foggy else None
        self.shortest: set[Cell] = set()
        self._changed: set[Cell] = set()
        if self.fog:
            self.fog.visit(START, 1)

    def mark(self, cell: Cell) -> int:
        """What lies on a door or a room. The shortest way shows only where it was not walked."""
        doors = [toward(cell, way) for way in DIRECTIONS] if cell[0] % 2 and cell[1] % 2 else [cell]
        own = min(filter(None, map(self.trail.mark, doors)), default=0)
        return SHORTEST if cell in self.shortest and own != WALKED else own

    def show_shortest(self, moves: Sequence[str]) -> None:
        rooms = rooms_along(START, moves) if moves else []
        cells = {*rooms, *map(door_between, rooms, rooms[1:])}
        self._changed |= cells ^ self.shortest
        self.shortest = cells

    def take_changes(self, dt: float) -> set[Cell]:
        """Let the light fade. Gives the cells that have changed since the last call."""
        changed, self._changed = self._changed, set()
        return changed.union(self.fog.update(min(dt, 1))) if self.fog else changed

    def walk_into(self, room: Cell) -> None:
        self.trail.extend(room)
        self._walked(room, self.trail.rooms[-2], 1)

    def catch_up(self, length: int, all_moves: Callable[[], Sequence[str]]) -> None:
        """Bring the trail to `length` moves. They are asked for only to go forward."""
        rooms = self.trail.rooms
        while len(rooms) - 1 > length:
            self._walked(self.trail.retract(), rooms[-1], -1)
        if len(rooms) - 1 < length:
            for room in rooms_along(rooms[-1], all_moves()[len(rooms) - 1 :])[1:]:
                self.walk_into(room)
        if self.fog:
            self.fog.shine_from(rooms[-1])

    def _walked(self, room: Cell, before: Cell, visits: int) -> None:
        self._changed |= {room, before, door_between(room, before)}
        if self.fog:
            self.fog.visit(room, visits)
