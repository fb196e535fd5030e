"""Sliding boards as people type them."""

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
    number_of,
    parse_tile,
    shows_no_gap,
)
from game.slide.blanks import fill_digits, fill_list, fill_row
from game.slide.size_line import sides_given, size_meant, without_side
from game.slide.tiles import SIDES, Tiles, is_solvable

MOST_BARE_DIGITS = 10
MOST_MOVES_IN_ADVICE = 80
"""Enough for a shortest solution of any 4x4 board, and few enough to fit in a notice."""


def looks_like_board(text: str) -> bool:
    cells = split_row(re.sub("[/:]", " ", text))
    digits = "".join(cells)
    if DIGITS.fullmatch(digits) and len(set(digits)) == len(digits) > 3:
        return sum(map(str.isdigit, digits)) > 2
    return (
        sum(cell not in GAPS and number_of(cell) is not None for cell in cells) * 2 > len(cells) > 1
    )


def parse_board(text: str) -> tuple[Tiles, int]:
    """The tiles and the width of rows, of a square's flat list, or of a Fifteen ID."""
    size, _colon, body = text.lower().rpartition(":")
    size, lines = size.strip().strip(PADDING), typed_rows(body)
    typed = [split_row(line) for line in lines]
    sides = None if size else sides_given(typed)
    rows = _cells(lines[1:] if sides else lines, size, is_laid_out="\n" in body.strip())
    if sides:
        size = size_meant(sides, typed[0], rows)
    elif not size and len(rows) == 1:
        rows = [without_side(rows[0])]
    tiles = tuple(parse_tile(cell) for row in rows for cell in row)
    width, height = check_size(*_shape(size, rows), SIDES, N_("tiles"))
    if len(tiles) != width * height:
        raise BadInput(
            _("a {}x{} board has {} cells, not {}").format(
                width, height, width * height, len(tiles)
            )
        )
    if shows_no_gap([cell for row in rows for cell in row]):
        tiles = tuple(tile % len(tiles) for tile in tiles)  # the highest stands for the gap
    _check_numbers(tiles)
    if not is_solvable(tiles, width):
        first, second = [tile for tile in tiles if tile][-2:]
        raise BadInput(
            _("this board is unsolvable; exchange tiles {} and {} to solve it").format(
                first, second
            )
        )
    return tiles, width


def format_board(tiles: Tiles, width: int) -> str:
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


def _cells(lines: list[str], size: str, is_laid_out: bool) -> list[list[str]]:
    rows = [split_row(line) for line in lines]
    cells = [cell for row in rows for cell in row]
    if is_bare_digits(rows):
        if len("".join(cells)) > MOST_BARE_DIGITS:
            readings = _("12 could be one tile, or 1 and 2")
            raise BadInput(
                _("a board of over {} cells needs spaces: {}").format(MOST_BARE_DIGITS, readings)
            )
        return check_rectangle(fill_digits(lines))
    if shows_no_gap(cells):
        if len(rows) > 1:
            rows = fill_row(lines, is_laid_out)
        elif _is_one_short(len(cells), size):
            rows = [fill_list(lines[0])]
    return check_rectangle(rows)


def _is_one_short(count: int, size: str) -> bool:
    if found := SIZE.fullmatch(size):
        return count + 1 == int(found[1]) * int(found[2])
    return math.isqrt(count) ** 2 != count


def _shape(size: str, rows: list[list[str]]) -> tuple[int, int]:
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


def _check_numbers(tiles: Tiles) -> None:
    def name(tile: int) -> str:
        return _("tile {}").format(tile) if tile else _("the gap (0)")

    absent = [tile for tile in range(len(tiles)) if tile not in tiles]
    for tile in tiles:
        if not 0 <= tile < len(tiles):
            message = _("tile {} is out of range (1 to {}), and {} is missing")
            raise BadInput(message.format(tile, len(tiles) - 1, name(absent[0])))
        if tiles.count(tile) > 1:
            raise BadInput(
                _("{} is repeated, and {} is missing").format(name(tile), name(absent[0]))
            )
