"""What a move did, as plain data that one animator can show for any puzzle."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell, Floor, Grid, Piece


class Travel(NamedTuple):
    """One piece's journey from cell to cell in a step."""

    piece: Piece
    origin: Cell
    destination: Cell
    is_new: bool = False
    """Whether the piece enters from outside the board, so that its origin is no real cell."""
    route: Sequence[Cell] = ()
    """Each cell from the origin to the destination, if the way is no straight line.

    A cell comes again for each beat that the piece waits in it. Between two cells that do not
    touch, as through a portal, the piece leaps.
    """

    @property
    def move_count(self) -> int:
        """How many cells the piece travels."""
        if self.route:
            return len(self.route) - 1
        (x0, y0), (x1, y1) = self.origin, self.destination
        return max(abs(x1 - x0), abs(y1 - y0))


class FloorChange(NamedTuple):
    """One cell's floor before and after a step. None is a bare floor."""

    cell: Cell
    before: Floor | None
    after: Floor | None


class StepEvent:
    """What a step tells its view besides the changes to the grid, such as points scored.

    Each puzzle derives its own events from this class, as frozen dataclasses.
    """


class Step(NamedTuple):
    """Changes to the grid that happen together."""

    removed: Sequence[tuple[Cell, Piece]] = ()
    placed: Sequence[tuple[Cell, Piece]] = ()
    """Pieces that are created, or changed in place."""
    travels: Sequence[Travel] = ()
    falls: bool = False
    """Whether the travels are under gravity."""
    events: Sequence[StepEvent] = ()
    floor_changes: Sequence[FloorChange] = ()
    cover: frozenset[Cell] | None = None
    """The grid's cover after the step, or None if it stays as it was."""
    new_board: Grid | None = None
    """An empty board that takes the grid's place, as when a relay passes to its next leg."""


def apply(grid: Grid, step: Step) -> Grid:
    """The grid as it is after the step."""
    grid = step.new_board or grid
    pieces = dict(grid.pieces)
    for cell, _ in step.removed:
        del pieces[cell]
    for travel in step.travels:
        if not travel.is_new:
            del pieces[travel.origin]
    pieces.update((travel.destination, travel.piece) for travel in step.travels)
    pieces.update(step.placed)
    if step.floor_changes:
        grid = grid._replace(floor=changed_floor(grid.floor, step.floor_changes))
    if step.cover is not None:
        grid = grid._replace(cover=step.cover)
    return grid.with_pieces(pieces)


def changed_floor(floor: Mapping[Cell, Floor], changes: Iterable[FloorChange]) -> dict[Cell, Floor]:
    """A copy of a grid's floor with the changes made."""
    changed = dict(floor)
    for change in changes:
        if change.after is None:
            changed.pop(change.cell, None)
        else:
            changed[change.cell] = change.after
    return changed


def between(old: Grid, new: Grid) -> Step:
    """The one step that turns a grid into another, with pieces matched by id."""
    if (old.width, old.height, old.terrain) != (new.width, new.height, new.terrain):
        return Step(placed=list(new.pieces.items()), new_board=new.with_pieces({}))
    origins = old.cells_by_id()
    placed = []
    travels = []
    for cell, piece in new.pieces.items():
        if origins.get(piece.id, cell) != cell:
            travels.append(Travel(piece, origins[piece.id], cell))
        elif old.pieces.get(cell) != piece:
            placed.append((cell, piece))
    kept = new.cells_by_id()
    removed = [(cell, piece) for cell, piece in old.pieces.items() if piece.id not in kept]
    floor_changes = floor_differences(old.floor, new.floor)
    cover = None if new.cover == old.cover else new.cover
    return Step(removed, placed, travels, floor_changes=floor_changes, cover=cover)


def floor_differences(
    old: Mapping[Cell, Floor], new: Mapping[Cell, Floor]
) -> tuple[FloorChange, ...]:
    """The changes that turn one grid's floor into another's."""
    return tuple(
        FloorChange(cell, old.get(cell), new.get(cell))
        for cell in {**old, **new}
        if old.get(cell) != new.get(cell)
    )


def fall_in(pieces: Mapping[Cell, Piece], height: int) -> Step:
    """The step in which new pieces pour into an empty board of that height, the lowest first."""
    travels = [
        Travel(piece, (x, 2 * (y - height) + 1), (x, y), is_new=True)
        for (x, y), piece in pieces.items()
    ]
    return Step(travels=travels, falls=True)
