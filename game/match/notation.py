"""Match's moves, and the boards that are typed or kept in level files."""

import re
from collections.abc import Mapping

from game.core.code import check_size
from game.core.errors import BadInput, quoted
from game.core.grid import OPEN, SOLID, Cell, Grid, Piece, straight_line, toward
from game.core.language import N_, _
from game.core.moves import DIRECTION, WAYS, scan_moves
from game.core.notation import CELL, cell_name, parse_cell, split_rows
from game.match import pieces as kinds

SIDES = range(3, 13)
HOLE, ICE, ANY_COLOUR = "-", "*", "."
COLOURED = {"": kinds.GEM, "r": kinds.ROW, "c": kinds.COLUMN, "b": kinds.BOMB, "l": kinds.LOCKED}
COLOURLESS = {
    "p": kinds.PRISM,
    "k": kinds.KEY,
    "s": kinds.STONE,
    "x": kinds.CRATE,
    "xx": kinds.STRONG_CRATE,
}
LETTERS = {kind: letters for letters, kind in (COLOURED | COLOURLESS).items()}
TOKEN = re.compile(r"(?:([1-7.])([rcbl]?)|([pksx]|xx))(\*{0,2})")


def parse_moves(text: str) -> list[str]:
    moves = scan_moves(text, f"({CELL}) *+{DIRECTION}", _("c4R, c4 right or {}").format("c4→"))
    return [cell_name(parse_cell(found[1])) + WAYS[found[2].lower()] for found in moves]


def move_cells(move: str) -> tuple[Cell, Cell]:
    origin = parse_cell(move[:-1])
    return origin, toward(origin, move[-1])


def move_name(origin: Cell, neighbour: Cell) -> str:
    return cell_name(origin) + straight_line(origin, neighbour)[0]


def parse_board(text: str) -> tuple[Grid, dict[Cell, int]]:
    """The grid and its ice. A gem written as `.` has colour 0 until it is dealt one."""
    rows = split_rows(text)
    if len(rows[0]) == 1 and all(row[0].isdecimal() for row in rows):  # 1231/2312
        rows = split_rows("/".join(" ".join(row[0]) for row in rows))
    width, height = check_size(len(rows[0]), len(rows), SIDES, N_("gems"))
    pieces: kinds.Pieces = {}
    ice = {}
    for y, row in enumerate(rows):
        for x, token in enumerate(row):
            if token == HOLE:
                continue
            if not (found := TOKEN.fullmatch(token)):
                message = _("{} at {} is not a colour from 1 to 7, a hole (-) or a known piece")
                raise BadInput(message.format(quoted(token), cell_name((x, y))))
            colour, suffix, letters, layers = found.groups()
            kind = COLOURLESS[letters] if letters else COLOURED[suffix]
            value = 0 if colour in (None, ANY_COLOUR) else int(colour)
            pieces[x, y] = Piece(len(pieces), kind, value)
            if layers:
                ice[x, y] = len(layers)
    terrain = bytes(SOLID if token == HOLE else OPEN for row in rows for token in row)
    return Grid(width, height, terrain, pieces), ice


def undealt_cells(grid: Grid) -> list[Cell]:
    pieces = grid.pieces.items()
    return sorted(cell for cell, p in pieces if p.type in COLOURED.values() and not p.value)


def board_tokens(grid: Grid, ice: Mapping[Cell, int]) -> list[list[str]]:
    def token(cell: Cell) -> str:
        if (piece := grid.pieces.get(cell)) is None:
            return HOLE
        colour = str(piece.value or ANY_COLOUR) if piece.type in COLOURED.values() else ""
        return colour + LETTERS[piece.type] + ICE * ice.get(cell, 0)

    return [[token(cell) for cell in row] for row in grid.rows()]
