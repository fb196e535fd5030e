"""A maze's shortest route as lines to print. Where it doubles back, it keeps right in two lanes.

Places here are in the grid's cells, each of which is half a room.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, toward
from game.core.search import best_solution
from game.files.paper.drawing import Point, Segment
from game.maze.layout import Spot
from game.maze.rules import MazeRules

LANE_OFFSET = 0.375
"""How far a lane lies from the middle of its corridor, in cells."""
ROOMS_BETWEEN_POINTERS = 3


class Hop(NamedTuple):
    """One part of a route, from a room into its neighbour."""

    room: Cell
    """The room that is entered."""
    direction: str

    @property
    def doorway(self) -> Cell:
        """The cell between the two rooms."""
        return toward(self.room, self.direction, -1)

    @property
    def previous_room(self) -> Cell:
        return toward(self.room, self.direction, -2)

    @property
    def is_horizontal(self) -> bool:
        return self.direction in "LR"


class Answer:
    """The shortest route through one maze, which it solves. A `Plan` draws its segments."""

    def __init__(self, maze: MazeRules) -> None:
        self.layout = maze.layout
        first_state, _steps = maze.deal()
        moves = best_solution(maze.solve(first_state)).moves
        strides = self.layout.strides(Spot(self.layout.start), moves)
        self.hops = [
            Hop(room, direction)
            for direction, stride in zip(moves, strides, strict=True)
            for room in stride.rooms
        ]
        walked = set(self.hops)
        self.doubled_hops = {
            hop for hop in walked if (hop.previous_room, OPPOSITE[hop.direction]) in walked
        }
        """The hops that the route also makes in reverse, which therefore need a lane."""

    @property
    def prizes(self) -> list[Cell]:
        """The rooms of the gems and keys, in the order in which they are taken."""
        prize_rooms = self.layout.pieces("gem") | self.layout.pieces("key")
        return list(dict.fromkeys(hop.room for hop in self.hops if hop.room in prize_rooms))

    def segments(self, gates: bool) -> Iterator[Segment]:
        """Yield the route's straight segments. With `gates`, it runs on through the outer wall.

        The line breaks where the route jumps through a portal.
        """
        entrance = self.layout.start
        goal = self.layout.exit
        corner = self._shift_into_lane(entrance, self.hops[0])
        last = self._shift_into_lane(goal, self.hops[-1])
        if gates:
            yield corner[0], entrance[1] - 1, *corner
            yield *last, last[0], goal[1] + 1
        for hop, next_hop in pairwise(self.hops):
            jumps = hop.room in self.layout.portals
            arrival = self._shift_into_lane(hop.room, hop)
            departure = self._shift_into_lane(next_hop.previous_room, next_hop)
            if not jumps and hop.is_horizontal != next_hop.is_horizontal:
                # The route turns where the two lanes cross.
                arrival = departure = self._shift_into_lane(arrival, next_hop)
            elif arrival == departure and hop.direction == next_hop.direction:
                continue  # the segment goes straight on
            yield *corner, *arrival
            if not jumps and arrival != departure:
                yield *arrival, *departure  # the route changes lanes
            corner = departure
        yield *corner, *last

    def segments_over_bridges(self) -> Iterator[Segment]:
        """Yield the parts of the route that cross a bridge's deck, to be drawn again on top."""
        for hop in self.hops:
            if self.layout.bridges.get(hop.room) == hop.is_horizontal:
                far_doorway = toward(hop.room, hop.direction)
                start = self._shift_into_lane(hop.doorway, hop)
                end = self._shift_into_lane(far_doorway, hop)
                yield *start, *end

    def pointers(self) -> Iterator[tuple[Point, str]]:
        """Yield the place and direction of each arrowhead that shows how a lane runs."""
        for hop in self.hops[::ROOMS_BETWEEN_POINTERS]:
            if hop in self.doubled_hops:
                yield self._shift_into_lane(hop.doorway, hop), hop.direction

    def _shift_into_lane(self, place: Point, hop: Hop) -> Point:
        """The place moved to the hop's right-hand lane, or as it is if the hop needs no lane."""
        if hop not in self.doubled_hops:
            return place
        dx, dy = DIRECTIONS[hop.direction]
        return place[0] - dy * LANE_OFFSET, place[1] + dx * LANE_OFFSET
