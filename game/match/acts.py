"""What the things of `match2` do by themselves: how each aims, and what it then does.

An act's aim is chosen a move or more beforehand. By its turn the board has changed, so it strikes
only those of its cells that it still can.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.match.board import Board
from game.match.piece_types import GEM

CRAB_HEADINGS = {"crab_left": "L", "crab_right": "R"}
CURRENT_HEADINGS = {"current_left": "L", "current_right": "R"}
IVY = "ivy"
FEWEST_GEMS = 16
"""Nothing aims at a gem while no more than this many are in play, so a board is never choked."""
MOST_CLOUDS = 12


# Aiming


def aim_at_gems(board: Board, count: int) -> list[Cell]:
    """Any gems in play, up to `count` of them."""
    return _some_gems(board, board.pieces, count)


def aim_beside(board: Board, type_name: str, count: int) -> list[Cell]:
    """Gems beside pieces of a type, up to `count` of them."""
    return _some_gems(board, _cells_beside(board.cells_of(type_name)), count)


def aim_around(board: Board, type_name: str, count: int) -> list[Cell]:
    """One gem beside a boss, where it will shield it, and the rest of `count` anywhere."""
    near = aim_beside(board, type_name, 1)
    others = [cell for cell in board.pieces if cell not in near]
    return near + _some_gems(board, others, count - len(near))


def aim_dive(board: Board, type_name: str) -> list[Cell]:
    """A square of gems that does not touch the boss, for it to come up in."""
    boss = board.cells_of(type_name)
    if not boss:
        return []
    gems = set(_gems_in_play(board)) - _cells_beside(boss)
    squares = [[(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)] for x, y in sorted(gems)]
    places = [square for square in squares if gems.issuperset(square)]
    return board.random.choice(places) if places else []


def _gems_in_play(board: Board) -> list[Cell]:
    return sorted(cell for cell, piece in board.in_play.items() if piece.type == GEM)


def _some_gems(board: Board, among: Iterable[Cell], count: int) -> list[Cell]:
    """Up to `count` of these cells that hold a gem in play, drawn by chance."""
    gems = _gems_in_play(board)
    if len(gems) <= FEWEST_GEMS:
        return []
    cells = sorted(set(among).intersection(gems))
    board.random.shuffle(cells)
    return cells[:count]


def _cells_beside(cells: Iterable[Cell]) -> set[Cell]:
    return {toward(cell, direction) for cell in cells for direction in DIRECTIONS}


# Performing


def step_crabs(board: Board, aim: Sequence[Cell]) -> list[Cell]:
    """Have each crab change places with what is ahead of it, and turn round if that is blocked."""
    cells = []
    for cell in board.cells_of(*CRAB_HEADINGS):
        crab = board.pieces[cell]
        heading = CRAB_HEADINGS[crab.type]
        if board.is_free(toward(cell, heading)):
            board.exchange([(cell, toward(cell, heading))])
            cell = toward(cell, heading)
        if not board.is_free(toward(cell, heading)):
            turned = next(name for name in CRAB_HEADINGS if name != crab.type)
            board.pieces[cell] = crab._replace(type=turned)
        cells.append(cell)
    return cells


def spread_ivy(board: Board, aim: Sequence[Cell]) -> list[Cell]:
    """Grow ivy where it aimed, unless the move has cut any."""
    if IVY in board.types_hit:
        return []
    within_reach = _cells_beside(board.cells_of(IVY))
    return throw(board, [cell for cell in aim if cell in within_reach], IVY)


def throw(board: Board, aim: Sequence[Cell], type_name: str) -> list[Cell]:
    """Put a new piece in each cell that was aimed at. Only a plain gem, or none, gives way."""
    cells = [cell for cell in aim if cell not in board.pieces or board.pieces[cell].type == GEM]
    for cell in cells:
        board.pieces[cell] = board.new_piece(type_name)
    return cells


def lock_gems(board: Board, aim: Sequence[Cell], type_name: str) -> list[Cell]:
    """Turn the gem in each cell that was aimed at into a locked one of its colour."""
    cells = [cell for cell in aim if cell in board.pieces and board.pieces[cell].type == GEM]
    for cell in cells:
        board.pieces[cell] = board.pieces[cell]._replace(type=type_name)
    return cells


def run_currents(board: Board, aim: Sequence[Cell]) -> list[Cell]:
    """Carry all on each row's current one cell along it. The last comes round to the first.

    A current flows round a boss, which it would otherwise tear apart.
    """
    boss = {cell for cell, piece in board.pieces.items() if board.table[piece.type].is_boss}
    cells = []
    for name, heading in CURRENT_HEADINGS.items():
        for row in _by_row(cell for cell in board.floored_with(name) if cell not in boss):
            if heading == "L":
                row.reverse()
            board.exchange((row[0], cell) for cell in row[1:])
            cells += row
    return cells


def drift_clouds(board: Board, aim: Sequence[Cell]) -> list[Cell]:
    """Move each cloud to the next open cell on its right. From the last it comes round again."""
    board.cover = frozenset(cloud_drifts_to(board.level.grid, cell) for cell in board.cover)
    return sorted(board.cover)


def cloud_drifts_to(grid: Grid, cell: Cell) -> Cell:
    """The cell that a cloud over this one will be over next."""
    x, y = cell
    ahead = [((x + distance) % grid.width, y) for distance in range(1, grid.width + 1)]
    return next(cell for cell in ahead if grid.is_open(cell))


def puff_clouds(board: Board, aim: Sequence[Cell]) -> list[Cell]:
    """Hang a cloud over each cell that was aimed at, unless the sky is already full."""
    cells = [cell for cell in aim if cell not in board.cover]
    cells = cells[: max(0, MOST_CLOUDS - len(board.cover))]
    board.cover = board.cover.union(cells)
    return cells


def dive(board: Board, aim: Sequence[Cell], type_name: str) -> list[Cell]:
    """Have a boss change places with the square that it aimed at, unless that is now blocked."""
    if not aim or not all(board.is_free(cell) for cell in aim):
        return []
    board.exchange(zip(board.cells_of(type_name), aim, strict=True))
    return list(aim)


def turn_gravity(board: Board, aim: Sequence[Cell]) -> list[Cell]:
    """Turn gravity over. Every cell feels that."""
    board.gravity = -board.gravity
    return list(board.level.grid.open_cells())


def _by_row(cells: Iterable[Cell]) -> list[list[Cell]]:
    rows = defaultdict(list)
    for cell in cells:
        rows[cell[1]].append(cell)
    return list(rows.values())
