"""The shortest walk through a graph with gems, keys and doors.

Only its landmarks are searched with what is held. The legs between them are found once.
"""

from collections.abc import Generator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Grid, toward
from game.core.search import Search, Solution
from game.maze.graph import NOWHERE, Graph
from game.maze.layout import Layout, Spot, pieces_of

SPOTS_PER_SLICE, POSITIONS_PER_SLICE = 1000, 200
WAYS = "".join(DIRECTIONS)


class Leg(NamedTuple):
    end: int
    moves: str
    needs: int
    gives: int
    """Each gem and each key is one bit."""


class Errand(NamedTuple):
    exit: int
    prizes: Mapping[int, int]
    gems: int
    locks: Mapping[tuple[int, int], int]


def shortest_tour(layout: Layout, grid: Grid, spot: Spot) -> Search:
    """From the position that the grid holds."""
    graph = Graph(layout)
    yield from graph.build()
    errand, legs = errand_of(graph, grid), dict[int, list[Leg]]()
    start = graph.number(spot), 0
    queue, lengths = [(0, start)], {start: 0}
    came_by: dict[tuple[int, int], tuple[tuple[int, int], str]] = {}
    while queue:
        length, position = heappop(queue)
        here, held = position
        if here == errand.exit and held & errand.gems == errand.gems:
            walk = []
            while position != start:
                position, moves = came_by[position]
                walk.append(moves)
            yield Solution(list("".join(reversed(walk))), optimal=True)
            return
        if length > lengths[position]:
            continue
        if here not in legs:
            legs[here] = yield from _legs_from(here, graph.links, errand)
        for end, moves, needs, gives in legs[here]:
            onward, longer = (end, held | gives), length + len(moves)
            if held & needs == needs and longer < lengths.get(onward, longer + 1):
                lengths[onward], came_by[onward] = longer, (position, moves)
                heappush(queue, (longer, onward))
                if len(lengths) % POSITIONS_PER_SLICE == 0:
                    yield None


def errand_of(graph: Graph, grid: Grid) -> Errand:
    gems, keys = pieces_of(grid, "gem"), pieces_of(grid, "key")
    bits = {room: 1 << index for index, room in enumerate([*gems, *keys])}
    key_bits, locks = {shape: bits[room] for room, shape in keys.items()}, {}
    for doorway, shape in pieces_of(grid, "door").items():
        if shape in key_bits:
            ways = "UD" if doorway[0] % 2 else "LR"
            near, far = (graph.number(Spot(toward(doorway, way))) for way in ways)
            locks[near, far] = locks[far, near] = key_bits[shape]
    prizes = {graph.number(Spot(room)): bit for room, bit in bits.items()}
    return Errand(graph.number(Spot(graph.layout.exit)), prizes, (1 << len(gems)) - 1, locks)


def _legs_from(
    start: int, links: Sequence[Sequence[int]], errand: Errand
) -> Generator[None, None, list[Leg]]:
    """A leg ends on a prize, on the exit, or just through a door."""
    stops, by_doors = {errand.exit, *errand.prizes}, {near for near, _far in errand.locks}
    came_from, queue, legs = {start: start, NOWHERE: start}, [start], []

    def leg(last: int, end: int, needs: int) -> Leg:
        moves, prize = [], errand.prizes.get(end, 0)
        moves.append(WAYS[links[last].index(end)])
        while last != start:
            moves.append(WAYS[links[came_from[last]].index(last)])
            last = came_from[last]
        return Leg(end, "".join(reversed(moves)), needs, prize)

    for count, here in enumerate(queue, 1):
        for there in links[here]:
            if here in by_doors and (needs := errand.locks.get((here, there))):
                legs.append(leg(here, there, needs))
            elif there not in came_from:
                came_from[there] = here
                if there in stops:
                    legs.append(leg(here, there, 0))
                else:
                    queue.append(there)
        if count % SPOTS_PER_SLICE == 0:
            yield
    return legs
