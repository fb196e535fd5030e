"""The maze as the player has left it: its trail and fog, and which cells have changed."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from game.core.grid import DIRECTIONS, Cell, toward
from game.maze.layout import Layout, Spot, Stride
from game.maze.trail import Trail, door_between
from scenes.puzzles.maze.fog import Fog

WALKED, WALKED_BACK, SHORTEST = 1, 2, 3


class Land:
    def __init__(self, layout: Layout, foggy: bool) -> None:
        self.layout, self.grid, self.trail = layout, layout.grid, Trail(layout.start)
        self.fog = Fog(self.grid) if foggy else None
        self.shortest: set[Cell] = set()
        self._strides = [Stride([], Spot(layout.start))]
        self._changed: set[Cell] = set()
        if self.fog:
            self.fog.visit(layout.start, 1)

    @property
    def spot(self) -> Spot:
        return self._strides[-1].end

    def has_seen(self, cell: Cell) -> bool:
        return not self.fog or self.fog.sightings[cell] > 0

    def mark(self, cell: Cell) -> int:
        """What lies on a door or a room. The shortest way shows only where it was not walked."""
        doors = [toward(cell, way) for way in DIRECTIONS] if cell[0] % 2 and cell[1] % 2 else [cell]
        own = min(filter(None, map(self.trail.mark, doors)), default=0)
        return own if cell not in self.shortest else WALKED if own else SHORTEST

    def show_shortest(self, moves: Sequence[str]) -> None:
        here, cells = self.layout.start, set[Cell]()
        for rooms, end in self.layout.strides(Spot(here), moves):
            cells.update([here, *rooms], (door_between(*pair) for pair in pairwise([here, *rooms])))
            here = end.room
        self._changed |= cells ^ self.shortest
        self.shortest = cells

    def take_changes(self, dt: float) -> set[Cell]:
        """Let the light fade. Gives the cells that have changed since the last call."""
        changed, self._changed = self._changed, set()
        return changed.union(self.fog.update(min(dt, 1))) if self.fog else changed

    def walk(self, stride: Stride) -> None:
        self._strides.append(stride)
        for room in _visited(stride):
            self.trail.extend(room)
            self._walked(room, self.trail.rooms[-2], 1)

    def catch_up(self, length: int, all_moves: Callable[[], Sequence[str]]) -> None:
        """Bring the trail to `length` moves. They are asked for only to go forward."""
        while len(self._strides) - 1 > length:
            for _room in _visited(self._strides.pop()):
                self._walked(self.trail.retract(), self.trail.rooms[-1], -1)
        if (walked := len(self._strides) - 1) < length:
            for stride in self.layout.strides(self.spot, all_moves()[walked:]):
                self.walk(stride)
        if self.fog:
            self.fog.shine_from(self.spot.room)

    def _walked(self, room: Cell, before: Cell, visits: int) -> None:
        self._changed |= {room, before, door_between(room, before)}
        if self.fog:
            self.fog.visit(room, visits)


def _visited(stride: Stride) -> list[Cell]:
    return list(dict.fromkeys([*stride.rooms, stride.end.room]))
