"""What the player's walk has left on a maze: footprints, and lifted fog."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.grid import DIRECTIONS, Cell, toward
from game.maze.footprints import UNWALKED, WALKED, Footprints, doorway_between
from game.maze.layout import Layout, Spot, Stride
from scenes.puzzles.maze.fog import Fog

SHORTER_ROUTE = 3
"""The mark of a cell on the shortest route that was not walked. Footprints have the other marks."""


class Exploration:
    """Owns the footprints, the fog and the shortest route, and notes which cells they change.

    The view tells it of each move as the walker arrives. The painters read it.
    """

    def __init__(self, layout: Layout, foggy: bool) -> None:
        self.layout = layout
        self.grid = layout.grid
        self.footprints = Footprints(layout.start)
        self.fog = Fog(self.grid) if foggy else None
        self.shortest_route: set[Cell] = set()
        """The rooms and doorways of the shortest route, once that is shown."""
        self._strides: list[Stride] = []
        self._changed: set[Cell] = set()
        if self.fog:
            self.fog.add_visit(layout.start)

    @property
    def spot(self) -> Spot:
        """Where the walk has got to. While the walker moves, this lags behind the game."""
        return self._strides[-1].end if self._strides else Spot(self.layout.start)

    @property
    def move_count(self) -> int:
        return len(self._strides)

    def has_seen(self, cell: Cell) -> bool:
        """Whether the lamp has shown this cell. Without fog, every cell has been seen."""
        return not self.fog or self.fog.sightings[cell] > 0

    def mark_at(self, cell: Cell) -> int:
        """The mark on a doorway or a room: UNWALKED, WALKED, WALKED_BACK or SHORTER_ROUTE.

        A room is WALKED if any of its doorways is. Where the shortest route was walked at all, it
        is WALKED too.
        """
        is_room = cell[0] % 2 == 1 and cell[1] % 2 == 1
        doorways = [toward(cell, direction) for direction in DIRECTIONS] if is_room else [cell]
        marks = [mark for mark in map(self.footprints.mark_at, doorways) if mark != UNWALKED]
        if cell in self.shortest_route:
            return WALKED if marks else SHORTER_ROUTE
        return min(marks, default=UNWALKED)

    def show_shortest_route(self, moves: Sequence[str]) -> None:
        """Mark the cells that these moves pass from the start."""
        here = self.layout.start
        cells: set[Cell] = set()
        for stride in self.layout.strides(Spot(here), moves):
            rooms = [here, *stride.rooms]
            cells.update(rooms)
            cells.update(doorway_between(first, second) for first, second in pairwise(rooms))
            here = stride.end.room
        self._changed |= cells ^ self.shortest_route
        self.shortest_route = cells

    def update(self, dt: float) -> None:
        """Let the fog's light fade for `dt` seconds."""
        if self.fog:
            self._changed.update(self.fog.fade(min(dt, 1)))

    def take_changed_cells(self) -> set[Cell]:
        """The cells whose mark or light has changed since this was last called."""
        changed, self._changed = self._changed, set()
        return changed

    def add_stride(self, stride: Stride) -> None:
        """Leave footprints along one more move, and remember what the lamp shows on the way."""
        self._strides.append(stride)
        for room in _rooms_visited(stride):
            self._note_changed_passage(self.footprints.rooms[-1], room)
            self.footprints.extend(room)
            if self.fog:
                self.fog.add_visit(room)

    def add_moves(self, moves: Sequence[str]) -> None:
        """Walk on by these moves, all at once."""
        for stride in self.layout.strides(self.spot, moves):
            self.add_stride(stride)

    def rewind_to(self, move_count: int) -> None:
        """Take back the footprints and sightings of every move after the first `move_count`."""
        while len(self._strides) > move_count:
            for _room in _rooms_visited(self._strides.pop()):
                room = self.footprints.retract()
                self._note_changed_passage(self.footprints.rooms[-1], room)
                if self.fog:
                    self.fog.remove_visit(room)

    def move_lamp_to(self, room: Cell) -> None:
        if self.fog:
            self.fog.move_lamp_to(room)

    def _note_changed_passage(self, first: Cell, second: Cell) -> None:
        """Have two rooms, and the doorway between them, painted again."""
        self._changed |= {first, second, doorway_between(first, second)}


def _rooms_visited(stride: Stride) -> list[Cell]:
    """The rooms that a move enters, followed by the far end of any portal."""
    if stride.uses_portal:
        return [*stride.rooms, stride.end.room]
    return stride.rooms
