"""Taking a few tiles to their places in the fewest moves, round others that must stay."""

import math
from collections.abc import Generator, Iterable, Mapping

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.core.steps import Step, Travel, apply
from game.slide.tiles import gap_of

BOARDS_PER_SLICE = 150

Position = tuple[Cell, ...]
"""The gap's cell, and then each tile's."""


def steer(
    grid: Grid, goals: Mapping[int, Cell], kept: Iterable[int], most: float = math.inf
) -> Generator[None, None, str | None]:
    """None if it cannot be done in `most` moves. What is left of an answer is the next answer."""
    cells, wanted = grid.cells_by_id(), tuple(goals.values())
    free = set(grid.open_cells()).difference(cells[tile] for tile in kept)
    ways = {gap: [(m, c) for m in DIRECTIONS if (c := toward(gap, m, -1)) in free] for gap in free}
    start: Position = (gap_of(grid), *(cells[tile] for tile in goals))
    moves, queue = {start: ""}, [start]
    for count, position in enumerate(queue):
        if count % BOARDS_PER_SLICE == 0:
            yield None
        gap, *places = position
        if position[1:] == wanted:
            return moves[position]
        for move, source in ways[gap] if len(moves[position]) < most else ():
            onward = (source, *(gap if place == source else place for place in places))
            if onward not in moves:
                moves[onward] = moves[position] + move
                queue.append(onward)
    return None


def can_steer(grid: Grid, goals: Mapping[int, Cell], kept: Iterable[int], most: int) -> bool:
    """Whether it can be done in `most` moves. This does not yield, so `most` must be small."""
    search = steer(grid, goals, kept, most)
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value is not None


def after(grid: Grid, moves: str) -> Grid:
    gap = gap_of(grid)
    for move in moves:
        source = toward(gap, move, -1)
        grid, gap = apply(grid, Step(travels=[Travel(grid.pieces[source], source, gap)])), source
    return grid


def way_of(tile: int, grid: Grid, moves: str) -> list[Cell]:
    """The cells that the moves take it through, from its own."""
    gap, way = gap_of(grid), [grid.cells_by_id()[tile]]
    for move in moves:
        if (source := toward(gap, move, -1)) == way[-1]:
            way.append(gap)
        gap = source
    return way
