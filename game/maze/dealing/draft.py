"""A maze being dealt. A room is its index in the flat terrain. No set is ever drawn from."""

from collections.abc import Collection, Sequence

from game.core.grid import DIRECTIONS, OPEN, SOLID, Cell, Grid, Piece, Size
from game.core.rng import Random
from game.maze.carving import GENERATORS, ways
from game.maze.gems import gem_pieces, scatter_gems
from game.maze.layout import PLAYER, Layout, Portal

Link = tuple[int, int]


class Unfit(Exception):
    """This draft has no place for something that was ordered."""


class Draft:
    def __init__(self, size: Size, rooms: Sequence[Cell], generator: str, random: Random) -> None:
        self.size, self.random, self.stride = size, random, 2 * size[0] + 1
        self.ways = ways(self.stride)
        self.rooms = [(2 * y + 1) * self.stride + 2 * x + 1 for x, y in rooms]
        self.terrain = terrain = bytearray([SOLID]) * (self.stride * (2 * size[1] + 1))
        for room in self.rooms:
            terrain[room] = OPEN
        GENERATORS[generator](terrain, self.stride, random)
        self.near = {
            room: [room + 2 * way for way in self.ways if not terrain[room + way]]
            for room in self.rooms
        }
        """The graph. A tunnel or a portal links rooms that are not side by side."""
        self.plain = set(self.rooms)
        """All but rinks, bridges and portals."""
        self.fixed: list[Link] = []
        """Links that must stay when cycles are broken."""
        self.needed: set[int] = set()
        """Rooms whose link toward the start no loop may bypass."""
        self.rinks: list[list[int]] = []
        self.ice: set[int] = set()
        self.bridges: dict[int, bool] = {}
        self.portals: dict[int, tuple[int, int]] = {}
        self.winds: dict[int, int] = {}
        self.doors: set[int] = set()
        """The room just behind each."""
        self.pieces: dict[int, Piece] = {}

    def cell(self, index: int) -> Cell:
        return index % self.stride, index // self.stride

    def beside(self, room: int) -> list[int]:
        """The plain rooms next to it, through a wall or not."""
        return [room + 2 * way for way in self.ways if room + 2 * way in self.plain]

    def is_doorway(self, first: int, second: int) -> bool:
        """A door or a wind could stand on their link."""
        side_by_side = abs(first - second) in (2, 2 * self.stride)
        return side_by_side and first in self.plain and second in self.plain

    def dead_ends(self, rooms: Collection[int]) -> list[int]:
        return [room for room in rooms if len(self.near[room]) == 1 and room in self.plain]

    def link(self, first: int, second: int) -> None:
        """A tunnel is dug with it, but not a portal."""
        self.near[first].append(second)
        self.near[second].append(first)
        if first not in self.portals:
            way = 1 if abs(first - second) < self.stride else self.stride
            self.terrain[min(first, second) + way] = self.terrain[max(first, second) - way] = OPEN

    def unlink(self, first: int, second: int) -> None:
        self.near[first].remove(second)
        self.near[second].remove(first)
        self.terrain[(first + second) // 2] = SOLID

    def break_cycles(self) -> None:
        """Wall up links at random, until all that are not fixed are needed."""
        parents = {room: room for room in self.rooms}

        def join(first: int, second: int) -> bool:
            while (parent := parents[first]) != first:
                parents[first] = first = parents[parent]
            while (parent := parents[second]) != second:
                parents[second] = second = parents[parent]
            parents[max(first, second)] = min(first, second)
            return first != second

        for link in self.fixed:
            if not join(*link) and link[0] not in self.ice:
                raise Unfit
        fixed = set(self.fixed)
        links = [(room, other) for room in self.rooms for other in self.near[room] if room < other]
        self.random.shuffle(links)
        for link in links:
            if not join(*link) and link not in fixed:
                self.unlink(*link)

    def layout(self, route: Sequence[int], gems: bool) -> Layout:
        cell, start, exit_room = self.cell, self.cell(route[0]), self.cell(route[-1])
        pieces = {cell(index): piece for index, piece in self.pieces.items()} | {start: PLAYER}
        if gems:
            free = [room for room in self.rooms if room in self.plain and room not in self.pieces]
            pieces |= gem_pieces(
                scatter_gems(
                    len(self.rooms), [start, exit_room], lambda: cell(self.random.choice(free))
                )
            )
        names = dict(zip(self.ways, DIRECTIONS, strict=True))
        return Layout(
            Grid(self.stride, 2 * self.size[1] + 1, bytes(self.terrain), pieces),
            start,
            exit_room,
            frozenset(map(cell, self.ice)),
            {cell(room): across for room, across in self.bridges.items()},
            {cell(doorway): names[way] for doorway, way in self.winds.items()},
            {cell(room): Portal(sign, cell(far)) for room, (sign, far) in self.portals.items()},
        )
