"""Which swaps are allowed: those that make a run, and pairings."""

from collections.abc import Iterator, Mapping

from game.core.errors import IllegalMove
from game.core.grid import Cell, Grid, Piece
from game.core.language import _
from game.match.piece_types import PieceTable
from game.match.runs import Colours, colours_of, in_run

Swap = tuple[Cell, Cell]


def is_pairing(first: Piece, second: Piece, table: PieceTable) -> bool:
    """Whether two pieces go off when swapped, with no run: two specials, or a prism and a gem."""
    if first.type in table.specials:
        if second.type in table.specials:
            return True
        return table[first.type].family == "prism" and second.type in table.gems
    if second.type in table.specials:
        return table[second.type].family == "prism" and first.type in table.gems
    return False


def check_swap(grid: Grid, origin: Cell, target: Cell, table: PieceTable) -> None:
    """Raise IllegalMove, with the reason, unless the two neighbouring cells can be swapped."""
    for cell in origin, target:
        if not grid.contains(cell):
            raise IllegalMove(_("it is off the board"))
        if cell not in grid.pieces:
            raise IllegalMove(_("it reaches a hole"))
        if refusal := table[grid.pieces[cell].type].swap_refusal:
            raise IllegalMove(_(refusal))
    if not _can_swap(grid.pieces, colours_of(grid.pieces), origin, target, table):
        raise IllegalMove(_("the swap matches nothing"))


def legal_swaps(pieces: Mapping[Cell, Piece], table: PieceTable) -> Iterator[Swap]:
    """Each legal swap once, in reading order, from its left or upper cell."""
    colours = colours_of(pieces)
    for x, y in sorted(pieces, key=lambda cell: (cell[1], cell[0])):
        for neighbour in (x + 1, y), (x, y + 1):
            if _can_swap(pieces, colours, (x, y), neighbour, table):
                yield (x, y), neighbour


def has_move(pieces: Mapping[Cell, Piece], table: PieceTable) -> bool:
    """Whether any swap is legal."""
    return next(legal_swaps(pieces, table), None) is not None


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
    if is_pairing(first, second, table):
        return True
    colours[origin], colours[target] = second.value, first.value
    makes_run = in_run(colours, origin) or in_run(colours, target)
    colours[origin], colours[target] = first.value, second.value
    return makes_run
