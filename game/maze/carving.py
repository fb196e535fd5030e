"""The generators that carve corridors. They are frozen, since a code names one.

Each joins the open rooms of flat terrain, in which a cell is the index `y * row_length + x`.
"""

from array import array
from collections.abc import Callable, Iterator

from game.core.grid import OPEN, SOLID
from game.core.rng import Random

DEAD_ENDS_PER_LOOP = 3
"""The `loops` option opens one dead end in this many."""


def doorway_offsets(row_length: int) -> tuple[int, int, int, int]:
    """What to add to a room's index to get its four doorways, in the order U, D, L, R.

    Twice an offset leads to the room beyond that doorway.
    """
    return -row_length, row_length, -1, 1


def _room_indexes(row_length: int, cell_count: int) -> Iterator[int]:
    for row_start in range(row_length, cell_count, 2 * row_length):
        yield from range(row_start + 1, row_start + row_length, 2)


def _open_cell_flags(terrain: bytearray, row_length: int) -> bytearray:
    """A new array with 1 for each open cell and 0 for each solid one.

    Two spare rows at its end let a look past any edge find a 0, since a negative index wraps.
    """
    return terrain.translate(bytes.maketrans(b"\0\1", b"\1\0")) + bytes(2 * row_length)


def _random_bytes_below_240(random: Random) -> Iterator[int]:
    """Endless random numbers that choose fairly among 2, 3 or 4 things, which all divide 240.

    One draw from the generator makes up to eight, which is quicker than a draw for each.
    """
    too_large = bytes(range(240, 256))
    while True:
        yield from random.next().to_bytes(8, "little").translate(None, too_large)


def carve_depth_first(terrain: bytearray, row_length: int, random: Random) -> None:
    """Carve to one unvisited neighbour of the newest room, and back up only when stuck."""
    unvisited = _open_cell_flags(terrain, row_length)
    # A mask has one bit for each neighbour that is unvisited, in the order U, D, L, R.
    offsets_by_mask = [
        [offset for bit, offset in enumerate(doorway_offsets(row_length)) if mask >> bit & 1]
        for mask in range(16)
    ]
    roll = _random_bytes_below_240(random).__next__
    down = 2 * row_length
    stack = []
    room = terrain.index(OPEN)
    unvisited[room] = 0
    while True:
        choices = offsets_by_mask[
            unvisited[room - down]
            + 2 * unvisited[room + down]
            + 4 * unvisited[room - 2]
            + 8 * unvisited[room + 2]
        ]
        if len(choices) > 1:
            stack.append(room)  # only a room with a choice left is worth coming back to
            offset = choices[roll() % len(choices)]
        elif choices:
            offset = choices[0]
        elif stack:
            room = stack.pop()
            continue
        else:
            return
        terrain[room + offset] = OPEN
        room += 2 * offset
        unvisited[room] = 0


def carve_prim(terrain: bytearray, row_length: int, random: Random) -> None:
    """Grow the maze from its first room, each time joining a random room that borders it."""
    unvisited = _open_cell_flags(terrain, row_length)
    joined = bytearray(len(unvisited))
    offsets = doorway_offsets(row_length)
    frontier = [terrain.index(OPEN)]
    unvisited[frontier[0]] = 0
    while frontier:
        pick = random.below(len(frontier))
        room = frontier[pick]
        frontier[pick] = frontier[-1]
        frontier.pop()
        choices = [offset for offset in offsets if joined[room + 2 * offset]]
        if choices:
            terrain[room + random.choice(choices)] = OPEN
        joined[room] = 1
        for offset in offsets:
            if unvisited[room + 2 * offset]:
                unvisited[room + 2 * offset] = 0
                frontier.append(room + 2 * offset)


def carve_kruskal(terrain: bytearray, row_length: int, random: Random) -> None:
    """Visit the walls in random order, and open each that parts two unconnected regions."""
    is_room = _open_cell_flags(terrain, row_length)
    doorways = array(
        "i",
        (
            room + offset
            for room in _room_indexes(row_length, len(terrain))
            for offset in (1, row_length)
            if is_room[room] and is_room[room + 2 * offset]
        ),
    )
    random.shuffle(doorways)
    parents = array("i", range(len(terrain)))

    def region_of(room: int) -> int:
        """The room that stands for all those connected to this one, by union-find."""
        while (parent := parents[room]) != room:
            grandparent = parents[parent]
            parents[room] = grandparent
            room = grandparent
        return room

    for doorway in doorways:
        offset = 1 if is_room[doorway + 1] else row_length
        first = region_of(doorway - offset)
        second = region_of(doorway + offset)
        if first != second:
            parents[max(first, second)] = min(first, second)
            terrain[doorway] = OPEN


def _open_some_dead_ends(terrain: bytearray, row_length: int, random: Random) -> None:
    """Open some dead ends, and at least one, so that the maze has more than one route."""
    is_room = _open_cell_flags(terrain, row_length)
    offsets = doorway_offsets(row_length)

    def wall_offsets(room: int) -> list[int]:
        return [offset for offset in offsets if terrain[room + offset] == SOLID]

    rooms = _room_indexes(row_length, len(terrain))
    dead_ends = [room for room in rooms if len(wall_offsets(room)) == 3]
    random.shuffle(dead_ends)
    for room in dead_ends[::DEAD_ENDS_PER_LOOP]:
        walls = wall_offsets(room)
        if len(walls) == 3:  # a neighbour may have opened this dead end already
            inner_walls = [offset for offset in walls if is_room[room + 2 * offset]]
            terrain[room + random.choice(inner_walls)] = OPEN


GENERATORS: dict[str, Callable[[bytearray, int, Random], None]] = {
    "dfs": carve_depth_first,
    "prim": carve_prim,
    "kruskal": carve_kruskal,
}
"""Each generator, by its option in a code."""
DEFAULT_GENERATOR = "dfs"


def carve(width: int, height: int, generator: str, loops: bool, random: Random) -> bytes:
    """The terrain of a rectangular maze that is `width` by `height` rooms."""
    row_length = 2 * width + 1
    wall_row = bytes([SOLID]) * row_length
    room_row = bytes([SOLID, OPEN]) * width + bytes([SOLID])
    terrain = bytearray((wall_row + room_row) * height + wall_row)
    GENERATORS[generator](terrain, row_length, random)
    if loops:
        _open_some_dead_ends(terrain, row_length, random)
    return bytes(terrain)
