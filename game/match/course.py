"""The course that falling pieces take over a board: down its columns, and through its portals."""

from functools import cache
from graphlib import TopologicalSorter
from typing import NamedTuple

from game.core.grid import Cell, Grid
from game.match.level import Level, Portal
from game.match.state import DOWN


class Course(NamedTuple):
    """Where each open cell's pieces come from and go to, under one gravity."""

    upstream: dict[Cell, Cell | None]
    """The cell that feeds each cell, or None where new gems enter."""
    downstream: dict[Cell, Cell]
    """The cell that each cell feeds. Those at the far side, where keys leave, are left out."""
    rank: dict[Cell, int]
    """An order of the cells in which each comes before all that can feed it."""

    def cells_beyond(self, cell: Cell) -> list[Cell]:
        """The cells through which a piece in this one falls straight to the far side."""
        cells = []
        while cell in self.downstream:
            cell = self.downstream[cell]
            cells.append(cell)
        return cells


def course_of(level: Level, gravity: int) -> Course:
    """A level's course. Raises graphlib.CycleError if its portals could carry a gem for ever."""
    width, height, terrain, *_layers = level.grid
    return _course(width, height, terrain, level.portals, gravity)


@cache
def _course(
    width: int, height: int, terrain: bytes, portals: tuple[Portal, ...], gravity: int
) -> Course:
    grid = Grid(width, height, terrain, {})
    upstream: dict[Cell, Cell | None] = {}
    links = portals if gravity == DOWN else [portal[::-1] for portal in portals]
    mouths = {mouth for mouth, _outlet in links}
    for x in range(width):
        feeder = None
        for y in range(height)[::gravity]:
            if grid.is_open((x, y)):  # Pieces fall past holes.
                upstream[x, y] = feeder
                feeder = None if (x, y) in mouths else (x, y)
    upstream.update((outlet, mouth) for mouth, outlet in links)

    feeders = {}
    for (x, y), feeder in upstream.items():
        possible = [feeder, (x - 1, y - gravity), (x + 1, y - gravity)] if feeder else []
        feeders[x, y] = [cell for cell in possible if cell in upstream]
    depth: dict[Cell, int] = {}
    for cell in TopologicalSorter(feeders).static_order():
        depth[cell] = 1 + max((depth[feeder] for feeder in feeders[cell]), default=0)
    deepest_first = sorted(depth, key=lambda cell: (-depth[cell], cell))
    rank = {cell: index for index, cell in enumerate(deepest_first)}
    downstream = {feeder: cell for cell, feeder in upstream.items() if feeder}
    return Course(upstream, downstream, rank)


def cells_above(grid: Grid, cell: Cell) -> list[Cell]:
    """The open cells through which a piece in this one rises to the top, nearest first."""
    x, y = cell
    return [(x, row) for row in reversed(range(y)) if grid.is_open((x, row))]
