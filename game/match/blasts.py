"""The blast that each special sets off, and the cells that it reaches.

Each function that a table names takes the special, its cell, the board, and the cells that the
round has already hit.
"""

from collections import Counter
from collections.abc import Collection, Iterator

from game.core.grid import DIRECTIONS, Cell, Grid, Piece, toward
from game.match.board import Board
from game.match.events import Beam, Blast, Explosion, Flight, Lightning, Rocket
from game.match.needs import most_needed_cell

WHOLE_BOARD = 12
"""The radius of an explosion that reaches every cell of the largest board."""


def row_beam(special: Piece, cell: Cell, board: Board, hit: Collection[Cell]) -> Blast:
    """A row gem's blast, which clears its row."""
    return Beam(cell, horizontal=True, colour=special.value)


def column_beam(special: Piece, cell: Cell, board: Board, hit: Collection[Cell]) -> Blast:
    """A column gem's blast, which clears its column."""
    return Beam(cell, horizontal=False, colour=special.value)


def row_rocket(special: Piece, cell: Cell, board: Board, hit: Collection[Cell]) -> Blast:
    """The blast of a rocket that lies along its row."""
    return _rocket(cell, "LR", board)


def column_rocket(special: Piece, cell: Cell, board: Board, hit: Collection[Cell]) -> Blast:
    """The blast of a rocket that stands in its column."""
    return _rocket(cell, "UD", board)


def small_explosion(special: Piece, cell: Cell, board: Board, hit: Collection[Cell]) -> Blast:
    """A coloured bomb's blast, which clears the 3×3 around it."""
    return Explosion(cell, radius=1, colour=special.value)


def large_explosion(special: Piece, cell: Cell, board: Board, hit: Collection[Cell]) -> Blast:
    """A colourless bomb's blast, which clears the 5×5 around it."""
    return Explosion(cell, radius=2, colour=0)


def flight_to_the_goal(special: Piece, cell: Cell, board: Board, hit: Collection[Cell]) -> Flight:
    """A dragonfly's blast, which flies to what the goal needs most."""
    return Flight(cell, most_needed_cell(board, {*hit, *_hit_by_take_off(cell, board)}) or cell)


def _hit_by_take_off(origin: Cell, board: Board) -> Iterator[Cell]:
    """The cells round a dragonfly, less any whose piece it hits only by landing, as with a lily."""
    take_off = Flight(origin, origin)
    pieces = board.in_play
    for cell in _cell_and_neighbours(origin):
        is_hit_by = board.table[pieces[cell].type].only_hit_by if cell in pieces else None
        if is_hit_by is None or is_hit_by(take_off, cell):
            yield cell


def lightning_at_commonest_colour(
    special: Piece, cell: Cell, board: Board, hit: Collection[Cell]
) -> Blast:
    """The blast of a prism that is not swapped with a gem."""
    return lightning(cell, commonest_colour(board), board)


def commonest_colour(board: Board) -> int:
    """The colour that the most pieces in play have, or 0. Of equally common ones, the first."""
    counts = Counter(piece.value for piece in board.in_play.values() if piece.value)
    return max(sorted(counts), key=lambda colour: counts[colour], default=0)


def lightning(origin: Cell, colour: int, board: Board) -> Lightning:
    """A blast that strikes every piece of a colour. Colour 0 is no colour, and strikes nothing."""
    if not colour:
        return Lightning(origin, [], colour)
    targets = [
        cell
        for cell, piece in board.in_play.items()
        if colour in (piece.value, board.table[piece.type].opens_to)
    ]
    return Lightning(origin, sorted(targets), colour)


def _rocket(origin: Cell, directions: str, board: Board) -> Rocket:
    """Fly a half of a rocket in each direction, until it leaves the board or comes full circle."""
    paths = []
    turned = set()
    for direction in directions:
        heading = DIRECTIONS[direction]
        cell = origin
        path = [origin]
        flown = set()
        has_turned = False
        while board.level.grid.contains(cell) and (cell, heading) not in flown:
            flown.add((cell, heading))
            cell = cell[0] + heading[0], cell[1] + heading[1]
            path.append(cell)
            if has_turned:
                turned.add(cell)
            piece = board.pieces.get(cell)
            if piece and (reflect := board.table[piece.type].reflects):
                heading = reflect(heading)
                has_turned = True
        paths.append(path)
    return Rocket(origin, paths, frozenset(turned))


def cells_reached(blast: Blast, grid: Grid) -> list[Cell]:
    """The cells that a blast crosses, each once, whatever is in them. Some may be off the board."""
    x0, y0 = blast.origin
    match blast:
        case Beam(horizontal=True):
            return [(x, y0) for x in range(grid.width)]
        case Beam():
            return [(x0, y) for y in range(grid.height)]
        case Explosion(radius=radius):
            columns = range(max(0, x0 - radius), min(grid.width, x0 + radius + 1))
            rows = range(max(0, y0 - radius), min(grid.height, y0 + radius + 1))
            return [(x, y) for x in columns for y in rows]
        case Lightning(targets=targets):
            return list(targets)
        case Rocket(paths=paths):
            return list(dict.fromkeys(cell for path in paths for cell in path))
        case Flight(origin, target):
            return list(dict.fromkeys([*_cell_and_neighbours(origin), target]))


def _cell_and_neighbours(cell: Cell) -> list[Cell]:
    return [cell, *(toward(cell, direction) for direction in DIRECTIONS)]
