"""Solving as a person does, a tile at a time. It is quick and always ends, but takes many moves."""

from heapq import heappop, heappush
from itertools import count

from game.slide.solver.board import TRANSPOSED_MOVES, Board, Work, move_sources

MOVES_PER_CELL = 5
"""The moves that push a tile one cell in a straight line, since the gap first goes round it."""
GREED = 2
"""How much more the search counts the moves still to go than those made, so that it ends soon."""
POSITIONS_PER_SLICE = 64
"""The positions that the search visits between yields."""


def solve_by_rows(board: Board) -> Work[str]:
    """Search for moves that solve the board: its top row (or left column), and then the rest."""
    if board.width > board.height:
        moves = yield from solve_by_rows(board.transposed())
        return moves.translate(TRANSPOSED_MOVES)
    if board.height == 2:  # only a 2x2 is left
        return (yield from _bring_home(board, range(3)))
    moves = yield from place_top_row(board)
    rest = yield from solve_by_rows(board.after(moves).without_top_row())
    return moves + rest


def place_top_row(board: Board) -> Work[str]:
    """Search for moves that bring the top row's tiles home, from the left."""
    moves = ""
    for tile in range(board.width):
        # The last tile cannot enter its corner unless its neighbour makes way.
        first = tile - 1 if tile == board.width - 1 else tile
        moves += yield from _bring_home(board.after(moves), range(first, tile + 1))
    return moves


def _bring_home(board: Board, tiles: range) -> Work[str]:
    """Search for moves that bring these tiles home, and leave all earlier tiles where they are.

    The search is best first, over the cells of the gap and of these tiles.
    """
    sources = move_sources(board.width, board.height)
    homes = tuple(tiles)
    start = board.gap, tuple(map(board.tiles.index, tiles))
    queue = [(0, "", start)]
    seen = {start}
    for visited in count():
        if visited % POSITIONS_PER_SLICE == 0:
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
                heappush(queue, (len(moves) + GREED * to_go, moves + move, (source, moved)))
    return moves
