"""The sliding puzzle by brute force, sharing no code with the game."""

from functools import cache


@cache
def distances(width, height):
    """A dict from every solvable board to the fewest moves that solve it."""
    goal = (*range(1, width * height), 0)
    found = {goal: 0}
    queue = [goal]
    for board in queue:
        gap = board.index(0)
        y, x = divmod(gap, width)
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < width and 0 <= ny < height:
                tiles = list(board)
                tiles[gap], tiles[ny * width + nx] = tiles[ny * width + nx], 0
                if (after := tuple(tiles)) not in found:
                    found[after] = found[board] + 1
                    queue.append(after)
    return found
