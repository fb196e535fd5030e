"""Finds the shortest route through a maze of walls and gems alone.

`solver.py` could solve these too, but a `maze1` can have a million rooms, and a graph of them takes
far more time and memory than searching the flat terrain, as is done here.
"""

from collections import deque
from collections.abc import Generator, Sequence
from functools import cache
from itertools import pairwise

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, Grid
from game.core.search import Search, Solution
from game.maze.carving import doorway_offsets

ROOMS_PER_SLICE = 1500
TO_OPPOSITE = str.maketrans(OPPOSITE)

# A room's signpost is one of these, or 1 to 4 for the direction toward the target: U, D, L or R.
UNREACHED = 0
TARGET = 5


def shortest_route(grid: Grid, start: Cell, gems: Sequence[Cell], exit_room: Cell) -> Search:
    """Search for the fewest moves from `start`, through every gem, to the exit."""
    stops = [y * grid.width + x for x, y in (start, *gems, exit_room)]
    exit_stop = len(stops) - 1
    legs: dict[tuple[int, int], str] = {}  # the moves between two stops, by their places in `stops`
    for stop in range(1, len(stops)):
        signposts = yield from _signposts_to(stops[stop], grid, sources=stops[:stop])
        for other in range(stop):
            leg = _follow_signposts(signposts, grid.width, stops[other])
            legs[other, stop] = leg
            legs[stop, other] = leg[::-1].translate(TO_OPPOSITE)
            yield None

    @cache
    def best_order(here: int, gems_left: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        """The length and the stops of the best route by these gems to the exit (Held-Karp)."""
        if not gems_left:
            return len(legs[here, exit_stop]), (here, exit_stop)
        choices = []
        for gem in gems_left:
            length, order = best_order(gem, tuple(other for other in gems_left if other != gem))
            choices.append((len(legs[here, gem]) + length, (here, *order)))
        return min(choices)

    _length, order = best_order(0, tuple(range(1, exit_stop)))
    moves = "".join(legs[pair] for pair in pairwise(order))
    yield Solution(list(moves), optimal=True)


def _signposts_to(target: int, grid: Grid, sources: list[int]) -> Generator[None, None, bytearray]:
    """Search outward from the target until every source is reached, yielding between slices.

    Returns a signpost for each cell. Rooms are given by their indexes in the flat terrain.
    """
    terrain = grid.terrain
    signposts = bytearray(len(terrain))
    signposts[target] = TARGET
    # The search goes against each direction, so that the direction leads back to the target.
    outward = [(-offset, sign) for sign, offset in enumerate(doorway_offsets(grid.width), 1)]
    queue = deque([target])
    while any(signposts[source] == UNREACHED for source in sources):
        for _ in range(ROOMS_PER_SLICE):
            if not queue:
                break
            room = queue.popleft()
            for offset, sign in outward:
                if not terrain[room + offset] and signposts[room + 2 * offset] == UNREACHED:
                    signposts[room + 2 * offset] = sign
                    queue.append(room + 2 * offset)
        yield None
    return signposts


def _follow_signposts(signposts: bytearray, row_length: int, room: int) -> str:
    """The moves from this room to the target of the signposts."""
    offsets = doorway_offsets(row_length)
    directions = list(DIRECTIONS)
    moves = []
    while (sign := signposts[room]) != TARGET:
        moves.append(directions[sign - 1])
        room += 2 * offsets[sign - 1]
    return "".join(moves)
