"""Chooses the rooms in which a maze's gems lie."""

import math
from collections.abc import Callable, Sequence

from game.core.grid import Cell, Piece

MOST_GEMS = 8
ROOMS_PER_GEM = 16
CANDIDATES_PER_GEM = 24


def scatter_gems(
    room_count: int, start_and_exit: Sequence[Cell], random_room: Callable[[], Cell]
) -> list[Cell]:
    """Well-spread rooms for the gems of a maze that has `room_count` rooms.

    Each gem takes, of some random rooms, the one farthest from the ends and the other gems.
    """
    gems: list[Cell] = []
    taken = list(start_and_exit)

    def squared_distance_to_nearest_taken(room: Cell) -> int:
        return min((room[0] - x) ** 2 + (room[1] - y) ** 2 for x, y in taken)

    wanted = min(MOST_GEMS, math.ceil(room_count / ROOMS_PER_GEM))
    while len(gems) < wanted:
        candidates = [random_room() for _ in range(CANDIDATES_PER_GEM)]
        farthest = max(candidates, key=squared_distance_to_nearest_taken)
        if farthest not in taken:
            taken.append(farthest)
            gems.append(farthest)
    return gems


def gem_pieces(rooms: Sequence[Cell]) -> dict[Cell, Piece]:
    """A gem for each room. Their ids and values count from 1."""
    return {room: Piece(number, "gem", number) for number, room in enumerate(rooms, 1)}
