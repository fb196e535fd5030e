"""Drawing one maze as marks on paper. Lengths are in millimetres, and places in grid cells."""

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
from game.maze.printing.frame import frame_of
from game.maze.rules import MazeRules

ARROW_SPACE = 7
"""The space outside the wall for the arrow at a gate."""
THINNEST_SKETCH_LINE = 0.5
"""The least width of the lines of a shape's drawing, however fine the maze's walls are."""
SMALLEST_SYMBOL = 1.2
LARGEST_SYMBOL = 7
SMALLEST_NUMBER = 1.5
LARGEST_NUMBER = 3
SCALE_BESIDE_DOORWAY = 0.66
"""How much a room's symbol shrinks to leave space for a door or wind next to it."""
ROUTE_GREY = 200
"""The grey of the route's band. A photocopier loses it, and keeps the black dots along it."""
DOTS_PER_UNIT = 2
SMALLEST_DOTTED_UNIT = 0.5
"""In a finer maze, dots and pointers would be too small to print, and there would be millions."""
FINE_ROUTE_GREY = 130
"""The grey of the route's band where it has no dots."""
WALL_RUN = re.compile(b"\1{2,}")
"""Two or more wall cells together in a row or column of terrain, where a wall is the byte 1."""


def has_gates(maze: MazeRules) -> bool:
    """Whether the printed maze is entered and left through gaps in its outer wall."""
    return maze.version == 1


def wall_width(unit: float) -> float:
    """The thickness of a printed wall, when half a room is `unit` millimetres."""
    return min(1.1, unit / 4)


