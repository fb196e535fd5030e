"""The shortest walk as a line. Where it doubles back it keeps to the right, in two lanes."""

from collections.abc import Iterator
from itertools import pairwise

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, toward
from game.core.search import best_solution
from game.files.paper.drawing import Point, Segment
from game.maze.layout import Spot
from game.maze.rules import MazeRules

LANE = 0.375
"""From the corridor's middle, in half rooms."""
ROOMS_BETWEEN_POINTERS = 3

Hop = tuple[Cell, str]
"""Into a room, by a way."""


class Answer:
    def __init__(self, maze: MazeRules) -> None:
        self.layout = layout = maze.layout
        moves = best_solution(maze.solve(maze.deal()[0])).moves
        strides = layout.strides(Spot(layout.start), moves)
        self.hops: list[Hop] = [
            (room, way) for way, stride in zip(moves, strides, strict=True) for room in stride.rooms
        ]
        walked = set(self.hops)
        self.doubled = {
            (room, way) for room, way in walked if (toward(room, way, -2), OPPOSITE[way]) in walked
        }

    @property
    def prizes(self) -> list[Cell]:
        """The gems and keys, in the order in which they are taken."""
        lying = self.layout.pieces("gem") | self.layout.pieces("key")
        return list(dict.fromkeys(room for room, _way in self.hops if room in lying))

    def line(self, gates: bool) -> Iterator[Segment]:
        entrance, goal = self.layout.start, self.layout.exit
        corner, last = self._in_lane(entrance, self.hops[0]), self._in_lane(goal, self.hops[-1])
        if gates:
            yield corner[0], entrance[1] - 1, *corner
            yield *last, last[0], goal[1] + 1
        for hop, onward in pairwise(self.hops):
            room, jumps = hop[0], hop[0] in self.layout.portals
            end, start = self._in_lane(room, hop), self._in_lane(toward(*onward, -2), onward)
            if not jumps and (hop[1] in "LR") != (onward[1] in "LR"):
                end = start = self._in_lane(end, onward)
            elif end == start and hop[1] == onward[1]:
                continue
            yield *corner, *end
            if not jumps and end != start:
                yield *end, *start
            corner = start
        yield *corner, *last

    def over_decks(self) -> Iterator[Segment]:
        for hop in self.hops:
            if self.layout.bridges.get(hop[0]) == (hop[1] in "LR"):
                yield *self._in_lane(toward(*hop, -1), hop), *self._in_lane(toward(*hop), hop)

    def pointers(self) -> Iterator[tuple[Point, str]]:
        """Which way each lane runs."""
        for hop in self.hops[::ROOMS_BETWEEN_POINTERS]:
            if hop in self.doubled:
                yield self._in_lane(toward(*hop, -1), hop), hop[1]

    def _in_lane(self, place: Point, hop: Hop) -> Point:
        if hop not in self.doubled:
            return place
        dx, dy = DIRECTIONS[hop[1]]
        return place[0] - dy * LANE, place[1] + dx * LANE
