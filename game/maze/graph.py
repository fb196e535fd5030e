"""A maze as a graph of numbered spots. A search of it knows nothing of where they lie."""

from collections.abc import Iterator
from itertools import chain

from game.core.grid import DIRECTIONS, Cell, toward
from game.maze.layout import Layout, Spot

NOWHERE = -1
SPOTS_PER_SLICE = 60


class Graph:
    def __init__(self, layout: Layout) -> None:
        """It is ready once `build` has run to its end."""
        self.layout, self.width = layout, layout.grid.width // 2
        rooms = self.width * (layout.grid.height // 2)
        self._tunnels = {room: number for number, room in enumerate(layout.bridges, rooms)}
        self.links: list[tuple[int, ...]] = []
        """For each spot, where U, D, L and R lead with every door open."""

    def number(self, spot: Spot) -> int:
        (x, y), under = spot
        return self._tunnels[x, y] if under else y // 2 * self.width + x // 2

    def build(self) -> Iterator[None]:
        grid, width = self.layout.grid, self.width
        for y in range(1, grid.height, 2):
            sides = grid.row(y)[::2]
            walls = zip(
                grid.row(y - 1)[1::2], grid.row(y + 1)[1::2], sides, sides[1:], strict=False
            )
            self.links += [
                (
                    NOWHERE if up else room - width,
                    NOWHERE if down else room + width,
                    NOWHERE if left else room - 1,
                    NOWHERE if right else room + 1,
                )
                for room, (up, down, left, right) in enumerate(walls, len(self.links))
            ]
            yield
        self.links += [()] * len(self._tunnels)
        for count, spot in enumerate(self._unusual_spots()):
            self.links[self.number(spot)] = tuple(self._link(spot, way) for way in DIRECTIONS)
            if count % SPOTS_PER_SLICE == 0:
                yield

    def _link(self, spot: Spot, way: str) -> int:
        layout = self.layout
        return NOWHERE if layout.obstacle(spot, way) else self.number(layout.stride(spot, way).end)

    def _unusual_spots(self) -> Iterator[Spot]:
        """Those from which a press may be more, or less, than a step through an open doorway."""
        layout, done = self.layout, set[Cell]()
        special = chain(layout.ice, layout.bridges, layout.portals)
        around = (toward(room, way, n) for room in special for way in DIRECTIONS for n in (0, 2))
        windy = (toward(door, way, n) for door, way in layout.winds.items() for n in (1, -1))
        for room in chain(around, windy):
            if room not in done and layout.grid.is_open(room):
                done.add(room)
                yield Spot(room)
        yield from (Spot(room, True) for room in layout.bridges)
