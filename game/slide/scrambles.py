"""A board from a scramble in moves, such as `R2 D L U`."""

from contextlib import suppress

from game.core.errors import BadInput, IllegalMove
from game.core.grid import OPPOSITE, Size
from game.core.language import _
from game.core.moves import parse_directions
from game.slide.notation import advice_on_gap_moves
from game.slide.tiles import Tiles, goal, moved


def scrambled(text: str, size: Size) -> Tiles:
    """The moves are made from the finished board. If they cannot be, they are what solves it."""
    moves = parse_directions(text)
    tiles = _board_from(moves, size)
    if tiles is None:
        fault = _("those moves run off a {}×{} board").format(*size)
        opposites = [OPPOSITE[move] for move in moves]
        if _board_from(opposites, size) is not None:
            raise BadInput(f"{fault}; {advice_on_gap_moves(opposites)}")
        raise BadInput(fault)
    if tiles == goal(len(tiles)):
        raise BadInput(_("those moves leave the board solved"))
    return tiles


def _board_from(moves: list[str], size: Size) -> Tiles | None:
    """The board that the moves make, or else the one that they solve. None if they run off it."""
    for reading in moves, [OPPOSITE[move] for move in reversed(moves)]:
        with suppress(IllegalMove):
            tiles = goal(size[0] * size[1])
            for move in reading:
                tiles = moved(tiles, size[0], move)
            return tiles
    return None
