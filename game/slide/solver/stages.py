"""A near-shortest solution at any size: a beam for each outer line, then one for the rest."""

from game.slide.solver.beam import beam
from game.slide.solver.board import TRANSPOSED_MOVES, Board, Work
from game.slide.solver.rows import place_top_row, solve_by_rows

NEAR = 110
"""The Manhattan distance up to which one beam for the whole board beats taking off a line."""


def solve_in_stages(board: Board, breadth: int, seed: int) -> Work[str]:
    """Each seed tries a slightly different way."""
    if board.manhattan() <= NEAR:
        moves = yield from beam(board, len(board.tiles) - 1, breadth, seed)
        if board.after(moves).manhattan() == 0:  # else its dead end is a worse start than this
            return moves
    if len(board.tiles) == 4:
        return (yield from solve_by_rows(board))
    if board.width > board.height or (board.width == board.height and seed % 2):
        moves = yield from _from_the_top(board.transposed(), breadth, seed)
        return moves.translate(TRANSPOSED_MOVES)
    return (yield from _from_the_top(board, breadth, seed))


def _from_the_top(board: Board, breadth: int, seed: int) -> Work[str]:
    moves = yield from beam(board, board.width, breadth, seed)
    moves += yield from place_top_row(board.after(moves))  # whatever the beam left undone
    return moves + (yield from solve_in_stages(board.after(moves).without_top_row(), breadth, seed))
