"""The fewest moves to a win, from every position of a maze.

A route goes from prize to prize, and then to the exit. So a distance is the least, over the prizes,
of the moves to that prize plus the distance from there. The moves to a prize are counted for all
spots at once.
"""

from array import array
from collections import deque
from collections.abc import Generator, Iterator, Sequence

from game.maze.graph import NOWHERE, Graph
from game.maze.layout import Layout

UNREACHABLE = 10**9
SPOTS_PER_SLICE = 1000


class Distances:
    """Measures any position's distance from a win, for the review, and remembers its searches.

    A position is a spot's number in `graph`, and `held`: the bits, in `goal`, of the prizes taken.
    Nothing can be measured until `build` has run to its end. Each method is a generator that
    yields now and then to let a frame be drawn.
    """

    def __init__(self, layout: Layout) -> None:
        self.graph = Graph(layout)
        self.goal = self.graph.goal_for(layout.grid)
        self._sources: Sequence[Sequence[int]] = []
        """For each spot, the spots from which one move leads to it."""
        self._tables: dict[tuple[int, int], Sequence[int]] = {}
        """What `_distances_to` has returned, by target and keys held."""
        self._from_prizes: dict[tuple[int, int], int] = {}
        """What `moves_to_win` has returned for positions on a prize."""

    def build(self) -> Generator[None, None, None]:
        """Build the graph, and find the moves that lead into each of its spots."""
        yield from self.graph.build()
        layout = self.graph.layout
        if layout.ice or layout.winds or layout.portals:
            yield from self._reverse_links()
        else:
            self._sources = self.graph.links  # every move can be walked back

    def moves_to_win(self, spot: int, held: int) -> Generator[None, None, int]:
        """Returns the fewest moves that win from this position."""
        goal = self.goal
        best = UNREACHABLE
        if held & goal.gems == goal.gems:
            to_exit = yield from self._distances_to(goal.exit, held)
            best = to_exit[spot]
        for prize, bit in goal.prizes.items():
            if held & bit:
                continue
            to_prize = yield from self._distances_to(prize, held)
            if to_prize[spot] < best:
                on_prize = (prize, held | bit)
                if on_prize not in self._from_prizes:
                    self._from_prizes[on_prize] = yield from self.moves_to_win(*on_prize)
                    yield
                best = min(best, to_prize[spot] + self._from_prizes[on_prize])
        return best

    def _reverse_links(self) -> Iterator[None]:
        """Fill in `_sources` from the graph's links."""
        sources: list[list[int]] = [[] for _links in self.graph.links]
        for spot, links in enumerate(self.graph.links):
            for there in links:
                if there != NOWHERE:
                    sources[there].append(spot)
            if spot % SPOTS_PER_SLICE == 0:
                yield
        self._sources = sources

    def _distances_to(self, target: int, held: int) -> Generator[None, None, Sequence[int]]:
        """Returns the moves from each spot to the target, through doors that the held keys open."""
        locks = self.goal.locks
        keys = held & ~self.goal.gems
        if (target, keys) in self._tables:
            return self._tables[target, keys]
        # The spare last entry is the one that NOWHERE indexes. Its 0 keeps it out of the search.
        distances = array("i", [UNREACHABLE]) * (len(self._sources) + 1)
        distances[NOWHERE] = 0
        distances[target] = 0
        queue = deque([target])
        searched = 0
        while queue:
            there = queue.popleft()
            for here in self._sources[there]:
                if distances[here] == UNREACHABLE and not locks.get((here, there), 0) & ~keys:
                    distances[here] = distances[there] + 1
                    queue.append(here)
            searched += 1
            if searched % SPOTS_PER_SLICE == 0:
                yield
        self._tables[target, keys] = distances
        return distances
