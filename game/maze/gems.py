"""Where a maze's gems lie."""

import math
from collections.abc import Callable, Sequence

from game.core.grid import Cell, Piece

MOST_GEMS = 8
ROOMS_PER_GEM = 16
GEM_CANDIDATES = 24


def scatter_gems(rooms: int, ends: Sequence[Cell], any_room: Callable[[], Cell]) -> list[Cell]:
    """Each gem takes, of some random rooms, the one farthest from what is already placed."""
    taken = list(ends)

    def clearance(room: Cell) -> int:
        return min((room[0] - x) ** 2 + (room[1] - y) ** 2 for x, y in taken)

    count = min(MOST_GEMS, math.ceil(rooms / ROOMS_PER_GEM))
    while len(taken) < count + len(ends):
        if (
            farthest := max((any_room() for _ in range(GEM_CANDIDATES)), key=clearance)
        ) not in taken:
            taken.append(farthest)
    return taken[len(ends) :]


def gem_pieces(rooms: Sequence[Cell]) -> dict[Cell, Piece]:
    return {room: Piece(number, "gem", number) for number, room in enumerate(rooms, 1)}
