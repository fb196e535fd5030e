"""Which cell the goals need hit the most. A dragonfly flies to it, so this is part of the rules."""

from collections.abc import Collection
from enum import IntEnum, auto

from game.core.grid import Cell
from game.match.board import Board
from game.match.course import cells_above, course_of
from game.match.events import Flight
from game.match.piece_types import PieceType


class Need(IntEnum):
    """How much a hit on a cell would help, from the least to the most."""

    NONE = 0
    GEM = auto()
    OBSTACLE = auto()
    COLOUR = auto()
    """A gem of a colour that is being collected."""
    IN_THE_WAY = auto()
    """A piece that is between another and its exit."""
    GOAL = auto()


def most_needed_cell(board: Board, hit: Collection[Cell]) -> Cell | None:
    """The cell in the greatest need, of those that are not yet hit. None if nothing can be hit.

    Of equals it is the one farthest from the board's middle, where matches are the hardest to make.
    """
    unmet = [goal for goal in board.level.goals if not goal.is_met(board.tally)]
    counted = {goal.key for goal in unmet if not goal.type.remaining}
    remaining = {
        cell for goal in unmet if goal.type.remaining for cell in goal.type.remaining(board)
    }
    in_the_way = _cells_in_the_way(board)
    grid = board.level.grid

    def urgency(cell: Cell) -> tuple[Need, int, Cell]:
        need = _need_of(board, cell, counted)
        if need and cell in remaining:
            need = Need.GOAL
        elif need and cell in in_the_way:
            need = max(need, Need.IN_THE_WAY)
        x, y = cell
        return need, abs(2 * x + 1 - grid.width) + abs(2 * y + 1 - grid.height), cell

    cells = [cell for cell in board.pieces.keys() | board.cover if cell not in hit]
    need, _distance, cell = max(map(urgency, cells), default=(Need.NONE, 0, None))
    return cell if need else None


def _need_of(board: Board, cell: Cell, counted: Collection[str | int]) -> Need:
    """The need of a cell for what it holds, given the keys of the unmet goals that count hits."""
    table = board.table
    if table.cover and cell in board.cover:
        return Need.GOAL if table.cover.counts_toward.name in counted else Need.OBSTACLE
    piece = board.pieces[cell]
    entry = table[piece.type]
    if entry.family or not _can_land_on(entry, cell):
        return Need.NONE
    goal_types = [stage.counts_toward for stage in table.stages(piece.type)]
    if floor := board.floor.get(cell):
        goal_types.append(table.floors[floor.type].counts_toward)
    if any(goal_type and goal_type.name in counted for goal_type in goal_types):
        return Need.GOAL
    if piece.value in counted:
        return Need.COLOUR
    if entry.is_lasting:
        return Need.NONE
    return Need.OBSTACLE if entry.swap_refusal else Need.GEM


def _can_land_on(entry: PieceType, cell: Cell) -> bool:
    """Whether a dragonfly that flew to a piece of this type would hit it."""
    if not entry.hit_by_blasts:
        return False
    return entry.only_hit_by is None or entry.only_hit_by(Flight(cell, cell), cell)


def _cells_in_the_way(board: Board) -> set[Cell]:
    """The next cell on the way of each piece that is to leave the board."""
    cells = set()
    for cell in board.cells_of(*board.table.exiting, *board.table.rising):
        cells.update(way_out(board, cell)[:1])
    return cells


def way_out(board: Board, cell: Cell) -> list[Cell]:
    """The cells between the piece in a cell and where it leaves the board, nearest first."""
    if board.pieces[cell].type in board.table.rising:
        return cells_above(board.level.grid, cell)
    return course_of(board.level, board.gravity).cells_beyond(cell)
