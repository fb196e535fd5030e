"""What two specials do when they are swapped with each other, or a prism with a gem."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.grid import Cell, Piece
from game.match.blasts import WHOLE_BOARD, flight_to_the_goal
from game.match.board import Board
from game.match.events import Blast, Explosion, Flight

SWARM = 3
"""How many dragonflies fly from a pair of them."""


def pairing_waves(moved: Piece, other: Piece, cell: Cell, board: Board) -> list[Sequence[Blast]]:
    """The waves of blasts of two specials that meet in a cell. Both are prisms, or neither is.

    A prism with another special changes the board before it strikes, so the cascade does that.
    """
    families = {board.table[moved.type].family, board.table[other.type].family}
    if families == {"prism"}:
        return [[Explosion(cell, radius=WHOLE_BOARD, colour=moved.value)]]
    if families == {"dragonfly"}:
        return [_swarm(moved, cell, board)]
    if "dragonfly" in families:
        load = other if board.table[moved.type].family == "dragonfly" else moved
        flight = replace(flight_to_the_goal(load, cell, board, ()), load=load)
        return [[flight], [_own_blast(load, flight.target, board)]]
    if families == {"bomb"}:
        explosion = _own_blast(moved, cell, board)
        assert isinstance(explosion, Explosion)
        return [[replace(explosion, radius=explosion.radius + 1)]]
    return [_cross(moved, other, cell, board, reach=1 if "bomb" in families else 0)]


def _own_blast(special: Piece, cell: Cell, board: Board) -> Blast:
    """The blast that a special would set off by itself in a cell."""
    make_blast = board.table[special.type].blast
    assert make_blast
    return make_blast(special, cell, board, ())


def _swarm(dragonfly: Piece, cell: Cell, board: Board) -> list[Flight]:
    """The flights of several dragonflies from one cell, each to a target of its own."""
    flights: list[Flight] = []
    for _dragonfly in range(SWARM):
        targets = [flight.target for flight in flights]
        flights.append(flight_to_the_goal(dragonfly, cell, board, targets))
    return flights


def _cross(moved: Piece, other: Piece, cell: Cell, board: Board, reach: int) -> list[Blast]:
    """Blasts along a cell's row and its column, and along those within `reach` of them."""
    row, column = board.table.names_in_family("line")
    x, y = cell
    offsets = range(-reach, reach + 1)
    lines = [(moved._replace(type=row), (x, y + offset)) for offset in offsets]
    lines += [(other._replace(type=column), (x + offset, y)) for offset in offsets]
    grid = board.level.grid
    return [_own_blast(line, origin, board) for line, origin in lines if grid.contains(origin)]
