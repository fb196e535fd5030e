"""Making a board from a scramble in moves, such as `R2 D L U`."""

from game.core.errors import BadInput, IllegalMove
from game.core.grid import OPPOSITE, Size
from game.core.language import _
from game.core.moves import parse_directions
from game.slide.notation import advice_on_gap_moves
from game.slide.tiles import Tiles, after_move, solved_tiles


def parse_scramble(text: str, size: Size) -> Tiles:
    """The board that typed moves make from the finished one, or failing that, the one they solve.

    Raises MalformedMove if the text is not moves, and BadInput if they make no unsolved board.
    """
    moves = parse_directions(text)
    tiles = _board_made_or_solved_by(moves, size)
    if tiles is None:
        fault = _("those moves run off a {}×{} board").format(*size)
        opposites = [OPPOSITE[move] for move in moves]
        if _board_made_or_solved_by(opposites, size) is not None:
            raise BadInput(f"{fault}; {advice_on_gap_moves(opposites)}")
        raise BadInput(fault)
    if tiles == solved_tiles(len(tiles)):
        raise BadInput(_("those moves leave the board solved"))
    return tiles


def _board_made_or_solved_by(moves: list[str], size: Size) -> Tiles | None:
    """The board that the moves make, or else the one that they solve. None if they run off it."""
    backwards = [OPPOSITE[move] for move in reversed(moves)]
    return _board_made_by(moves, size) or _board_made_by(backwards, size)


def _board_made_by(moves: list[str], size: Size) -> Tiles | None:
    """The finished board after these moves, or None if one of them is illegal."""
    width, height = size
    tiles = solved_tiles(width * height)
    try:
        for move in moves:
            tiles = after_move(tiles, width, move)
    except IllegalMove:
        return None
    return tiles
