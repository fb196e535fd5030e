"""The shortest walk through all the gems to the exit."""

from collections import deque
from collections.abc import Generator, Sequence
from functools import cache
from itertools import pairwise

from game.core.grid import DIRECTIONS, Cell, Grid
from game.core.search import Search, Solution
from game.maze.carving import ways

ROOMS_PER_SLICE = 1500
UNREACHED, TARGET = 0, 5


def shortest_walk(grid: Grid, start: Cell, gems: Sequence[Cell], exit_cell: Cell) -> Search:
    stops = [y * grid.width + x for x, y in (start, *gems, exit_cell)]
    legs: dict[tuple[int, int], str] = {}
    for index, target in enumerate(stops[1:], 1):
        signs = yield from _signposts(grid, target, stops[:index])
        for other in range(index):
            legs[other, index] = leg = _follow(signs, grid.width, stops[other])
            legs[index, other] = leg[::-1].translate(str.maketrans("UDLR", "DURL"))
            yield None

    @cache
    def best_order(here: int, left: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        """Held-Karp: the length and order of the best tour of the gems that are left."""
        if not left:
            return len(legs[here, len(stops) - 1]), (here, len(stops) - 1)
        tours = (best_order(gem, tuple(g for g in left if g != gem)) for gem in left)
        return min((len(legs[here, order[0]]) + size, (here, *order)) for size, order in tours)

    _, order = best_order(0, tuple(range(1, len(stops) - 1)))
    yield Solution(list("".join(legs[leg] for leg in pairwise(order))), optimal=True)


def _signposts(grid: Grid, target: int, sources: list[int]) -> Generator[None, None, bytearray]:
    """Search outward until the sources are reached. Each room gets 1-4: its way to the target."""
    terrain = grid.terrain
    signs = bytearray(len(terrain))
    signs[target] = TARGET
    back = [(-way, sign) for sign, way in enumerate(ways(grid.width), 1)]
    queue = deque([target])
    while not all(signs[source] for source in sources):
        for _ in range(ROOMS_PER_SLICE):
            if not queue:
                break
            room = queue.popleft()
            for way, sign in back:
                if not terrain[room + way] and signs[room + 2 * way] == UNREACHED:
                    signs[room + 2 * way] = sign
                    queue.append(room + 2 * way)
        yield None
    return signs


def _follow(signs: bytearray, stride: int, room: int) -> str:
    doors, letters, moves = ways(stride), list(DIRECTIONS), []
    while (sign := signs[room]) != TARGET:
        moves.append(letters[sign - 1])
        room += 2 * doors[sign - 1]
    return "".join(moves)
