"""Turns one gesture, a run or a click, into the moves that it stands for."""

from collections.abc import Container

from game.core.grid import OPPOSITE, Cell, Grid, straight_line, toward
from game.maze.layout import Layout, Spot

FORK_REACH = 3
"""A click may lead past forks this near, so that a quick hand does not lose the walker."""
LONGEST_WINDING_WALK = 60
"""The most moves that a click makes round corners. A straight line may be longer."""


def moves_to_next_fork(
    layout: Layout, grid: Grid, start: Spot, direction: str, stops: Container[Cell]
) -> list[str]:
    """The moves that follow a corridor from `start` to a fork, a dead end or one of `stops`.

    There are none if `direction` is barred. After its first move, a run also stops short of ice,
    a portal or a wind, from which there may be no stepping back.
    """
    spot = start
    if layout.obstacle(spot, direction, grid):
        return []
    moves = []
    while True:
        moves.append(direction)
        stride = layout.stride(spot, direction)
        spot = stride.end
        if spot.room in stops or spot.room == start.room or not stride.ends_in_next_room:
            return moves
        onward = [
            other for other in layout.open_directions(spot, grid) if other != OPPOSITE[direction]
        ]
        if len(onward) != 1 or _may_be_irreversible(layout, spot, onward[0]):
            return moves
        direction = onward[0]


def moves_to_room(layout: Layout, grid: Grid, start: Spot, target: Cell) -> list[str]:
    """The moves from `start` along a corridor to `target`, or none if that takes a choice.

    So that a click never solves the maze, the walk does not turn at a distant fork or go on from
    ice. It ends with any glide that passes the target, or with the move into a portal there.
    """
    if target == start.room:
        return []
    straight_moves = straight_line(start.room, target)[::2]
    moves_to: dict[Spot, list[str]] = {start: []}
    queue = [start]
    for here in queue:
        moves = moves_to[here]
        directions = layout.open_directions(here, grid)
        is_near = len(moves) < FORK_REACH
        is_in_corridor = len(directions) <= 2 and len(moves) < LONGEST_WINDING_WALK
        may_turn = is_near or is_in_corridor
        directions.sort(key=lambda direction: direction not in straight_moves)
        for direction in directions:
            longer = [*moves, direction]
            if not may_turn and longer != straight_moves[: len(longer)]:
                continue
            stride = layout.stride(here, direction)
            if target in stride.rooms:
                return longer
            end = stride.end
            if stride.ends_in_next_room and end not in moves_to and end.room not in layout.ice:
                moves_to[end] = longer
                queue.append(end)
    return []


def _may_be_irreversible(layout: Layout, spot: Spot, direction: str) -> bool:
    """Whether this move leads onto ice, into a portal or through a wind."""
    doorway = toward(spot.room, direction)
    next_room = toward(spot.room, direction, 2)
    return next_room in layout.ice or next_room in layout.portals or doorway in layout.winds
