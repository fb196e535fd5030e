"""What each special, and each pairing of two, sets off."""

from collections import Counter

from game.core.grid import Cell, Piece
from game.match.events import Beam, Blast, Explosion, Lightning
from game.match.pieces import BOMB, LINES, PRISM, ROW, Pieces

WHOLE_BOARD = 12


def blast_of(special: Piece, cell: Cell, pieces: Pieces) -> Blast:
    """A special that is matched, or reached by another's blast."""
    if special.type in LINES:
        return Beam(cell, special.type == ROW, special.value)
    if special.type == BOMB:
        return Explosion(cell, 1, special.value)
    counts = Counter(piece.value for piece in pieces.values() if piece.value)
    return lightning(cell, max(sorted(counts), key=counts.__getitem__, default=0), pieces)


def lightning(origin: Cell, colour: int, pieces: Pieces) -> Lightning:
    targets = sorted(cell for cell, piece in pieces.items() if colour and piece.value == colour)
    return Lightning(origin, targets, colour)


def pairing_blasts(first: Piece, second: Piece, cell: Cell) -> list[Blast]:
    """Two specials swapped. A prism with a line gem or a bomb is the cascade's own business."""
    (x, y), colour = cell, first.value
    if first.type == second.type == PRISM:
        return [Explosion(cell, WHOLE_BOARD, colour)]
    if first.type == second.type == BOMB:
        return [Explosion(cell, 2, colour)]
    spread = (-1, 0, 1) if BOMB in (first.type, second.type) else (0,)
    rows = [Beam((x, y + offset), True, colour) for offset in spread]
    return [*rows, *(Beam((x + offset, y), False, second.value) for offset in spread)]


def cells_reached(blast: Blast, pieces: Pieces) -> list[Cell]:
    x, y = blast.origin
    match blast:
        case Beam(horizontal=horizontal):
            return sorted(c for c in pieces if (c[1] == y if horizontal else c[0] == x))
        case Explosion(radius=radius):
            return sorted(c for c in pieces if max(abs(c[0] - x), abs(c[1] - y)) <= radius)
        case Lightning(targets=targets):
            return list(targets)
