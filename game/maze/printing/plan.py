"""One maze as marks on paper."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.core.grid import DIRECTIONS, OPEN, Cell, toward
from game.files.paper.drawing import Lines, Mark, Point, Segment
from game.files.paper.stamp import NUMBER_HALO, Stamp, numbered_disc
from game.maze.layout import Layout
from game.maze.printing import symbols
from game.maze.printing.answer import Answer
from game.maze.printing.clearance import Clearance
from game.maze.rules import MazeRules

ARROW = 7
"""The space for one, outside the wall."""
SMALLEST_SYMBOL, LARGEST_SYMBOL, SMALLEST_NUMBER = 1.2, 7, 1.5
LARGEST_NUMBER = 3
BESIDE_A_DOORWAY = 0.66
"""How much a room's symbol shrinks to leave space for a door or wind next to it."""
ROUTE_GREY = 200
"""A photocopier loses the route's band, and keeps the black dots along it."""
DOTS_PER_UNIT = 2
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
        layout, gates = self.maze.layout, has_gates(self.maze)
        answer = Answer(self.maze) if solved else None
        bridges, things = list(self._bridges()), list(self._things())
        for room in sorted(layout.ice):
            yield from symbols.ice_floor(self._stamp(room, self.unit))
        numbers: list[Mark] = []
        if answer:
            numbers += self._turn_numbers(answer, [*things, *bridges])
            clearance = Clearance([*things, *numbers], self.unit)
            pointers = list(self._pointers(answer, clearance))
            clearance.add(pointers)
            yield from self._route(answer, list(answer.line(gates)), clearance)
            yield from bridges
            yield from self._route(answer, list(answer.over_decks()), clearance)
            yield from pointers
        else:
            yield from bridges
        yield Lines(_walls(layout, gates), self.origin, self.unit, wall_width(self.unit))
        yield from things
        yield from numbers

    def _route(self, answer: Answer, line: list[Segment], clearance: Clearance) -> Iterator[Lines]:
        """A pale band, and black dots along it wherever they touch no symbol."""
        width = min(2.2, self.unit * (0.36 if answer.doubled else 0.7))
        yield Lines(line, self.origin, self.unit, width, ROUTE_GREY)
        dot = min(1.3, self.unit * 0.22)
        dots = [
            # Not every viewer draws a line of no length.
            (x, y, round(x + 0.01, 3), y)
            for x, y in _places_along(line)
            if clearance.around(self._on_paper((x, y))) > dot
        ]
        yield Lines(dots, self.origin, self.unit, dot)

    def _pointers(self, answer: Answer, clearance: Clearance) -> Iterator[Mark]:
        size = self.unit / 4
        for place, way in answer.pointers():
            if clearance.around(self._on_paper(place)) > 1.5 * size:
                yield self._stamp(place, size, way).fill(symbols.POINTER)

    def _turn_numbers(self, answer: Answer, printed: list[Mark]) -> Iterator[Mark]:
        """Each goes at the corner of its gem or key that has the most free space."""
        prizes = answer.prizes
        clearance = Clearance(printed, 2 * max(self.unit, SMALLEST_NUMBER))
        wanted = max(SMALLEST_NUMBER, min(LARGEST_NUMBER, self.unit * 0.6))
        reach = max(1, wanted * NUMBER_HALO / self.unit)

        def size_at(place: Point) -> float:
            free = 0.95 * clearance.around(self._on_paper(place))
            return min(wanted, free / NUMBER_HALO)

        def merit(place: Point) -> float:
            """A corner between two prizes could be read as belonging to either."""
            beside = sum(math.dist(place, prize) < 1.5 * reach for prize in prizes)
            return size_at(place) / beside

        for number, (x, y) in enumerate(prizes, 1):
            corners = [(x + dx * reach, y + dy * reach) for dy in (-1, 1) for dx in (1, -1)]
            place = max(corners, key=merit)
            badge = numbered_disc(self._stamp(place, size_at(place)), number)
            clearance.add(badge)
            yield from badge

    def _bridges(self) -> Iterator[Mark]:
        layout = self.maze.layout
        in_doorways = {*layout.pieces("door"), *layout.winds}
        for room, across in layout.bridges.items():
            ends, sides = ("RL", "DU") if across else ("DU", "RL")
            short = any(toward(room, way) in in_doorways for way in ends)
            narrow = any(toward(room, way) in in_doorways for way in sides)
            yield from symbols.bridge(self._stamp(room, self.unit, ends[0]), short, narrow)

    def _things(self) -> Iterator[Mark]:
        layout = self.maze.layout
        gems, keys, doors = layout.pieces("gem"), layout.pieces("key"), layout.pieces("door")
        taken = {*gems, *keys, *doors, *layout.winds, *layout.portals, *layout.bridges}
        taken |= {*layout.ice, layout.start, layout.exit}

        def stamp(cell: Cell, way: str = "R") -> Stamp:
            return self._stamp(cell, self._symbol_size(cell, taken), way)

        for room in sorted(layout.ice):
            yield from symbols.snowflake(self._stamp(room, self.unit))
        for room in gems:
            yield from symbols.gem(stamp(room))
        for room, shape in keys.items():
            yield from symbols.key(stamp(room), shape)
        for doorway, shape in doors.items():
            way = "D" if doorway[0] % 2 else "R"
            yield from symbols.door(self._stamp(doorway, self.unit, way), shape)
        for doorway, way in layout.winds.items():
            yield from symbols.wind(stamp(doorway, way))
        for room, portal in layout.portals.items():
            yield from symbols.portal(stamp(room), portal.sign)
        if has_gates(self.maze):
            for (x, y), side in (layout.start, -1), (layout.exit, 1):
                outside = x, y + side * (1 + ARROW / 2 / self.unit)
                yield from symbols.arrow(self._stamp(outside, ARROW * 0.38, "D"))
        else:
            yield from symbols.start(stamp(layout.start))
            yield from symbols.flag(stamp(layout.exit))

    def _symbol_size(self, cell: Cell, taken: set[Cell]) -> float:
        """A symbol fits its cell. In a very fine maze it is larger, if no other is in the way."""
        is_room = cell[0] % 2 == cell[1] % 2
        if is_room and any(toward(cell, way) in taken for way in DIRECTIONS):
            return min(LARGEST_SYMBOL, self.unit * BESIDE_A_DOORWAY)
        if self.unit >= SMALLEST_SYMBOL:
            return min(LARGEST_SYMBOL, self.unit)
        nearest = min(max(abs(x - cell[0]), abs(y - cell[1])) for x, y in taken - {cell})
        return max(self.unit, min(SMALLEST_SYMBOL, self.unit * nearest / 2))

    def _stamp(self, place: Point, size: float, way: str = "R") -> Stamp:
        return Stamp(self._on_paper(place), size, way)

    def _on_paper(self, place: Point) -> Point:
        left, top = self.origin
        return left + place[0] * self.unit, top + place[1] * self.unit


def _places_along(line: list[Segment]) -> Iterator[Point]:
    """Evenly spaced points, from the start of each segment up to but not including its end."""
    for x0, y0, x1, y1 in line:
        count = round(math.dist((x0, y0), (x1, y1)) * DOTS_PER_UNIT)
        for index in range(count):
            share = index / count
            yield round(x0 + (x1 - x0) * share, 3), round(y0 + (y1 - y0) * share, 3)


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
