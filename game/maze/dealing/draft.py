"""A maze while it is being dealt."""

from collections.abc import Collection, Sequence

from game.core.grid import DIRECTIONS, OPEN, SOLID, Cell, Grid, Piece, Size
from game.core.rng import Random
from game.maze.carving import GENERATORS, doorway_offsets
from game.maze.gems import gem_pieces, scatter_gems
from game.maze.layout import PLAYER, Layout, Portal, door_piece, key_piece

Link = tuple[int, int]
"""Two rooms that one move joins."""


class DraftRejected(Exception):
    """This draft has no place for one of the options, so another must be tried."""


def doorway_between(first: int, second: int) -> int:
    """The cell halfway between two rooms. For the two ends of a tunnel, it is the bridge."""
    return (first + second) // 2


class Draft:
    """One attempt at a maze. It owns the walls, the graph of rooms and the tricks so far.

    `deal` makes one, and the other modules of this package add to it through its methods.
    A room or a doorway is its index in the flat terrain, `y * row_length + x`. Nothing random is
    ever drawn from a set, since a set's order is not promised and the deal is frozen.
    """

    def __init__(self, size: Size, rooms: Sequence[Cell], generator: str, random: Random) -> None:
        """Carve corridors through `rooms`, which are given by column and row."""
        width, height = size
        self.size = size
        self.random = random
        self.row_length = 2 * width + 1
        self.offsets = doorway_offsets(self.row_length)
        self.rooms = [(2 * y + 1) * self.row_length + 2 * x + 1 for x, y in rooms]

        terrain = bytearray([SOLID]) * (self.row_length * (2 * height + 1))
        for room in self.rooms:
            terrain[room] = OPEN
        GENERATORS[generator](terrain, self.row_length, random)
        self.terrain = terrain
        self.linked = {
            room: [room + 2 * offset for offset in self.offsets if terrain[room + offset] == OPEN]
            for room in self.rooms
        }
        """The rooms that each room is linked to. A tunnel or a portal links distant rooms."""

        self.plain_rooms = set(self.rooms)
        """The rooms that are not in a rink, and are not a bridge or a portal."""
        self.fixed_links: list[Link] = []
        """The links that must stay when cycles are broken."""
        self.required_rooms: set[int] = set()
        """The rooms whose link toward the start no loop or short cut may bypass."""
        self.rooms_behind_doors: set[int] = set()
        """The room just behind each door."""
        self.rinks: list[list[int]] = []
        self.ice: set[int] = set()
        self.bridges: dict[int, bool] = {}
        """Whether each bridge's deck runs from left to right."""
        self.portals: dict[int, tuple[int, int]] = {}
        """Each portal's sign and far end."""
        self._winds: dict[int, int] = {}
        """For each windy doorway, the offset toward which it blows."""
        self._pieces: dict[int, Piece] = {}

    def cell(self, index: int) -> Cell:
        """The `(x, y)` of an index in the flat terrain."""
        return index % self.row_length, index // self.row_length

    def cells_apart(self, room: int, cell: Cell) -> int:
        """The distance across plus the distance down from a room to a cell, ignoring walls."""
        return abs(room % self.row_length - cell[0]) + abs(room // self.row_length - cell[1])

    def plain_rooms_beside(self, room: int) -> list[int]:
        """The plain rooms next to this one, whether or not a wall lies between."""
        beside = (room + 2 * offset for offset in self.offsets)
        return [other for other in beside if other in self.plain_rooms]

    def is_plain_link(self, first: int, second: int) -> bool:
        """Whether two rooms are plain and side by side, so a door or wind can stand between."""
        side_by_side = abs(first - second) in (2, 2 * self.row_length)
        return side_by_side and first in self.plain_rooms and second in self.plain_rooms

    def dead_ends(self, rooms: Collection[int]) -> list[int]:
        """Those of these rooms that are plain and have only one link."""
        return [room for room in rooms if len(self.linked[room]) == 1 and room in self.plain_rooms]

    def link(self, first: int, second: int) -> None:
        """Join two rooms in a line, and open the wall of each that faces the other."""
        self.linked[first].append(second)
        self.linked[second].append(first)
        offset = 1 if abs(first - second) < self.row_length else self.row_length
        self.terrain[min(first, second) + offset] = OPEN
        self.terrain[max(first, second) - offset] = OPEN

    def unlink(self, first: int, second: int) -> None:
        """Part two linked rooms that are side by side, and wall up their doorway."""
        self.linked[first].remove(second)
        self.linked[second].remove(first)
        self.terrain[doorway_between(first, second)] = SOLID

    def add_rink(self, rink: list[int]) -> None:
        """Cover these rooms with ice, and take down every wall between them."""
        self.rinks.append(rink)
        self.ice.update(rink)
        self.plain_rooms.difference_update(rink)
        for room in rink:
            for other in (room + 2, room + 2 * self.row_length):
                if other in rink:
                    self.fixed_links.append((room, other))
                    if other not in self.linked[room]:
                        self.link(room, other)

    def toggle_rink_wall(self, doorway: int) -> None:
        """Put up or take down a wall inside a rink. The rink's rooms still count as linked."""
        self.terrain[doorway] ^= SOLID

    def freeze(self, room: int) -> None:
        """Put the ice back on a room of a rink."""
        self.ice.add(room)

    def thaw(self, room: int) -> None:
        """Take the ice off a room of a rink, so that a glide stops there."""
        self.ice.discard(room)

    def add_bridge(self, room: int, tunnel: Link) -> None:
        """Make a room of a straight corridor a deck, and link the tunnel's two rooms beneath it."""
        deck_ends = self.linked[room]
        self.link(*tunnel)
        self.fixed_links += [tunnel, (min(deck_ends), room), (room, max(deck_ends))]
        self.plain_rooms.remove(room)
        self.bridges[room] = room + 2 in deck_ends

    def add_portal_pair(self, first: int, second: int, sign: int) -> None:
        """Link two rooms by portals. No wall is opened."""
        for room, far_end in (first, second), (second, first):
            self.portals[room] = (sign, far_end)
            self.plain_rooms.discard(room)
            self.linked[room].append(far_end)

    def add_door(self, room_before: int, room_behind: int, shape: int) -> None:
        self._pieces[doorway_between(room_before, room_behind)] = door_piece(shape)
        self.rooms_behind_doors.add(room_behind)

    def add_key(self, room: int, shape: int) -> None:
        self._pieces[room] = key_piece(shape)

    def add_wind(self, upwind: int, downwind: int) -> None:
        """Let the doorway between two linked rooms be passed only toward `downwind`."""
        self._winds[doorway_between(upwind, downwind)] = (downwind - upwind) // 2

    def require_room(self, room: int) -> None:
        """Forbid later loops and short cuts to bypass this room's link toward the start."""
        self.required_rooms.add(room)

    def break_cycles(self) -> None:
        """Wall up random links until the maze is a tree again, with each rink as one open floor.

        Fixed links stay. Raises DraftRejected if they make a cycle by themselves outside a rink.
        """
        parents = {room: room for room in self.rooms}

        def merge_regions(first: int, second: int) -> bool:
            """Join two rooms' regions, by union-find. Returns whether they were apart before."""
            while (parent := parents[first]) != first:
                parents[first] = parents[parent]
                first = parents[parent]
            while (parent := parents[second]) != second:
                parents[second] = parents[parent]
                second = parents[parent]
            parents[max(first, second)] = min(first, second)
            return first != second

        for first, second in self.fixed_links:
            if not merge_regions(first, second) and first not in self.ice:
                raise DraftRejected
        fixed = set(self.fixed_links)
        links = [
            (room, other) for room in self.rooms for other in self.linked[room] if room < other
        ]
        self.random.shuffle(links)
        for link in links:
            if not merge_regions(*link) and link not in fixed:
                self.unlink(*link)

    def to_layout(self, start_room: int, exit_room: int, with_gems: bool) -> Layout:
        """The finished maze, with the player at the start and any gems scattered over it."""
        cell = self.cell
        pieces = {cell(index): piece for index, piece in self._pieces.items()}
        pieces[cell(start_room)] = PLAYER
        if with_gems:
            pieces |= gem_pieces(self._choose_gem_rooms([cell(start_room), cell(exit_room)]))
        directions = dict(zip(self.offsets, DIRECTIONS, strict=True))
        return Layout(
            Grid(self.row_length, 2 * self.size[1] + 1, bytes(self.terrain), pieces),
            start=cell(start_room),
            exit=cell(exit_room),
            ice=frozenset(map(cell, self.ice)),
            bridges={cell(room): across for room, across in self.bridges.items()},
            winds={cell(doorway): directions[offset] for doorway, offset in self._winds.items()},
            portals={
                cell(room): Portal(sign, cell(far_end))
                for room, (sign, far_end) in self.portals.items()
            },
        )

    def _choose_gem_rooms(self, start_and_exit: Sequence[Cell]) -> list[Cell]:
        """Well-spread plain rooms that hold no key."""
        free = [
            room for room in self.rooms if room in self.plain_rooms and room not in self._pieces
        ]

        def random_room() -> Cell:
            return self.cell(self.random.choice(free))

        return scatter_gems(len(self.rooms), start_and_exit, random_room)
