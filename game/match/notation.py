"""Match's notation: its moves, and the boards that are typed or kept in level files.

A board has a token for each cell: a colour, the letters of a piece type, and the floor's symbol
once for each layer, and then the cover's. So `3l**` is a locked yellow gem on two layers of ice.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

from game.core.code import check_size
from game.core.errors import BadInput, quoted
from game.core.grid import DIRECTIONS, OPEN, SOLID, Cell, Floor, Grid, Piece, straight_line, toward
from game.core.language import N_, _
from game.core.moves import DIRECTION_BY_NAME, DIRECTION_PATTERN, scan_moves
from game.core.notation import CELL_PATTERN, cell_name, parse_cell, split_rows
from game.match.level import MOST_COLOURS
from game.match.piece_types import PieceTable

SIDES = range(3, 13)
"""The widths and heights that a typed board or a level may have."""
HOLE = "-"
EMPTY = "_"
ANY_COLOUR = "."


class Contents(NamedTuple):
    """What one token says is in its cell."""

    type: str | None
    """The piece's type, or None if the cell is empty."""
    colour: int
    floor: Floor | None
    is_covered: bool


def parse_moves(text: str, table: PieceTable) -> list[str]:
    """The moves in a typed text, each in its printed form, such as `c4R`. Raises MalformedMove.

    Where specials go off alone, a cell with no direction is a move too.
    """
    pattern = f"({CELL_PATTERN}) *+{DIRECTION_PATTERN}"
    if table.specials_go_off_alone:  # In `c4 d5`, the d begins a cell and is no direction.
        pattern = f"({CELL_PATTERN})(?: *+{DIRECTION_PATTERN}(?![0-9]))?"
    moves = []
    for found in scan_moves(text, pattern, _("c4R, c4 right or {}").format("c4→")):
        direction = DIRECTION_BY_NAME[found[2].lower()] if found[2] else ""
        moves.append(cell_name(parse_cell(found[1])) + direction)
    return moves


def move_cells(move: str) -> tuple[Cell, Cell]:
    """The cell that a printed move names, and its neighbour; or for a press, that cell twice."""
    if move[-1] not in DIRECTIONS:
        return parse_cell(move), parse_cell(move)
    origin = parse_cell(move[:-1])
    return origin, toward(origin, move[-1])


def move_name(origin: Cell, target: Cell) -> str:
    """The printed move that swaps two neighbouring cells, `c4R`, or that presses one, `c4`."""
    return cell_name(origin) + "".join(straight_line(origin, target))


def parse_board(text: str, table: PieceTable) -> Grid:
    """The grid that a board's text describes. A gem written as `.` has colour 0 until it is dealt.

    Raises BadInput.
    """
    rows = split_rows(text)
    if len(rows[0]) == 1 and all(row[0].isdecimal() for row in rows):
        # The digits were typed with no spaces between them: 1231/2312.
        rows = split_rows("/".join(" ".join(row[0]) for row in rows))
    width, height = check_size(len(rows[0]), len(rows), SIDES, N_("gems"))
    known_tokens = _contents_by_token(table)
    pieces: dict[Cell, Piece] = {}
    floor = {}
    cover = set()
    for y, row in enumerate(rows):
        for x, token in enumerate(row):
            if token == HOLE:
                continue
            if token not in known_tokens:
                message = _("{} at {} is not a colour from 1 to 7, a hole (-) or a known piece")
                raise BadInput(message.format(quoted(token), cell_name((x, y))))
            contents = known_tokens[token]
            if contents.type:
                pieces[x, y] = Piece(len(pieces), contents.type, contents.colour)
            if contents.is_covered:
                cover.add((x, y))
            if contents.floor:
                floor[x, y] = contents.floor
    terrain = bytes(SOLID if token == HOLE else OPEN for row in rows for token in row)
    return Grid(width, height, terrain, pieces, floor, frozenset(cover))


def board_tokens(grid: Grid, table: PieceTable) -> list[list[str]]:
    """The token of each cell, row by row, as `parse_board` reads them."""

    def token_at(cell: Cell) -> str:
        if not grid.is_open(cell):
            return HOLE
        piece = grid.pieces.get(cell)
        type_name, colour = (piece.type, piece.value) if piece else (None, 0)
        return _token(Contents(type_name, colour, grid.floor.get(cell), cell in grid.cover), table)

    return [[token_at(cell) for cell in row] for row in grid.rows()]


def _token(contents: Contents, table: PieceTable) -> str:
    """The token that writes a cell's contents, such as `3l**`."""
    token = EMPTY
    if contents.type:
        token = table[contents.type].letters
        if table[contents.type].has_colour:
            token = str(contents.colour or ANY_COLOUR) + token
    if contents.floor:
        token += table.floors[contents.floor.type].symbol * contents.floor.layers
    if contents.is_covered and table.cover:
        token += table.cover.symbol
    return token


@cache
def _contents_by_token(table: PieceTable) -> dict[str, Contents]:
    """Every token that a table allows, with what it means."""
    pieces: list[tuple[str | None, int]] = [(None, 0)] if table.blockers_stop_gems else []
    for piece_type in table:
        colours = range(MOST_COLOURS + 1) if piece_type.has_colour else [0]
        pieces += [(piece_type.name, colour) for colour in colours]
    floors: list[Floor | None] = [None]
    for floor_type in table.floors.values():
        floors += [Floor(floor_type.name, n) for n in range(1, floor_type.most_layers + 1)]
    covers = [False, True] if table.cover else [False]
    tokens = {}
    for (type_name, colour), floor, is_covered in product(pieces, floors, covers):
        contents = Contents(type_name, colour, floor, is_covered)
        tokens[_token(contents, table)] = contents
    return tokens
