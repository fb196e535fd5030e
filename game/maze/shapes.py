"""The outlines that a maze can take. They are frozen with `maze2`, so all is in whole numbers."""

from itertools import pairwise

from game.core.grid import Cell

SPAN = 100
OUTLINES = {
    "heart": "50,22 60,4 76,-2 92,4 101,20 101,42 88,66 50,106 12,66 -1,42 -1,20 8,4 24,-2 40,4",
    "star": "50,-10 68,26 106,32 80,60 90,104 50,84 10,104 20,60 -6,32 32,26",
    "fish": "-4,50 10,18 34,-2 56,4 74,34 101,2 101,98 74,66 56,96 34,102 10,82",
    "cat": "2,-12 34,24 66,24 98,-12 98,36 101,62 92,86 70,101 30,101 8,86 -1,62 2,36",
    "tree": "50,-12 84,36 72,36 108,82 66,82 66,101 34,101 34,82 -8,82 28,36 16,36",
    "round": "34,-1 66,-1 88,12 101,34 101,66 88,88 66,101 34,101 12,88 -1,66 -1,34 12,12",
}
"""Corners, in hundredths of the maze's width and height."""


def rooms_in(shape: str | None, width: int, height: int) -> list[Cell]:
    """The rooms whose middles lie inside it, row by row, as a column and a row."""
    if not shape:
        return [(x, y) for y in range(height) for x in range(width)]
    # Both axes are scaled so that the middle of every room is a whole number.
    pairs = (corner.split(",") for corner in OUTLINES[shape].split())
    corners = [(int(x) * 2 * width, int(y) * 2 * height) for x, y in pairs]
    inside = []
    for row in range(height):
        y = (2 * row + 1) * SPAN
        crossings = sorted(
            x0 + (x1 - x0) * (y - y0) // (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
            if (y0 <= y) != (y1 <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            first, last = -((SPAN - left) // (2 * SPAN)), (right - SPAN) // (2 * SPAN)
            inside += [(x, row) for x in range(max(0, first), min(last + 1, width))]
    return _joined_to((width // 2, height // 2), inside)


def _joined_to(middle: Cell, rooms: list[Cell]) -> list[Cell]:
    """A thin point may have come loose."""
    loose, queue = set(rooms) - {middle}, [middle]
    for x, y in queue:
        for room in (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y):
            if room in loose:
                loose.remove(room)
                queue.append(room)
    return [room for room in dict.fromkeys(rooms) if room not in loose]