class Plan(NamedTuple):
    """One maze with its place and scale on a page. Worksheets make one, and take its `marks`."""

    maze: MazeRules
    origin: Point
    """Where on the page the middle of the grid's top left cell lies."""
    unit: float
    """The distance between cells on the page, which is half a room."""

    def marks(self, solved: bool) -> Iterator[Mark]:
        """Yield the maze's marks from the bottom layer up, with its answer if `solved`."""
        layout = self.maze.layout
        gates = has_gates(self.maze)
        answer = Answer(self.maze) if solved else None
        bridges = list(self._bridge_marks())
        symbol_marks = list(self._symbol_marks())
        line_width = max(THINNEST_SKETCH_LINE, wall_width(self.unit))
        yield from frame_of(self.maze).marks(self.origin, self.unit, line_width)
        for room in sorted(layout.ice):
            yield from symbols.ice_floor(self._stamp(room, self.unit))
        numbers: list[Mark] = []
        if answer:
            numbers += self._prize_number_marks(answer, [*symbol_marks, *bridges])
            clearance = Clearance([*symbol_marks, *numbers], self.unit)
            pointers = list(self._pointer_marks(answer, clearance))
            clearance.add(pointers)
            yield from self._route_marks(answer, list(answer.segments(gates)), clearance)
            yield from bridges
            yield from self._route_marks(answer, list(answer.segments_over_bridges()), clearance)
            yield from pointers
        else:
            yield from bridges
        yield Lines(_wall_segments(layout, gates), self.origin, self.unit, wall_width(self.unit))
        yield from symbol_marks
        yield from numbers

    def _route_marks(
        self, answer: Answer, segments: list[Segment], clearance: Clearance
    ) -> Iterator[Lines]:
        """Yield a pale band along the segments, and black dots on it where they touch no symbol."""
        width = min(2.2, self.unit * (0.36 if answer.doubled_hops else 0.7))
        if self.unit < SMALLEST_DOTTED_UNIT:
            yield Lines(segments, self.origin, self.unit, width, FINE_ROUTE_GREY)
            return
        yield Lines(segments, self.origin, self.unit, width, ROUTE_GREY)
        dot = min(1.3, self.unit * 0.22)
        dots = [
            # Not every viewer draws a line of no length.
            (x, y, round(x + 0.01, 3), y)
            for x, y in _dot_places(segments)
            if clearance.distance_from(self._on_paper((x, y))) > dot
        ]
        yield Lines(dots, self.origin, self.unit, dot)

    def _pointer_marks(self, answer: Answer, clearance: Clearance) -> Iterator[Mark]:
        """Yield the arrowheads along the answer's lanes, leaving out any that has no room."""
        if self.unit < SMALLEST_DOTTED_UNIT:
            return
        size = self.unit / 4
        for place, direction in answer.pointers():
            if clearance.distance_from(self._on_paper(place)) > 1.5 * size:
                yield self._stamp(place, size, direction).polygon(symbols.POINTER)

    def _prize_number_marks(self, answer: Answer, printed: list[Mark]) -> Iterator[Mark]:
        """Yield the discs that number the gems and keys in the order in which they are taken.

        Each goes at the corner of its prize that the `printed` marks leave most free.
        """
        prizes = answer.prizes
        clearance = Clearance(printed, 2 * max(self.unit, SMALLEST_NUMBER))
        wanted = max(SMALLEST_NUMBER, min(LARGEST_NUMBER, self.unit * 0.6))
        reach = max(1, wanted * NUMBER_HALO / self.unit)

        def size_at(place: Point) -> float:
            """The radius of the largest disc that fits here, up to the wanted one."""
            free = 0.95 * clearance.distance_from(self._on_paper(place))
            return min(wanted, free / NUMBER_HALO)

        def suitability(place: Point) -> float:
            """A corner's score: the disc's size, less if it could belong to several prizes."""
            beside = sum(math.dist(place, prize) < 1.5 * reach for prize in prizes)
            return size_at(place) / beside

        for number, (x, y) in enumerate(prizes, 1):
            corners = [(x + dx * reach, y + dy * reach) for dy in (-1, 1) for dx in (1, -1)]
            place = max(corners, key=suitability)
            badge = numbered_disc(self._stamp(place, size_at(place)), number)
            clearance.add(badge)
            yield from badge

    def _bridge_marks(self) -> Iterator[Mark]:
        """Yield every bridge, made shorter or narrower where a door or wind is next to it."""
        layout = self.maze.layout
        in_doorways = {*layout.pieces("door"), *layout.winds}
        for room, is_horizontal in layout.bridges.items():
            ends = "RL" if is_horizontal else "DU"
            sides = "DU" if is_horizontal else "RL"
            short = any(toward(room, direction) in in_doorways for direction in ends)
            narrow = any(toward(room, direction) in in_doorways for direction in sides)
            yield from symbols.bridge(self._stamp(room, self.unit, ends[0]), short, narrow)

    def _symbol_marks(self) -> Iterator[Mark]:
        """Yield every symbol but the bridges: ice, gems, keys, doors, wind, portals and ends."""
        layout = self.maze.layout
        gems = layout.pieces("gem")
        keys = layout.pieces("key")
        doors = layout.pieces("door")
        taken = {*gems, *keys, *doors, *layout.winds, *layout.portals, *layout.bridges}
        taken |= {*layout.ice, layout.start, layout.exit}

        def stamp(cell: Cell, direction: str = "R") -> Stamp:
            return self._stamp(cell, self._symbol_size(cell, taken), direction)

        for room in sorted(layout.ice):
            yield from symbols.snowflake(self._stamp(room, self.unit))
        for room in gems:
            yield from symbols.gem(stamp(room))
        for room, shape in keys.items():
            yield from symbols.key(stamp(room), shape)
        for doorway, shape in doors.items():
            direction = "D" if doorway[0] % 2 else "R"
            yield from symbols.door(self._stamp(doorway, self.unit, direction), shape)
        for doorway, direction in layout.winds.items():
            yield from symbols.wind(stamp(doorway, direction))
        for room, portal in layout.portals.items():
            yield from symbols.portal(stamp(room), portal.sign)
        if has_gates(self.maze):
            for (x, y), side in (layout.start, -1), (layout.exit, 1):
                outside = x, y + side * (1 + ARROW_SPACE / 2 / self.unit)
                yield from symbols.arrow(self._stamp(outside, ARROW_SPACE * 0.38, "D"))
        else:
            yield from symbols.start(stamp(layout.start))
            yield from symbols.flag(stamp(layout.exit))

    def _symbol_size(self, cell: Cell, taken: set[Cell]) -> float:
        """Half the side of the symbol in this cell, given the cells that are `taken` by symbols.

        A symbol fits its cell. In a very fine maze it is larger, if no other is in the way.
        """
        is_room = cell[0] % 2 == cell[1] % 2
        if is_room and any(toward(cell, direction) in taken for direction in DIRECTIONS):
            return min(LARGEST_SYMBOL, self.unit * SCALE_BESIDE_DOORWAY)
        if self.unit >= SMALLEST_SYMBOL:
            return min(LARGEST_SYMBOL, self.unit)
        nearest = min(max(abs(x - cell[0]), abs(y - cell[1])) for x, y in taken - {cell})
        return max(self.unit, min(SMALLEST_SYMBOL, self.unit * nearest / 2))

    def _stamp(self, place: Point, size: float, direction: str = "R") -> Stamp:
        """A Stamp on the page for this place in the grid."""
        return Stamp(self._on_paper(place), size, direction)

    def _on_paper(self, place: Point) -> Point:
        """The point on the page, in millimetres, of a place in the grid."""
        left, top = self.origin
        return left + place[0] * self.unit, top + place[1] * self.unit


def _dot_places(segments: list[Segment]) -> Iterator[Point]:
    """Yield evenly spaced points along each segment, from its start to just before its end."""
    for x0, y0, x1, y1 in segments:
        count = round(math.dist((x0, y0), (x1, y1)) * DOTS_PER_UNIT)
        for index in range(count):
            share = index / count
            yield round(x0 + (x1 - x0) * share, 3), round(y0 + (y1 - y0) * share, 3)


def _wall_segments(layout: Layout, gates: bool) -> Iterator[Segment]:
    """Yield each straight stretch of wall. With `gates`, both ends of the maze are left open."""
    grid = layout.grid
    width = grid.width
    cells = bytearray(grid.terrain)
    if layout.has_shape:
        cells = bytearray(layout.is_wall((at % width, at // width)) for at in range(len(cells)))
    if gates:
        for x, y in (toward(layout.start, "U"), toward(layout.exit, "D")):
            cells[y * width + x] = OPEN
    for y in range(0, grid.height, 2):
        for run in WALL_RUN.finditer(cells[y * width : (y + 1) * width]):
            yield run.start(), y, run.end() - 1, y
    for x in range(0, width, 2):
        for run in WALL_RUN.finditer(cells[x::width]):
            yield x, run.start(), x, run.end() - 1
