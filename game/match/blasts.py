"""The blast that each special, and each pairing of two, sets off, and the cells that it reaches."""

from collections import Counter
from collections.abc import Mapping

from game.core.grid import Cell, Piece
from game.match.events import Beam, Blast, Explosion, Lightning
from game.match.piece_types import PieceTable

WHOLE_BOARD = 12
"""The radius of an explosion that reaches every cell of the largest board."""


def row_beam(special: Piece, cell: Cell, pieces: Mapping[Cell, Piece]) -> Blast:
    """A row gem's blast, which clears its row."""
    return Beam(cell, horizontal=True, colour=special.value)


def column_beam(special: Piece, cell: Cell, pieces: Mapping[Cell, Piece]) -> Blast:
    """A column gem's blast, which clears its column."""
    return Beam(cell, horizontal=False, colour=special.value)


def small_explosion(special: Piece, cell: Cell, pieces: Mapping[Cell, Piece]) -> Blast:
    """A bomb's blast, which clears the 3×3 around it."""
    return Explosion(cell, radius=1, colour=special.value)


def lightning_at_commonest_colour(
    special: Piece, cell: Cell, pieces: Mapping[Cell, Piece]
) -> Blast:
    """The blast of a prism that is hit, not swapped. Of equally common colours, the first wins."""
    counts = Counter(piece.value for piece in pieces.values() if piece.value)
    commonest = max(sorted(counts), key=lambda colour: counts[colour], default=0)
    return lightning(cell, commonest, pieces)


def lightning(origin: Cell, colour: int, pieces: Mapping[Cell, Piece]) -> Lightning:
    """A blast that strikes every piece of a colour. Colour 0 is no colour, and strikes nothing."""
    if not colour:
        return Lightning(origin, [], colour)
    targets = sorted(cell for cell, piece in pieces.items() if piece.value == colour)
    return Lightning(origin, targets, colour)


def pairing_blasts(moved: Piece, other: Piece, cell: Cell, table: PieceTable) -> list[Blast]:
    """The blasts of two swapped specials, centred on `cell`. Both are prisms, or neither is.

    A prism with another special changes the board before it strikes, so the cascade does that.
    """
    families = {table[moved.type].family, table[other.type].family}
    if families == {"prism"}:
        return [Explosion(cell, radius=WHOLE_BOARD, colour=moved.value)]
    if families == {"bomb"}:
        return [Explosion(cell, radius=2, colour=moved.value)]
    x, y = cell
    offsets = (-1, 0, 1) if "bomb" in families else (0,)
    rows = [Beam((x, y + offset), horizontal=True, colour=moved.value) for offset in offsets]
    columns = [Beam((x + offset, y), horizontal=False, colour=other.value) for offset in offsets]
    return [*rows, *columns]


def cells_reached(blast: Blast, pieces: Mapping[Cell, Piece]) -> list[Cell]:
    """The cells with a piece that a blast crosses, sorted, whether or not it can hit the piece."""
    x0, y0 = blast.origin
    match blast:
        case Beam():
            if blast.horizontal:
                return sorted(cell for cell in pieces if cell[1] == y0)
            return sorted(cell for cell in pieces if cell[0] == x0)
        case Explosion(radius=radius):
            return sorted((x, y) for x, y in pieces if max(abs(x - x0), abs(y - y0)) <= radius)
        case Lightning(targets=targets):
            return list(targets)
