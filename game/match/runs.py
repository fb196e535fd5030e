"""Finding runs of three or more cells of one colour, and squares, and joining them into matches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.grid import Cell, Piece

Colours = dict[Cell, int]
"""The colour of each cell whose piece has one."""
Run = Sequence[Cell]
"""Three or more cells of one colour in a line, from the left or the top; or a square of four."""


class Shape(Enum):
    """The shape of a match, which decides the special that it makes."""

    THREE = auto()
    SQUARE = auto()
    """Two by two, with no run of four and no crossing in it."""
    FOUR_ACROSS = auto()
    FOUR_DOWN = auto()
    CROSSING = auto()
    """An L, a T or a cross, with no run of five in it."""
    FIVE = auto()
    """A run of five or more, whatever crosses it."""


class Match(NamedTuple):
    """A run alone, or runs that cross."""

    cells: list[Cell]
    """Each cell once: crossings first, then from the middle of the longest run outward."""
    shape: Shape
    colour: int


def colours_of(pieces: Mapping[Cell, Piece]) -> Colours:
    """The colour of each cell, leaving out the pieces that have none."""
    return {cell: piece.value for cell, piece in pieces.items() if piece.value}


def in_match(colours: Colours, cell: Cell, squares: bool) -> bool:
    """Whether a cell is part of a run of three or more or, if `squares` count, of a square."""
    colour_at = colours.get
    colour = colour_at(cell)
    if not colour:
        return False
    x, y = cell
    left, right = colour_at((x - 1, y)) == colour, colour_at((x + 1, y)) == colour
    above, below = colour_at((x, y - 1)) == colour, colour_at((x, y + 1)) == colour
    if (left and right) or (above and below):
        return True
    # The cell now has at most one neighbour of its colour across, and one up or down.
    dx, dy = right - left, below - above
    if dx and colour_at((x + 2 * dx, y)) == colour:
        return True
    if dy and colour_at((x, y + 2 * dy)) == colour:
        return True
    return bool(squares and dx and dy) and colour_at((x + dx, y + dy)) == colour


def find_matches(
    pieces: Mapping[Cell, Piece], changed: Iterable[Cell], squares: bool
) -> list[Match]:
    """The matches that pass through any changed cell, in a fixed order."""
    colours = colours_of(pieces)
    runs: set[tuple[Cell, ...]] = set()
    for cell in changed:
        if in_match(colours, cell, squares):
            runs.update(_lines_through(colours, cell))
            if squares:
                runs.update(_squares_through(colours, cell))
    return [
        Match(_cells_from_centre(group), _shape_of(group), colours[group[0][0]])
        for group in _group_crossing_runs(sorted(runs))
    ]


def _lines_through(colours: Colours, cell: Cell) -> Iterator[tuple[Cell, ...]]:
    """The straight runs that a coloured cell is part of: none, one, or one across and one down."""
    colour = colours[cell]
    x, y = cell
    for dx, dy in (1, 0), (0, 1):
        first = last = 0
        while colours.get((x + (first - 1) * dx, y + (first - 1) * dy)) == colour:
            first -= 1
        while colours.get((x + (last + 1) * dx, y + (last + 1) * dy)) == colour:
            last += 1
        if last - first >= 2:
            yield tuple((x + i * dx, y + i * dy) for i in range(first, last + 1))


def _squares_through(colours: Colours, cell: Cell) -> Iterator[tuple[Cell, ...]]:
    """The squares of one colour that a coloured cell is part of."""
    colour = colours[cell]
    x, y = cell
    for other_x in x - 1, x + 1:
        if colours.get((other_x, y)) == colour:
            for other_y in y - 1, y + 1:
                if colours.get((x, other_y)) == colours.get((other_x, other_y)) == colour:
                    yield tuple(sorted([cell, (other_x, y), (x, other_y), (other_x, other_y)]))


def _group_crossing_runs(runs: Iterable[Run]) -> list[list[Run]]:
    """The runs in groups, so that two which share a cell are in the same group."""
    groups: list[list[Run]] = []
    for run in runs:
        crossed = [group for group in groups if any(set(run) & set(other) for other in group)]
        groups = [group for group in groups if group not in crossed]
        joined = [other for group in crossed for other in group]
        joined.append(run)
        groups.append(joined)
    return groups


def _cells_from_centre(runs: list[Run]) -> list[Cell]:
    """Each cell of a match once: crossings first, then outward from its longest run's middle."""
    cells = [cell for run in runs for cell in run]
    longest = max(runs, key=len)
    x, y = longest[len(longest) // 2]

    def rank(cell: Cell) -> tuple[int, int, Cell]:
        distance = abs(cell[0] - x) + abs(cell[1] - y)
        return -cells.count(cell), distance, cell

    return sorted(set(cells), key=rank)


def _shape_of(runs: list[Run]) -> Shape:
    lines = [run for run in runs if not _is_square(run)]
    longest = max(lines, key=len, default=())
    if len(longest) >= 5:
        return Shape.FIVE
    directions = {_is_across(line) for line in lines}
    if len(directions) > 1:
        return Shape.CROSSING
    if len(longest) == 4:
        return Shape.FOUR_ACROSS if _is_across(longest) else Shape.FOUR_DOWN
    return Shape.THREE if len(lines) == len(runs) else Shape.SQUARE


def _is_across(line: Run) -> bool:
    return line[0][1] == line[-1][1]


def _is_square(run: Run) -> bool:
    (left, top), (right, bottom) = run[0], run[-1]
    return left != right and top != bottom
