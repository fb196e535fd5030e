"""The fewest steps to a win, from every position of a maze.

A walk goes from prize to prize, and then to the exit. So a distance is the best of: the way to one
prize, and then the distance from there. The ways to a prize are found for all spots at once.
"""

from array import array
from collections.abc import Generator, Sequence

from game.maze.graph import NOWHERE, Graph
from game.maze.layout import Layout
from game.maze.tour import SPOTS_PER_SLICE, errand_of

FAR = 10**9


class Distances:
    """`held` has a bit for each gem and key, as in an Errand."""

    def __init__(self, layout: Layout) -> None:
        """It is ready once `build` has run to its end."""
        self.graph = Graph(layout)
        self._sources: Sequence[Sequence[int]] = self.graph.links
        self._fields: dict[tuple[int, int], Sequence[int]] = {}
        self._onward: dict[tuple[int, int], int] = {}

    def build(self) -> Generator[None, None, None]:
        graph, layout = self.graph, self.graph.layout
        yield from graph.build()
        self.errand = errand_of(graph, layout.grid)
        if layout.ice or layout.winds or layout.portals:  # else every link goes both ways
            self._sources = sources = [list[int]() for _links in graph.links]
            for spot, links in enumerate(graph.links):
                for there in filter(NOWHERE.__ne__, links):
                    sources[there].append(spot)
                if spot % SPOTS_PER_SLICE == 0:
                    yield

    def to_win(self, spot: int, held: int) -> Generator[None, None, int]:
        errand, best = self.errand, FAR
        if held & errand.gems == errand.gems:
            best = (yield from self._field(errand.exit, held))[spot]
        for prize, bit in errand.prizes.items():
            if not held & bit and (way := (yield from self._field(prize, held))[spot]) < best:
                if (onward := (prize, held | bit)) not in self._onward:
                    self._onward[onward] = yield from self.to_win(*onward)
                    yield
                best = min(best, way + self._onward[onward])
        return best

    def _field(self, target: int, held: int) -> Generator[None, None, Sequence[int]]:
        """The steps from each spot to the target, through the doors that the keys open."""
        locks, keys = self.errand.locks, held & ~self.errand.gems
        if (target, keys) not in self._fields:
            steps, layer, count = array("i", [FAR]) * (len(self._sources) + 1), [target], 0
            steps[target] = steps[NOWHERE] = 0
            while layer:
                layer, reached = [], layer
                for there in reached:
                    for here in self._sources[there]:
                        if steps[here] == FAR and not locks.get((here, there), 0) & ~keys:
                            steps[here] = steps[there] + 1
                            layer.append(here)
                    if (count := count + 1) % SPOTS_PER_SLICE == 0:
                        yield
            self._fields[target, keys] = steps
        return self._fields[target, keys]
