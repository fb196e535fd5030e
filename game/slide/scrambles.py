"""A board from a scramble in moves, such as `R2 D L U`."""

from contextlib import suppress
from functools import reduce

from game.core.errors import BadInput, IllegalMove
from game.core.grid import OPPOSITE, Size
from game.core.language import _
from game.core.moves import parse_directions
from game.slide.tiles import Tiles, goal, moved


def scrambled(text: str, size: Size) -> Tiles:
    """The moves are made from the finished board. If they cannot be, they are what solves it."""
    moves, finished = parse_directions(text), goal(size[0] * size[1])
    for reading in moves, [OPPOSITE[move] for move in reversed(moves)]:
        with suppress(IllegalMove):
            tiles = reduce(lambda board, move: moved(board, size[0], move), reading, finished)
            if tiles == finished:
                raise BadInput(_("those moves leave the board solved"))
            return tiles
    raise BadInput(_("those moves run off a {}×{} board").format(*size))
