"""Maze generators. They join the open rooms of flat terrain, where a cell is y * stride + x."""

from array import array
from collections.abc import Callable, Iterator

from game.core.grid import OPEN, SOLID
from game.core.rng import Random

LOOP_SHARE = 3  # one dead end in this many is opened


def room_indexes(stride: int, size: int) -> Iterator[int]:
    for row in range(stride, size, 2 * stride):
        yield from range(row + 1, row + stride, 2)


def ways(stride: int) -> tuple[int, int, int, int]:
    """The offsets of a room's four doors, in the order U, D, L, R."""
    return -stride, stride, -1, 1


def _unvisited(terrain: bytearray, stride: int) -> bytearray:
    """1 for each open cell. Two spare rows let a look past any edge find a 0."""
    return terrain.translate(bytes.maketrans(b"\0\1", b"\1\0")) + bytes(2 * stride)


def _dice(random: Random) -> Iterator[int]:
    """Numbers below 240, which 2, 3 and 4 divide. One draw gives up to eight."""
    too_large = bytes(range(240, 256))
    while True:
        yield from random.next().to_bytes(8, "little").translate(None, too_large)


def depth_first(terrain: bytearray, stride: int, random: Random) -> None:
    """Carve to one unvisited neighbour of the newest room; back up only when stuck."""
    new = _unvisited(terrain, stride)
    choices = [
        [way for bit, way in enumerate(ways(stride)) if mask >> bit & 1] for mask in range(16)
    ]
    roll, down = _dice(random).__next__, 2 * stride
    room, stack = terrain.index(OPEN), []
    new[room] = 0
    while True:
        options = choices[
            new[room - down] + 2 * new[room + down] + 4 * new[room - 2] + 8 * new[room + 2]
        ]
        if len(options) > 1:
            stack.append(room)  # only a room with a choice left is worth coming back to
            way = options[roll() % len(options)]
        elif options:
            way = options[0]
        elif stack:
            room = stack.pop()
            continue
        else:
            return
        terrain[room + way] = OPEN
        room += 2 * way
        new[room] = 0


def prim(terrain: bytearray, stride: int, random: Random) -> None:
    """Grow from the start, each time joining a random room that borders the maze."""
    new = _unvisited(terrain, stride)
    joined = bytearray(len(new))
    frontier, doors = [terrain.index(OPEN)], ways(stride)
    new[frontier[0]] = 0
    while frontier:
        pick = random.below(len(frontier))
        room, frontier[pick] = frontier[pick], frontier[-1]
        frontier.pop()
        if options := [way for way in doors if joined[room + 2 * way]]:
            terrain[room + random.choice(options)] = OPEN
        joined[room] = 1
        for way in doors:
            if new[room + 2 * way]:
                new[room + 2 * way] = 0
                frontier.append(room + 2 * way)


def kruskal(terrain: bytearray, stride: int, random: Random) -> None:
    """Visit the walls in random order, and open each that parts two unconnected regions."""
    rooms = _unvisited(terrain, stride)
    doors = array(
        "i",
        (
            r + w
            for r in room_indexes(stride, len(terrain))
            for w in (1, stride)
            if rooms[r] and rooms[r + 2 * w]
        ),
    )
    random.shuffle(doors)
    parents = array("i", range(len(terrain)))

    def region(room: int) -> int:
        while (parent := parents[room]) != room:
            parents[room] = room = parents[parent]
        return room

    for door in doors:
        way = 1 if rooms[door + 1] else stride
        first, second = region(door - way), region(door + way)
        if first != second:
            parents[max(first, second)] = min(first, second)
            terrain[door] = OPEN


def open_loops(terrain: bytearray, stride: int, random: Random) -> None:
    """Open some dead ends, and at least one, so that there is more than one way."""
    rooms = _unvisited(terrain, stride)

    def walls(room: int) -> list[int]:
        return [way for way in ways(stride) if terrain[room + way] == SOLID]

    dead_ends = [room for room in room_indexes(stride, len(terrain)) if len(walls(room)) == 3]
    random.shuffle(dead_ends)
    for room in dead_ends[::LOOP_SHARE]:
        if len(walls(room)) == 3:  # a neighbour may have opened it already
            inner = [way for way in walls(room) if rooms[room + 2 * way]]
            terrain[room + random.choice(inner)] = OPEN


GENERATORS: dict[str, Callable[[bytearray, int, Random], None]] = {
    "dfs": depth_first,
    "prim": prim,
    "kruskal": kruskal,
}


def carve(width: int, height: int, generator: str, loops: bool, random: Random) -> bytes:
    stride = 2 * width + 1
    wall_row = bytes([SOLID]) * stride
    room_row = bytes([SOLID, OPEN]) * width + bytes([SOLID])
    terrain = bytearray((wall_row + room_row) * height + wall_row)
    GENERATORS[generator](terrain, stride, random)
    if loops:
        open_loops(terrain, stride, random)
    return bytes(terrain)
