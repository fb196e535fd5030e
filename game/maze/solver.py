"""Finds the shortest route through any maze, with its gems, keys and tricks.

Only the prizes, the doors and the exit are searched together with what is held. The stretches
between them are found once.
"""

from collections.abc import Generator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Grid
from game.core.search import Search, Solution
from game.maze.graph import NOWHERE, Goal, Graph
from game.maze.layout import Layout, Spot

SPOTS_PER_SLICE = 1000
POSITIONS_PER_SLICE = 200
LINK_DIRECTIONS = tuple(DIRECTIONS)
"""The direction of each of a spot's links in the graph."""

Position = tuple[int, int]
"""The number of a spot, and the bits of the prizes that are held."""


class Stretch(NamedTuple):
    """A shortest walk that ends on a prize, on the exit, or just through a door."""

    end: int
    moves: str
    key_needed: int
    """The bit of the key to the door that the stretch ends by passing, or 0."""
    prize: int
    """The bit of the prize at the stretch's end, or 0."""


def shortest_route(layout: Layout, grid: Grid, spot: Spot) -> Search:
    """Search for the fewest moves that win from `spot`, with the pieces that are left on `grid`."""
    graph = Graph(layout)
    yield from graph.build()
    goal = graph.goal_for(grid)
    stretches: dict[int, list[Stretch]] = {}
    start = (graph.number_of(spot), 0)
    queue = [(0, start)]
    lengths = {start: 0}
    came_by: dict[Position, tuple[Position, str]] = {}
    while queue:
        length, position = heappop(queue)
        here, held = position
        if here == goal.exit and held & goal.gems == goal.gems:
            yield Solution(_trace_moves_to(position, came_by), optimal=True)
            return
        if length > lengths[position]:
            continue
        if here not in stretches:
            stretches[here] = yield from _stretches_from(here, graph.links, goal)
        for end, moves, key_needed, prize in stretches[here]:
            if key_needed & ~held:
                continue
            onward = (end, held | prize)
            new_length = length + len(moves)
            if onward not in lengths or new_length < lengths[onward]:
                lengths[onward] = new_length
                came_by[onward] = (position, moves)
                heappush(queue, (new_length, onward))
                if len(lengths) % POSITIONS_PER_SLICE == 0:
                    yield None


def _trace_moves_to(end: Position, came_by: Mapping[Position, tuple[Position, str]]) -> list[str]:
    """The moves from the search's start to `end`, given each position's last stretch."""
    stretches = []
    position = end
    while position in came_by:
        position, moves = came_by[position]
        stretches.append(moves)
    return list("".join(reversed(stretches)))


def _stretches_from(
    start: int, links: Sequence[Sequence[int]], goal: Goal
) -> Generator[None, None, list[Stretch]]:
    """Returns every stretch that begins at `start`. It yields now and then, for a frame."""
    stops = {goal.exit, *goal.prizes}
    beside_doors = {near for near, _far in goal.locks}
    came_from = {start: start, NOWHERE: start}  # NOWHERE counts as visited, so it is never queued
    queue = [start]
    stretches = []

    def trace_stretch(before_end: int, end: int, key_needed: int) -> Stretch:
        moves = [LINK_DIRECTIONS[links[before_end].index(end)]]
        spot = before_end
        while spot != start:
            previous = came_from[spot]
            moves.append(LINK_DIRECTIONS[links[previous].index(spot)])
            spot = previous
        return Stretch(end, "".join(reversed(moves)), key_needed, goal.prizes.get(end, 0))

    for count, here in enumerate(queue, 1):
        for there in links[here]:
            if here in beside_doors and (here, there) in goal.locks:
                stretches.append(trace_stretch(here, there, goal.locks[here, there]))
            elif there not in came_from:
                came_from[there] = here
                if there in stops:
                    stretches.append(trace_stretch(here, there, key_needed=0))
                else:
                    queue.append(there)
        if count % SPOTS_PER_SLICE == 0:
            yield
    return stretches
