"""Reading and writing sliding boards as people type them."""

import math
import re

from game.core.code import SIZE, check_size
from game.core.errors import BadInput, quoted
from game.core.language import N_, _
from game.core.notation import PADDING, check_rectangle, split_row, typed_rows
from game.files.text.cells import (
    DIGITS,
    GAPS,
    is_bare_digits,
    parse_tile,
    shows_no_gap,
    tile_number,
)
from game.slide.blanks import fill_gap_in_digits, fill_gap_in_list, fill_gap_in_rows
from game.slide.size_line import Rows, resolve_size, sides_on_first_line, without_leading_side
from game.slide.tiles import SIDES, Tiles, is_solvable

MOST_BARE_DIGITS = 10
"""The most cells that can be typed with no spaces. Any more, and a tile has two digits."""
MOST_MOVES_IN_ADVICE = 80
"""The most moves that advice spells out: any shortest 4x4 solution, which still fits a notice."""


def looks_like_board(text: str) -> bool:
    """Whether the text seems meant as a sliding board, even if it turns out to have a fault."""
    cells = split_row(re.sub("[/:]", " ", text))
    characters = "".join(cells)
    has_no_repeats = len(set(characters)) == len(characters)
    if DIGITS.fullmatch(characters) and has_no_repeats and len(characters) > 3:
        return sum(map(str.isdigit, characters)) > 2
    number_count = sum(cell not in GAPS and tile_number(cell) is not None for cell in cells)
    return len(cells) > 1 and number_count > len(cells) / 2


def parse_board(text: str) -> tuple[Tiles, int]:
    """The tiles and the width of a typed board. Raises BadInput unless it can be solved.

    The text may be rows, a square's flat list, or a game ID from Simon Tatham's Fifteen.
    """
    size, rows = _read_size_and_rows(text)
    cells = [cell for row in rows for cell in row]
    tiles = tuple(parse_tile(cell) for cell in cells)
    width, height = _width_and_height(size, rows)
    check_size(width, height, SIDES, N_("tiles"))
    if len(tiles) != width * height:
        message = _("a {}x{} board has {} cells, not {}")
        raise BadInput(message.format(width, height, width * height, len(tiles)))
    if shows_no_gap(cells):
        tiles = tuple(tile % len(tiles) for tile in tiles)  # the highest number stands for the gap
    _check_each_tile_once(tiles)
    _check_solvable(tiles, width)
    return tiles, width


def format_board(tiles: Tiles, width: int) -> str:
    """A board as it is typed, such as `1 2/0 3`."""
    rows = (tiles[start : start + width] for start in range(0, len(tiles), width))
    return "/".join(" ".join(map(str, row)) for row in rows)


def advice_on_gap_moves(tile_moves: list[str]) -> str:
    """What to tell someone who typed the gap's moves, given the same moves in our notation."""
    if len(tile_moves) > MOST_MOVES_IN_ADVICE:
        remedy = _("exchange U with D, and L with R")
    else:
        remedy = _("type {}").format(" ".join(tile_moves))
    message = _("these work as moves of the gap, but a move here is the way the tile goes: {}")
    return message.format(remedy)


def _read_size_and_rows(text: str) -> tuple[str, Rows]:
    """The size that a typed board states, such as "4x4" or "" for none, and its rows of cells.

    A size comes before a colon, or on a line of its own.
    """
    size, _colon, body = text.lower().rpartition(":")
    size = size.strip().strip(PADDING)
    lines = typed_rows(body)
    is_laid_out = "\n" in body.strip()
    if size:
        return size, _split_into_cells(lines, size, is_laid_out)
    split_lines = [split_row(line) for line in lines]
    if sides := sides_on_first_line(split_lines):
        rows = _split_into_cells(lines[1:], "", is_laid_out)
        return resolve_size(sides, split_lines[0], rows), rows
    rows = _split_into_cells(lines, "", is_laid_out)
    if len(rows) == 1:
        rows = [without_leading_side(rows[0])]
    return "", rows


def _split_into_cells(lines: list[str], size: str, is_laid_out: bool) -> Rows:
    """Split typed rows into equally many cells each, with a "0" for a gap that was left blank.

    `is_laid_out` says that each row had its own line. Raises BadInput.
    """
    rows = [split_row(line) for line in lines]
    cells = [cell for row in rows for cell in row]
    if is_bare_digits(rows):
        if len("".join(cells)) > MOST_BARE_DIGITS:
            readings = _("12 could be one tile, or 1 and 2")
            raise BadInput(
                _("a board of over {} cells needs spaces: {}").format(MOST_BARE_DIGITS, readings)
            )
        return check_rectangle(fill_gap_in_digits(lines))
    if shows_no_gap(cells):
        if len(rows) > 1:
            rows = fill_gap_in_rows(lines, is_laid_out)
        elif _may_lack_a_cell(len(cells), size):
            rows = [fill_gap_in_list(lines[0])]
    return check_rectangle(rows)


def _may_lack_a_cell(cell_count: int, size: str) -> bool:
    """Whether a flat list is one cell short of the stated size or, with none, is no square."""
    if found := SIZE.fullmatch(size):
        return cell_count + 1 == int(found[1]) * int(found[2])
    return math.isqrt(cell_count) ** 2 != cell_count


def _width_and_height(size: str, rows: Rows) -> tuple[int, int]:
    """The stated size, or else that of the rows. A flat list is a square. Raises BadInput."""
    if found := SIZE.fullmatch(size):
        return int(found[1]), int(found[2])
    if size:
        raise BadInput(_("{} before the colon is not a size such as 4x4").format(quoted(size)))
    if len(rows) > 1:
        return len(rows[0]), len(rows)
    side = math.isqrt(len(rows[0]))
    if side * side != len(rows[0]):
        cause = _("a tile is missing or spare, or the rows need a / between them")
        raise BadInput(_("{} cells do not make a square: {}").format(len(rows[0]), cause))
    return side, side


def _check_each_tile_once(tiles: Tiles) -> None:
    """Raise BadInput if a number is out of range or repeated, and name one that is missing."""

    def name_of(tile: int) -> str:
        return _("tile {}").format(tile) if tile else _("the gap (0)")

    absent = [tile for tile in range(len(tiles)) if tile not in tiles]
    for tile in tiles:
        if not 0 <= tile < len(tiles):
            message = _("tile {} is out of range (1 to {}), and {} is missing")
            raise BadInput(message.format(tile, len(tiles) - 1, name_of(absent[0])))
        if tiles.count(tile) > 1:
            message = _("{} is repeated, and {} is missing")
            raise BadInput(message.format(name_of(tile), name_of(absent[0])))


def _check_solvable(tiles: Tiles, width: int) -> None:
    """Raise BadInput if the board cannot be solved, and name two tiles to exchange."""
    if not is_solvable(tiles, width):
        first, second = [tile for tile in tiles if tile != 0][-2:]
        message = _("this board is unsolvable; exchange tiles {} and {} to solve it")
        raise BadInput(message.format(first, second))
