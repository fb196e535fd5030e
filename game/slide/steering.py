"""Taking a few tiles to given cells in the fewest moves, round others that must stay."""

import math
from collections.abc import Generator, Iterable, Mapping

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.core.steps import Step, Travel, apply
from game.slide.tiles import gap_of

POSITIONS_PER_SLICE = 150
"""The positions that the search visits between yields."""

Position = tuple[Cell, ...]
"""The gap's cell, and then the cell of each tile that is being steered."""


def steer(
    grid: Grid, goals: Mapping[int, Cell], kept: Iterable[int], most_moves: float = math.inf
) -> Generator[None, None, str | None]:
    """Search for the fewest moves that take each tile in `goals` to its cell.

    No `kept` tile is moved. Returns the moves, or None if no route has at most `most_moves`. Asked
    again partway along, it returns the rest of the same moves, so that its advice does not waver.
    """
    cells = grid.cells_by_id()
    wanted = tuple(goals.values())
    free_cells = set(grid.open_cells()).difference(cells[tile] for tile in kept)
    legal_moves = {gap: _moves_into(gap, free_cells) for gap in free_cells}
    start: Position = (gap_of(grid), *(cells[tile] for tile in goals))
    routes = {start: ""}
    queue = [start]
    for count, position in enumerate(queue):  # breadth first: the queue grows as it is read
        if count % POSITIONS_PER_SLICE == 0:
            yield None
        route = routes[position]
        if position[1:] == wanted:
            return route
        if len(route) >= most_moves:
            continue
        gap, *places = position
        for move, source in legal_moves[gap]:
            onward = (source, *(gap if place == source else place for place in places))
            if onward not in routes:
                routes[onward] = route + move
                queue.append(onward)
    return None


def _moves_into(gap: Cell, free_cells: set[Cell]) -> list[tuple[str, Cell]]:
    """Each move that slides a tile from a free cell into this gap, with that cell."""
    sources = [(move, toward(gap, move, -1)) for move in DIRECTIONS]
    return [(move, source) for move, source in sources if source in free_cells]


def can_steer(grid: Grid, goals: Mapping[int, Cell], kept: Iterable[int], most_moves: int) -> bool:
    """Whether `steer` finds a route. This does not yield, so `most_moves` must be small."""
    search = steer(grid, goals, kept, most_moves)
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value is not None


def grid_after(grid: Grid, moves: str) -> Grid:
    """The grid after these moves, which must be legal."""
    gap = gap_of(grid)
    for move in moves:
        source = toward(gap, move, -1)
        grid = apply(grid, Step(travels=[Travel(grid.pieces[source], source, gap)]))
        gap = source
    return grid


def path_of_tile(tile: int, grid: Grid, moves: str) -> list[Cell]:
    """The cells that these moves take a tile through, starting with the one that it is in."""
    gap = gap_of(grid)
    path = [grid.cells_by_id()[tile]]
    for move in moves:
        source = toward(gap, move, -1)
        if source == path[-1]:
            path.append(gap)
        gap = source
    return path
