"""Walks that one gesture stands for."""

from collections.abc import Container

from game.core.grid import OPPOSITE, Cell, Grid, straight_line, toward
from game.maze.rules import open_ways

SHORT_CUT = 3
"""A traced path may pass forks this close, so that a quick hand does not lose the walker."""
LONGEST = 60


def run_to_fork(grid: Grid, room: Cell, way: str, stops: Container[Cell]) -> list[str]:
    moves: list[str] = []
    start, ways = room, [way] if way in open_ways(grid, room) else []
    while len(ways) == 1:
        moves += ways
        room = toward(room, moves[-1], 2)
        if room in stops or room == start:
            break
        ways = [way for way in open_ways(grid, room) if way != OPPOSITE[moves[-1]]]
    return moves


def walk_to(grid: Grid, room: Cell, target: Cell) -> list[str]:
    """The way to a room along a corridor. It never chooses at a distant fork."""
    line = straight_line(room, target)
    if line and all(grid.is_open(toward(room, line[0], n)) for n in range(len(line))):
        return line[::2]
    paths: dict[Cell, list[str]] = {room: []}
    queue = [room]
    for here in queue:
        ways, path = open_ways(grid, here), paths[here]
        if len(path) < SHORT_CUT or (len(ways) == 2 and len(path) < LONGEST):
            for way in ways:
                if (there := toward(here, way, 2)) not in paths:
                    paths[there] = [*path, way]
                    queue.append(there)
    return paths.get(target, [])
