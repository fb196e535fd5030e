"""What a move would hit, for a window to show before it is made."""

from game.core.grid import Cell
from game.match.blasts import cells_reached
from game.match.board import Board
from game.match.bot import foresee
from game.match.events import Cleared, Survived
from game.match.hiding import with_picture_guessed
from game.match.level import Level
from game.match.state import MatchState
from game.match.swaps import Swap


def cells_hit_by(level: Level, state: MatchState, move: Swap) -> set[Cell]:
    """Where each piece now is that a legal move's cascade hits, whatever the refills are."""
    ids: set[int] = set()
    for step in foresee(with_picture_guessed(level, state), state, move).steps:
        for event in step.events:
            if isinstance(event, Cleared):
                ids.update(piece.id for _cell, piece in step.removed)
            elif isinstance(event, Survived):
                ids.add(event.piece.id)
    return {cell for cell, piece in state.grid.pieces.items() if piece.id in ids}


def cells_in_reach(level: Level, state: MatchState, cell: Cell) -> list[Cell]:
    """The open cells that a rocket or a bomb would cross if it were pressed. No other has any."""
    piece = state.grid.pieces.get(cell)
    if piece is None or not level.table.specials_go_off_alone:
        return []
    entry = level.table[piece.type]
    if entry.blast is None or entry.family not in ("line", "bomb"):
        return []
    blast = entry.blast(piece, cell, Board(level, state), ())
    return [cell for cell in cells_reached(blast, state.grid) if state.grid.is_open(cell)]
