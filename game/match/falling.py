"""How pieces fall into empty cells, and how balloons rise into them."""

from game.core.grid import Cell, Piece
from game.core.steps import Travel
from game.match.board import Board
from game.match.course import cells_above, course_of


def drop_past_blockers(board: Board) -> list[Travel]:
    """Fill every empty cell from straight above, past holes and fixed pieces, as in `match1`."""
    travels = []
    for x in range(board.level.grid.width):
        travels += _drop_column(board, x)
    return travels


def _drop_column(board: Board, x: int) -> list[Travel]:
    pieces = board.pieces
    grid = board.level.grid
    column = [(x, y) for y in reversed(range(grid.height))]
    if all(cell in pieces for cell in column):
        return []
    slots = []
    falling = []
    for cell in column:
        if cell not in pieces:
            if grid.is_open(cell):
                slots.append(cell)
        elif pieces[cell].type not in board.table.fixed:
            slots.append(cell)
            falling.append((cell, pieces.pop(cell)))
    for index in range(len(slots) - len(falling)):
        above_board = (x, -1 - index)
        falling.append((above_board, board.refill()))
    travels = []
    for slot, (origin, piece) in zip(slots, falling, strict=True):
        pieces[slot] = piece
        if origin != slot:
            travels.append(Travel(piece, origin, slot, is_new=origin[1] < 0))
    return travels


def rise(board: Board) -> list[Travel]:
    """Lift each rising piece through the empty cells that are next above it."""
    travels = []
    for origin in board.cells_of(*board.table.rising):
        destination = origin
        for cell in cells_above(board.level.grid, origin):
            if cell in board.pieces:
                break
            destination = cell
        if destination != origin:
            board.exchange([(origin, destination)])
            travels.append(Travel(board.pieces[destination], origin, destination))
    return travels


class Flow:
    """One fall in which pieces stop on blockers, and slide round them diagonally.

    It goes in beats. In each, a piece moves one cell at most: straight if it can, and otherwise
    sideways into a cell that a blocker shelters. The course has no loop, so the fall ends.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._pieces = board.pieces
        self._fixed = board.table.fixed
        self._course = course_of(board.level, board.gravity)
        self._first_new_id = board.next_id
        self._empty = self._course.upstream.keys() - board.pieces.keys()
        self._routes: dict[Piece, list[Cell]] = {}
        self._beat = 0
        self._filled: set[Cell] = set()
        """The cells that a piece has entered in this beat."""

    def run(self) -> list[Travel]:
        """Let pieces fall until none can. Returns their travels."""
        while self._run_beat():
            self._beat += 1
        return [
            Travel(piece, route[0], route[-1], piece.id >= self._first_new_id, route)
            for piece, route in self._routes.items()
        ]

    def _run_beat(self) -> bool:
        """Move every piece that can by one cell. Returns whether any moved."""
        self._filled = set()
        rank = self._course.rank.__getitem__
        for cell in sorted(self._empty, key=rank):
            self._pull_straight(cell)
        for cell in sorted(self._empty, key=rank):
            if cell in self._empty and self._is_sheltered(cell):
                self._pull_sideways(cell)
        return bool(self._filled)

    def _pull_straight(self, cell: Cell) -> None:
        """Move the piece that feeds an empty cell into it, and those behind it after it."""
        upstream = self._course.upstream
        while feeder := upstream[cell]:
            if not self._can_move(feeder):
                return
            self._move(self._pieces.pop(feeder), feeder, cell)
            self._empty.add(feeder)
            cell = feeder
        x, y = cell
        self._move(self._board.refill(), (x, y - self._board.gravity), cell)

    def _pull_sideways(self, cell: Cell) -> None:
        """Slide a piece into an empty cell from a corner of it. The sides take turns."""
        x, y = cell
        side = 1 if (self._beat + y) % 2 else -1
        for corner in (x + side, y - self._board.gravity), (x - side, y - self._board.gravity):
            if self._can_move(corner):
                self._move(self._pieces.pop(corner), corner, cell)
                self._empty.add(corner)
                self._pull_straight(corner)
                return

    def _can_move(self, cell: Cell) -> bool:
        """Whether a cell holds a loose piece that has not yet moved in this beat."""
        piece = self._pieces.get(cell)
        return piece is not None and piece.type not in self._fixed and cell not in self._filled

    def _is_sheltered(self, cell: Cell) -> bool:
        """Whether nothing will fall straight into an empty cell, since a blocker is in the way."""
        feeder = self._course.upstream[cell]
        while feeder in self._empty:
            feeder = self._course.upstream[feeder]
        return feeder is not None and self._pieces[feeder].type in self._fixed

    def _move(self, piece: Piece, origin: Cell, cell: Cell) -> None:
        """Put a piece in a cell, and add that to its route, after any beats that it has waited."""
        self._pieces[cell] = piece
        self._empty.discard(cell)
        self._filled.add(cell)
        route = self._routes.setdefault(piece, [])
        route += [origin] * (self._beat + 1 - len(route))
        route.append(cell)
