"""Solving as a person does, a tile at a time. It is quick and always ends, but takes many moves."""

from heapq import heappop, heappush
from itertools import count

from game.slide.solver.board import TRANSPOSED_MOVES, Board, Work, move_sources

MOVES_PER_CELL = 5
"""To push a tile on in a straight line, the gap first goes round it."""


def solve_by_rows(board: Board) -> Work[str]:
    if board.width > board.height:
        return (yield from solve_by_rows(board.transposed())).translate(TRANSPOSED_MOVES)
    if board.height == 2:
        return (yield from _bring_home(board, range(3)))
    moves = yield from place_top_row(board)
    return moves + (yield from solve_by_rows(board.after(moves).without_top_row()))


def place_top_row(board: Board) -> Work[str]:
    moves = ""
    for tile in range(board.width):
        # The last tile cannot enter its corner unless its neighbour makes way.
        first = tile - 1 if tile == board.width - 1 else tile
        moves += yield from _bring_home(board.after(moves), range(first, tile + 1))
    return moves


def _bring_home(board: Board, tiles: range) -> Work[str]:
    """Best-first search over the cells of the gap and these tiles. Earlier tiles stay put."""
    sources, homes = move_sources(board.width, board.height), tuple(tiles)
    start = board.gap, tuple(map(board.tiles.index, tiles))
    queue, seen = [(0, "", start)], {start}
    for step in count():
        if step % 64 == 0:
            yield None
        _, moves, (gap, cells) = heappop(queue)
        if cells == homes:
            break
        for move, source in sources[gap].items():
            moved = tuple(gap if cell == source else cell for cell in cells)
            if source >= tiles.start and (source, moved) not in seen:
                seen.add((source, moved))
                to_go = MOVES_PER_CELL * sum(map(board.distance, moved, homes))
                to_go += board.distance(source, moved[-1])
                heappush(queue, (len(moves) + 2 * to_go, moves + move, (source, moved)))
    return moves
