"""Which moves are allowed: swaps that make a match, and those that set a special off."""

from collections.abc import Iterator, Mapping

from game.core.errors import IllegalMove
from game.core.grid import Cell, Grid, Piece
from game.core.language import _
from game.match.board import pieces_in_play
from game.match.piece_types import PieceTable
from game.match.runs import Colours, colours_of, in_match

Swap = tuple[Cell, Cell]
"""The cell that a move begins at, and the one that it goes to. A press has the same cell twice."""


def is_pairing(first: Piece, second: Piece, table: PieceTable) -> bool:
    """Whether two pieces go off together when swapped: two specials, or a prism and a gem."""
    if first.type in table.specials:
        if second.type in table.specials:
            return True
        return table[first.type].family == "prism" and second.type in table.gems
    if second.type in table.specials:
        return table[second.type].family == "prism" and first.type in table.gems
    return False


def check_swap(grid: Grid, origin: Cell, target: Cell, table: PieceTable) -> None:
    """Raise IllegalMove, with the reason, unless the move between the two cells can be made."""
    for cell in origin, target:
        if not grid.contains(cell):
            raise IllegalMove(_("it is off the board"))
        if not grid.is_open(cell):
            raise IllegalMove(_("it reaches a hole"))
        if table.cover and cell in grid.cover:
            raise IllegalMove(_(table.cover.swap_refusal))
        if cell not in grid.pieces:
            raise IllegalMove(_("it reaches an empty cell"))
        if refusal := table[grid.pieces[cell].type].swap_refusal:
            raise IllegalMove(_(refusal))
    pieces = pieces_in_play(grid.pieces, grid.cover)
    if origin == target:
        if not _can_press(pieces[origin], table):
            raise IllegalMove(_("only a special goes off alone"))
    elif not _can_swap(pieces, colours_of(pieces), origin, target, table):
        raise IllegalMove(_("the swap matches nothing"))


def legal_moves(grid: Grid, table: PieceTable) -> list[Swap]:
    """Each legal move once, in reading order. A swap is from its left or upper cell."""
    return list(_moves_among(pieces_in_play(grid.pieces, grid.cover), table))


def has_move(pieces: Mapping[Cell, Piece], table: PieceTable) -> bool:
    """Whether any move is legal among these pieces."""
    return next(_moves_among(pieces, table), None) is not None


def _moves_among(pieces: Mapping[Cell, Piece], table: PieceTable) -> Iterator[Swap]:
    colours = colours_of(pieces)
    for cell in sorted(pieces, key=lambda cell: (cell[1], cell[0])):
        if _can_press(pieces[cell], table):
            yield cell, cell
        x, y = cell
        for neighbour in (x + 1, y), (x, y + 1):
            if _can_swap(pieces, colours, cell, neighbour, table):
                yield cell, neighbour


def _can_press(piece: Piece, table: PieceTable) -> bool:
    return table.specials_go_off_alone and piece.type in table.specials


def _can_swap(
    pieces: Mapping[Cell, Piece], colours: Colours, origin: Cell, target: Cell, table: PieceTable
) -> bool:
    """Whether swapping two cells is legal.

    `colours` is `colours_of(pieces)`. The swap is tried in it and then undone, to save a copy.
    """
    first, second = pieces.get(origin), pieces.get(target)
    if first is None or second is None:
        return False
    if first.type not in table.swappable or second.type not in table.swappable:
        return False
    has_special = first.type in table.specials or second.type in table.specials
    if has_special and (table.specials_go_off_alone or is_pairing(first, second, table)):
        return True
    squares = table.squares_match
    colours[origin], colours[target] = second.value, first.value
    makes_match = in_match(colours, origin, squares) or in_match(colours, target, squares)
    colours[origin], colours[target] = first.value, second.value
    return makes_match
