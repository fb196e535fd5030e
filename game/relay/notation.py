"""A relay's moves, which are those of all its puzzles in one list."""

from game.core.language import _
from game.core.moves import (
    DIRECTION_BY_NAME,
    DIRECTION_PATTERN,
    RUN,
    check_move_count,
    parse_directions,
    scan_moves,
)
from game.core.notation import CELL_PATTERN, cell_name, parse_cell

CELL_MOVE = f"(?-i:(?![UDLR]))({CELL_PATTERN})(?:{DIRECTION_PATTERN}(?![0-9]))?"
"""A pattern for a cell and any direction, with no space between: `c4 R` is two moves.

A capital that is a direction begins no cell, so `D3` is three moves down and `d3` is a cell.
"""


def parse_moves(text: str) -> list[str]:
    """The single moves in a typed text, each in its printed form. Raises MalformedMove."""
    moves = []
    for found in scan_moves(text, f"{CELL_MOVE}|{RUN}", _("U, D3, c4R or c4")):
        cell, direction = found[1], found[2]
        if cell is None:
            moves += parse_directions(found[0])
        elif direction is None:
            moves.append(cell_name(parse_cell(cell)))
        else:
            moves.append(cell_name(parse_cell(cell)) + DIRECTION_BY_NAME[direction.lower()])
        check_move_count(len(moves))
    return moves
