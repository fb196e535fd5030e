"""What a move did, as plain data that one animator can show for any puzzle."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell, Grid, Piece


class Travel(NamedTuple):
    piece: Piece
    origin: Cell
    destination: Cell
    is_new: bool = False
    """The piece enters from above the board."""

    @property
    def move_count(self) -> int:
        """How many cells the piece travels."""
        (x0, y0), (x1, y1) = self.origin, self.destination
        return max(abs(x1 - x0), abs(y1 - y0))


class StepEvent:
    """The base of what a step can tell a view besides its changes to the grid."""


class Step(NamedTuple):
    """Changes that happen together."""

    removed: Sequence[tuple[Cell, Piece]] = ()
    placed: Sequence[tuple[Cell, Piece]] = ()
    """Pieces created, or changed in place."""
    travels: Sequence[Travel] = ()
    falls: bool = False
    """The travels are under gravity."""
    events: Sequence[object] = ()
    """A puzzle's own news for its view, such as points scored."""


def apply(grid: Grid, step: Step) -> Grid:
    pieces = dict(grid.pieces)
    for cell, _ in step.removed:
        del pieces[cell]
    for travel in step.travels:
        if not travel.is_new:
            del pieces[travel.origin]
    pieces.update((travel.destination, travel.piece) for travel in step.travels)
    pieces.update(step.placed)
    return grid.with_pieces(pieces)


def between(old: Grid, new: Grid) -> Step:
    """The one step that turns a grid into another, with pieces matched by id."""
    origins, kept = old.cells_by_id(), new.cells_by_id()
    placed, travels = [], []
    for cell, piece in new.pieces.items():
        if origins.get(piece.id, cell) != cell:
            travels.append(Travel(piece, origins[piece.id], cell))
        elif old.pieces.get(cell) != piece:
            placed.append((cell, piece))
    removed = [(cell, piece) for cell, piece in old.pieces.items() if piece.id not in kept]
    return Step(removed, placed, travels)


def fall_in(pieces: Mapping[Cell, Piece], height: int) -> Step:
    """New pieces pour into an empty board, the lowest first."""
    travels = [
        Travel(piece, (x, 2 * (y - height) + 1), (x, y), is_new=True)
        for (x, y), piece in pieces.items()
    ]
    return Step(travels=travels, falls=True)
