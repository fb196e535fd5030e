"""Fitting a shape's drawing round its maze. Places are in grid cells, each half a room."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, groupby, pairwise
from typing import NamedTuple

from game.files.paper.drawing import WHITE, Mark, Point, Polygon, Stroke
from game.maze.printing.sketches import SKETCHES, Part, Sketch
from game.maze.rules import MazeRules
from game.maze.shapes import SPAN, rooms_in_shape

SMALLEST_SCALE = 1.0
"""At a smaller scale, a drawing's eyes and ears would lie in the maze."""
SCALE_STEP = 0.01
GAP = 0.2
"""The least space between the maze's outer wall and the edge of the drawing's body."""
FLOOR_OVERLAP = 0.05
"""How far each row's floor runs under the next, so that no viewer shows a seam."""


class Frame(NamedTuple):
    """What is printed round one maze, and the box that both take. A rectangle has no drawing."""

    left: float
    top: float
    width: float
    height: float
    parts: Sequence[Part] = ()
    floors: Sequence[Sequence[Point]] = ()
    """The strips that the rooms cover, which are left white."""

    def marks(self, origin: Point, unit: float, line_width: float) -> Iterator[Mark]:
        """Yield the drawing, for a maze whose first cell is at `origin`, with `unit` to a cell."""

        def on_paper(places: Sequence[Point]) -> list[Point]:
            return [(origin[0] + x * unit, origin[1] + y * unit) for x, y in places]

        for part in self.parts:
            points = on_paper(part.points)
            if part.fill is not None:
                yield Polygon(points, part.fill)
                points = [*points, points[0]]
            yield Stroke(points, line_width)
        for floor in self.floors:
            yield Polygon(on_paper(floor), WHITE)


def frame_of(maze: MazeRules) -> Frame:
    """The frame of this maze, which is found without dealing it."""
    shape = next((name for name in maze.kind.split("-") if name in SKETCHES), None)
    if shape is None:
        return Frame(0, 0, 2 * maze.width, 2 * maze.height)
    return _fitted_frame(shape, maze.width, maze.height)


@lru_cache(maxsize=64)
def _fitted_frame(shape: str, width: int, height: int) -> Frame:
    """The shape's drawing, at the least scale at which its body holds a maze of that size."""
    sketch = SKETCHES[shape]
    strips = list(_strips(shape, width, height))
    cell_size = SPAN / (2 * width), SPAN / (2 * height)
    edge = [(x * cell_size[0], y * cell_size[1]) for x, y in _places_round(strips)]
    scale = _least_scale(sketch, edge)
    centre_x, centre_y = sketch.centre

    def in_cells(point: Point) -> Point:
        x = centre_x + (point[0] - centre_x) * scale
        y = centre_y + (point[1] - centre_y) * scale
        return x / cell_size[0], y / cell_size[1]

    parts = [Part(list(map(in_cells, part.points)), part.fill) for part in sketch.parts]
    xs, ys = zip(*(point for part in parts for point in part.points), strict=True)
    floors = []
    for left, right, top in strips:
        bottom = top + 2 + FLOOR_OVERLAP
        floors.append([(left, top), (right, top), (right, bottom), (left, bottom)])
    return Frame(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys), parts, floors)


def _strips(shape: str, width: int, height: int) -> Iterator[tuple[int, int, int]]:
    """Yield the left, right and top of each unbroken run of rooms in a row."""
    numbered = enumerate(rooms_in_shape(shape, width, height))
    for (row, _offset), run in groupby(numbered, lambda pair: (pair[1][1], pair[1][0] - pair[0])):
        columns = [column for _index, (column, _row) in run]
        yield 2 * columns[0], 2 * columns[-1] + 2, 2 * row


def _places_round(strips: Sequence[tuple[int, int, int]]) -> list[Point]:
    """Places all round the strips, `GAP` outside their outer wall."""
    cells = {
        (x, y)
        for left, right, top in strips
        for x in range(left, right + 1)
        for y in range(top, top + 3)
    }
    return [
        (x + dx * GAP, y + dy * GAP)
        for x, y in cells
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
        if (x + dx, y + dy) not in cells
    ]


def _least_scale(sketch: Sketch, points: Sequence[Point]) -> float:
    """The least scale, about the sketch's centre, at which its body holds all the points."""
    centre_x, centre_y = sketch.centre
    offsets = [(x - centre_x, y - centre_y) for x, y in points]
    for scale in count(SMALLEST_SCALE, SCALE_STEP):
        shrunk = ((centre_x + dx / scale, centre_y + dy / scale) for dx, dy in offsets)
        outside = (index for index, point in enumerate(shrunk) if not _holds(sketch.body, point))
        stray = next(outside, None)
        if stray is None:
            break
        offsets.insert(0, offsets.pop(stray))  # it is the likeliest to be outside next time too
    return scale


def _holds(outline: Sequence[Point], point: Point) -> bool:
    """Whether the point is inside the outline: a ray to its right crosses an odd count of edges."""
    x, y = point
    crossings = sum(
        x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]])
        if (y0 > y) != (y1 > y)
    )
    return crossings % 2 == 1
