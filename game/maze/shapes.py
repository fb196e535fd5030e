"""The outlines that a maze can take, and the rooms that lie inside them.

They are frozen with `maze2`, so all is worked out in whole numbers, which no machine rounds.
"""

from itertools import pairwise

from game.core.grid import Cell

SPAN = 100
"""The maze's width, and its height, in the units of OUTLINES."""
OUTLINES = {
    "heart": "50,22 60,4 76,-2 92,4 101,20 101,42 88,66 50,106 12,66 -1,42 -1,20 8,4 24,-2 40,4",
    "star": "50,-10 68,26 106,32 80,60 90,104 50,84 10,104 20,60 -6,32 32,26",
    "fish": "-4,50 10,18 34,-2 56,4 74,34 101,2 101,98 74,66 56,96 34,102 10,82",
    "cat": "2,-12 34,24 66,24 98,-12 98,36 101,62 92,86 70,101 30,101 8,86 -1,62 2,36",
    "tree": "50,-12 84,36 72,36 108,82 66,82 66,101 34,101 34,82 -8,82 28,36 16,36",
    "round": "34,-1 66,-1 88,12 101,34 101,66 88,88 66,101 34,101 12,88 -1,66 -1,34 12,12",
}
"""Each shape's corners, in hundredths of the maze's width and height."""


def rooms_in_shape(shape: str | None, width: int, height: int) -> list[Cell]:
    """The column and row of each room whose middle lies inside the shape, row by row.

    With no shape, that is every room of the `width` by `height` maze.
    """
    if not shape:
        return [(column, row) for row in range(height) for column in range(width)]
    # Both axes are scaled so that a room is 2 * SPAN across, and its middle is a whole number.
    room_side = 2 * SPAN
    pairs = (corner.split(",") for corner in OUTLINES[shape].split())
    corners = [(int(x) * 2 * width, int(y) * 2 * height) for x, y in pairs]
    inside = []
    for row in range(height):
        crossings = _crossings_at(row * room_side + SPAN, corners)
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            first = (left - SPAN + room_side - 1) // room_side  # rounded up
            last = (right - SPAN) // room_side
            inside += [(column, row) for column in range(max(0, first), min(last + 1, width))]
    # A thin point of the shape may have come loose from the rest.
    return _rooms_connected_to((width // 2, height // 2), inside)


def _crossings_at(y: int, corners: list[Cell]) -> list[int]:
    """Each x, from the left, at which the polygon's edges cross the level line at `y`."""
    return sorted(
        x0 + (x1 - x0) * (y - y0) // (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
        if (y0 <= y) != (y1 <= y)
    )


def _rooms_connected_to(middle: Cell, rooms: list[Cell]) -> list[Cell]:
    """Those of the rooms that a chain of neighbours joins to `middle`, in order and once each."""
    unreached = set(rooms) - {middle}
    queue = [middle]
    for x, y in queue:
        for room in (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y):
            if room in unreached:
                unreached.remove(room)
                queue.append(room)
    return [room for room in dict.fromkeys(rooms) if room not in unreached]
