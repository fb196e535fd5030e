"""One maze as marks on paper."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.core.grid import OPEN, toward
from game.export import symbols
from game.export.answer import Answer
from game.export.drawing import Lines, Mark, Point, Segment
from game.export.symbols import Stamp
from game.maze.layout import Layout
from game.maze.rules import MazeRules

ARROW = 7
"""The space for one, outside the wall."""
SMALLEST_SYMBOL, LARGEST_SYMBOL, SMALLEST_NUMBER = 1.2, 7, 1.5
ROUTE_GREY, POINTER_GREY = 150, 70
WALL_RUN = re.compile(b"\1{2,}")


def has_gates(maze: MazeRules) -> bool:
    """It is entered and left through gaps in its outer wall."""
    return maze.version == 1


def wall_width(unit: float) -> float:
    return min(1.1, unit / 4)


class Plan(NamedTuple):
    maze: MazeRules
    origin: Point
    unit: float
    """Half a room."""

    def marks(self, solved: bool) -> Iterator[Mark]:
        layout, answer = self.maze.layout, Answer(self.maze) if solved else None
        for room in sorted(layout.ice):
            yield from symbols.ice(self._stamp(room, self.unit))
        if answer:
            yield self._route(answer, answer.line(has_gates(self.maze)))
        for room, across in layout.bridges.items():
            yield from symbols.bridge(self._stamp(room, self.unit, "R" if across else "D"))
        if answer:
            yield self._route(answer, answer.over_decks())
            for place, way in answer.pointers():
                yield self._stamp(place, self.unit / 3, way).fill(symbols.POINTER, POINTER_GREY)
        walls = _walls(layout, has_gates(self.maze))
        yield Lines(walls, self.origin, self.unit, wall_width(self.unit))
        yield from self._things()
        for number, (x, y) in enumerate(answer.prizes if answer else (), 1):
            badge = self._stamp((x + 0.8, y - 0.8), max(SMALLEST_NUMBER, min(3, self.unit * 0.6)))
            yield from symbols.turn_number(badge, number)

    def _route(self, answer: Answer, segments: Iterator[Segment]) -> Lines:
        width = min(2.2, self.unit * (0.36 if answer.doubled else 0.7))
        return Lines(segments, self.origin, self.unit, width, ROUTE_GREY)

    def _things(self) -> Iterator[Mark]:
        layout, size = self.maze.layout, min(LARGEST_SYMBOL, max(SMALLEST_SYMBOL, self.unit))
        for room in layout.pieces("gem"):
            yield from symbols.gem(self._stamp(room, size))
        for room, shape in layout.pieces("key").items():
            yield from symbols.key(self._stamp(room, size), shape)
        for doorway, shape in layout.pieces("door").items():
            way = "D" if doorway[0] % 2 else "R"
            yield from symbols.door(self._stamp(doorway, self.unit, way), shape)
        for doorway, way in layout.winds.items():
            yield from symbols.wind(self._stamp(doorway, size, way))
        for room, portal in layout.portals.items():
            yield from symbols.portal(self._stamp(room, size), portal.sign)
        if has_gates(self.maze):
            for (x, y), side in (layout.start, -1), (layout.exit, 1):
                outside = x, y + side * (1 + ARROW / 2 / self.unit)
                yield from symbols.arrow(self._stamp(outside, ARROW * 0.38, "D"))
        else:
            yield from symbols.start(self._stamp(layout.start, size))
            yield from symbols.flag(self._stamp(layout.exit, size))

    def _stamp(self, place: Point, size: float, way: str = "R") -> Stamp:
        left, top = self.origin
        return Stamp((left + place[0] * self.unit, top + place[1] * self.unit), size, way)


def _walls(layout: Layout, gates: bool) -> Iterator[Segment]:
    grid, stride = layout.grid, layout.grid.width
    cells = bytearray(grid.terrain)
    if layout.has_shape:
        cells = bytearray(layout.is_wall((at % stride, at // stride)) for at in range(len(cells)))
    for x, y in (toward(layout.start, "U"), toward(layout.exit, "D")) if gates else ():
        cells[y * stride + x] = OPEN
    for y in range(0, grid.height, 2):
        for run in WALL_RUN.finditer(cells[y * stride : (y + 1) * stride]):
            yield run.start(), y, run.end() - 1, y
    for x in range(0, stride, 2):
        for run in WALL_RUN.finditer(cells[x::stride]):
            yield x, run.start(), x, run.end() - 1
