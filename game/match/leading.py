"""Leading Pip through the maze under the gems. Its corridors, and Pip himself, are floors."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush

from game.core.grid import DIRECTIONS, Cell, Floor, toward
from game.match.board import Board

SAND = "sand"
"""A corridor that is still to be cleared."""
PATH = "path"
PIP = "pip"
GATE = "gate"
CORRIDORS = (SAND, PATH, PIP, GATE)


def best_way(floor: Mapping[Cell, Floor]) -> list[Cell]:
    """The cells from Pip to the gate that have the least sand, and of such ways the shortest.

    It begins with Pip's own cell. Once he has gone in, or if no way leads there, it is empty.
    """
    start = next((cell for cell, under in floor.items() if under.type == PIP), None)
    if start is None:
        return []
    ways = [(0, 0, [start])]
    reached = set()
    while ways:
        sand, length, way = heappop(ways)
        if floor[way[-1]].type == GATE:
            return way
        if way[-1] in reached:
            continue
        reached.add(way[-1])
        for direction in DIRECTIONS:
            cell = toward(way[-1], direction)
            if cell in floor and floor[cell].type in CORRIDORS and cell not in reached:
                heappush(ways, (sand + _depth(floor[cell]), length + 1, [*way, cell]))
    return []


def sand_in_the_way(board: Board) -> list[Cell]:
    """The cells of Pip's best way, each once for every layer of sand on it."""
    return [cell for cell in best_way(board.floor) for _layer in range(_depth(board.floor[cell]))]


def walk_on(board: Board, aim: Sequence[Cell]) -> list[Cell]:
    """Walk Pip along his best way as far as it is clear. Returns his steps, from where he stood."""
    walked = []
    for cell in best_way(board.floor):
        if board.floor[cell].type == SAND:
            break
        walked.append(cell)
    if len(walked) < 2:
        return []
    board.floor[walked[0]] = Floor(PATH)
    if board.floor[walked[-1]].type != GATE:
        board.floor[walked[-1]] = Floor(PIP)
    return walked


def _depth(floor: Floor) -> int:
    return floor.layers if floor.type == SAND else 0
