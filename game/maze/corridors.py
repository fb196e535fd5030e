"""Walks that one gesture stands for. Without a layout, the grid is a maze of walls alone."""

from collections.abc import Container

from game.core.grid import OPPOSITE, Cell, Grid, straight_line, toward
from game.maze.layout import Layout, Spot

SHORT_CUT = 3
"""A traced path may pass forks this close, so that a quick hand does not lose the walker."""
LONGEST = 60


def run_to_fork(
    grid: Grid, room: Cell, way: str, stops: Container[Cell], layout: Layout | None = None
) -> list[str]:
    """It also stops short of ice, a portal or a wind, from which there may be no stepping back."""
    layout, spot, moves = layout or Layout(grid), Spot.of_player(grid, room), list[str]()
    ways = [way] if way in layout.open_ways(spot, grid) else []
    while len(ways) == 1 and not (moves and _commits(layout, spot, ways[0])):
        moves += ways
        stride = layout.stride(spot, moves[-1])
        spot = stride.end
        if spot.room in stops or spot.room == room or not stride.is_a_step:
            break
        ways = [way for way in layout.open_ways(spot, grid) if way != OPPOSITE[moves[-1]]]
    return moves


def walk_to(grid: Grid, room: Cell, target: Cell, layout: Layout | None = None) -> list[str]:
    """The way to a room along a corridor. It never chooses at a distant fork, or on ice.

    It ends with any glide that passes the room, or with the step into a portal there.
    """
    layout, start = layout or Layout(grid), Spot.of_player(grid, room)
    line, paths, queue = straight_line(room, target)[::2], {start: list[str]()}, [start]
    for here in queue if target != room else ():
        ways, path = layout.open_ways(here, grid), paths[here]
        if not (len(path) < SHORT_CUT or (len(ways) <= 2 and len(path) < LONGEST)):
            ways = [way for way in ways if [*path, way] == line[: len(path) + 1]]
        for way in sorted(ways, key=lambda way: way not in line):
            stride = layout.stride(here, way)
            if target in stride.rooms:
                return [*path, way]
            if stride.is_a_step and stride.end not in paths and stride.end.room not in layout.ice:
                paths[stride.end] = [*path, way]
                queue.append(stride.end)
    return []


def _commits(layout: Layout, spot: Spot, way: str) -> bool:
    ahead = toward(spot.room, way, 2)
    return ahead in layout.ice or ahead in layout.portals or toward(spot.room, way) in layout.winds
