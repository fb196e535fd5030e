"""Finding runs of three or more cells of one colour, and joining them into matches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.grid import Cell, Piece

Colours = dict[Cell, int]
"""The colour of each cell whose piece has one."""
Run = Sequence[Cell]
"""Three or more cells of one colour in a line, from the left or the top."""


class Shape(Enum):
    """The shape of a match, which decides the special that it makes."""

    THREE = auto()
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


def colours_of(pieces: Mapping[Cell, Piece]) -> Colours:
    """The colour of each cell, leaving out the pieces that have none."""
    return {cell: piece.value for cell, piece in pieces.items() if piece.value}


def runs_through(colours: Colours, cell: Cell) -> Iterator[Run]:
    """The runs that a cell is part of: none, one, or one across and then one down."""
    colour = colours.get(cell)
    if not colour:
        return
    x, y = cell
    for dx, dy in (1, 0), (0, 1):
        first = last = 0
        while colours.get((x + (first - 1) * dx, y + (first - 1) * dy)) == colour:
            first -= 1
        while colours.get((x + (last + 1) * dx, y + (last + 1) * dy)) == colour:
            last += 1
        if last - first >= 2:
            yield [(x + i * dx, y + i * dy) for i in range(first, last + 1)]


def in_run(colours: Colours, cell: Cell) -> bool:
    """Whether a cell is part of a run of three or more."""
    return next(runs_through(colours, cell), None) is not None


def find_matches(pieces: Mapping[Cell, Piece], changed: Iterable[Cell]) -> list[Match]:
    """The matches that pass through any changed cell, in a fixed order."""
    colours = colours_of(pieces)
    runs = {tuple(run) for cell in changed for run in runs_through(colours, cell)}
    groups = _group_crossing_runs(sorted(runs))
    return [Match(_cells_from_centre(group), _shape_of(group)) for group in groups]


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
    longest = max(runs, key=len)
    if len(longest) >= 5:
        return Shape.FIVE
    if len(runs) > 1:
        return Shape.CROSSING
    if len(longest) == 4:
        is_across = longest[0][1] == longest[1][1]
        return Shape.FOUR_ACROSS if is_across else Shape.FOUR_DOWN
    return Shape.THREE
