"""What the player's walk has left on a maze: footprints, and lifted fog."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, toward
from game.maze.footprints import UNWALKED, WALKED, Footprints, doorway_between
from game.maze.layout import Layout, Spot, Stride
from scenes.puzzles.maze.fog import Fog, is_room

SHORTER_ROUTE = 3
"""The mark of a cell on the shortest route that was not walked. Footprints have the other marks."""


class Changes(NamedTuple):
    """The cells whose mark has changed, and those that have been seen or forgotten."""

    marked: set[Cell]
    sighted: set[Cell]


class Exploration:
    """Owns the footprints, the fog and the shortest route, and notes which cells they change.

    The view tells it of each move as the walker arrives. The painters read it.
    """

    def __init__(self, layout: Layout, foggy: bool) -> None:
        self.layout = layout
        self.grid = layout.grid
        self.footprints = Footprints(layout.start)
        self.fog = Fog(self.grid) if foggy else None
        self.shortest_route: dict[Cell, str] = {}
        """The direction of the shortest route into each of its cells, once that is shown."""
        self._strides: list[Stride] = []
        self._changes = Changes(set(), set())
        if self.fog:
            self._changes.sighted.update(self.fog.add_visit(layout.start))

    @property
    def spot(self) -> Spot:
        """Where the walk has got to. While the walker moves, this lags behind the game."""
        return self._strides[-1].end if self._strides else Spot(self.layout.start)

    @property
    def move_count(self) -> int:
        return len(self._strides)

    def has_seen(self, cell: Cell) -> bool:
        """Whether the lamp has shown this cell. Without fog, every cell has been seen."""
        return not self.fog or self.fog.shows(cell)

    def mark_at(self, cell: Cell) -> int:
        """The mark on a doorway or a room: UNWALKED, WALKED, WALKED_BACK or SHORTER_ROUTE.

        A room is WALKED if any of its doorways is. Where the shortest route was walked at all, it
        is WALKED too.
        """
        if is_room(cell):
            marks = [self.footprints.mark_at(toward(cell, side)) for side in DIRECTIONS]
            mark = min((mark for mark in marks if mark != UNWALKED), default=UNWALKED)
        else:
            mark = self.footprints.mark_at(cell)
        if cell in self.shortest_route:
            return SHORTER_ROUTE if mark == UNWALKED else WALKED
        return mark

    def heading_at(self, doorway: Cell) -> str:
        """The direction in which the mark on a doorway points."""
        if self.footprints.mark_at(doorway) == WALKED:
            return self.footprints.heading_at(doorway)
        return self.shortest_route.get(doorway) or self.footprints.heading_at(doorway)

    def show_shortest_route(self, moves: Sequence[str]) -> None:
        """Mark the cells that these moves pass from the start."""
        route = {}
        strides = self.layout.strides(Spot(self.layout.start), moves)
        for direction, stride in zip(moves, strides, strict=True):
            for room in stride.rooms:
                route[room] = direction
                route[toward(room, direction, -1)] = direction
        self._changes.marked.update(route.keys() ^ self.shortest_route.keys())
        self.shortest_route = route

    def take_changes(self) -> Changes:
        """What has changed since this was last called."""
        changes, self._changes = self._changes, Changes(set(), set())
        return changes

    def add_stride(self, stride: Stride) -> None:
        """Leave footprints along one more move, and remember what the lamp shows on the way."""
        self._strides.append(stride)
        for room in _rooms_visited(stride):
            self._note_changed_passage(self.footprints.rooms[-1], room)
            self.footprints.extend(room)
            if self.fog:
                self._changes.sighted.update(self.fog.add_visit(room))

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
                    self._changes.sighted.update(self.fog.remove_visit(room))

    def _note_changed_passage(self, first: Cell, second: Cell) -> None:
        """Have two rooms, and the doorway between them, painted again."""
        self._changes.marked.update((first, second, doorway_between(first, second)))


def _rooms_visited(stride: Stride) -> list[Cell]:
    """The rooms that a move enters, followed by the far end of any portal."""
    if stride.uses_portal:
        return [*stride.rooms, stride.end.room]
    return stride.rooms
