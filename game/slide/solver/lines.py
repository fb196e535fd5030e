"""A near-shortest solution at any size: a beam for each outer line, then one for the rest."""

from game.slide.solver.beam import beam_search
from game.slide.solver.board import TRANSPOSED_MOVES, Board, Work
from game.slide.solver.rows import place_top_row, solve_by_rows

NEAR = 110
"""The Manhattan distance up to which one beam for the whole board beats taking off a line."""


def solve_line_by_line(board: Board, breadth: int, seed: int) -> Work[str]:
    """Search for a short solution, with beams of this breadth. Each seed may find another.

    The top row or the left column is solved and taken off, until one beam can solve the rest.
    """
    if board.manhattan() <= NEAR:
        moves = yield from beam_search(board, len(board.tiles) - 1, breadth, seed)
        if board.after(moves).manhattan() == 0:
            return moves
        # The beam gave up. Its moves are dropped, since its dead end is a worse start than this.
    if len(board.tiles) == 4:
        return (yield from solve_by_rows(board))
    is_square = board.width == board.height
    if board.width > board.height or (is_square and seed % 2 == 1):
        moves = yield from _solve_top_row_first(board.transposed(), breadth, seed)
        return moves.translate(TRANSPOSED_MOVES)
    return (yield from _solve_top_row_first(board, breadth, seed))


def _solve_top_row_first(board: Board, breadth: int, seed: int) -> Work[str]:
    """Search for a whole solution that starts with a beam for the top row."""
    moves = yield from beam_search(board, board.width, breadth, seed)
    moves += yield from place_top_row(board.after(moves))  # whatever the beam left undone
    rest = yield from solve_line_by_line(board.after(moves).without_top_row(), breadth, seed)
    return moves + rest
