"""A relay's moves, which are those of all its puzzles in one list."""

from contextlib import suppress

from game.core.errors import IllegalMove, MalformedMove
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
from game.core.rules import AnyRules

CELL_MOVE = f"(?-i:(?![UDLR]))({CELL_PATTERN})(?:{DIRECTION_PATTERN}(?![0-9]))?"
"""A pattern for a cell and any direction, with no space between: `c4 R` is two moves.

A capital that is a direction begins no cell, so `D3` is three moves down and `d3` is a cell.
"""
WORD_MOVE = "(?:take|trade|fly|hammer|magnet|spring|spade)(?:-[a-z0-9]+){1,2}|kite|dice"
"""A pattern for a choice or a tool in Night flight, such as `take-anvil` or `hammer-c4`."""


def parse_moves(text: str) -> list[str]:
    """The single moves in a typed text, each in its printed form. Raises MalformedMove."""
    moves = []
    for found in scan_moves(text, f"({WORD_MOVE})|{CELL_MOVE}|{RUN}", _("U, D3, c4R or c4")):
        words, cell, direction = found[1], found[2], found[3]
        if words:
            moves.append(_printed(words))
        elif cell is None:
            moves += parse_directions(found[0])
        elif direction is None:
            moves.append(cell_name(parse_cell(cell)))
        else:
            moves.append(cell_name(parse_cell(cell)) + DIRECTION_BY_NAME[direction.lower()])
        check_move_count(len(moves))
    return moves


def _printed(words: str) -> str:
    """A choice or a tool in lower case, but for a direction: `Spring-up` is `spring-U`."""
    return "-".join(DIRECTION_BY_NAME.get(word, word) for word in words.lower().split("-"))


def check_is_move_of(rules: AnyRules, move: str) -> None:
    """Raise IllegalMove if a move is another puzzle's, and not one that these rules can read."""
    with suppress(MalformedMove):
        if rules.parse_moves(move) == [move]:
            return
    raise IllegalMove(_("it is no move in {}, which is the board in play").format(rules.mode))
