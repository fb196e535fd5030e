"""Sliding boards as people type them."""

import math
import re

from game.core.code import SIZE, check_size
from game.core.errors import BadInput, quoted
from game.core.notation import PADDING, check_rectangle, split_row, typed_rows
from game.slide.blanks import fill_digits, fill_list, fill_row
from game.slide.cells import DIGITS, is_bare_digits, number_of, parse_tile, shows_no_gap
from game.slide.cells import GAPS as GAPS
from game.slide.cells import NUMBER as NUMBER
from game.slide.size_line import sides_given, size_meant, without_side
from game.slide.tiles import SIDES, Tiles, is_solvable

MOST_BARE_DIGITS = 10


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
    size, _, body = text.lower().rpartition(":")
    size, lines = size.strip().strip(PADDING), typed_rows(body)
    typed = [split_row(line) for line in lines]
    sides = None if size else sides_given(typed)
    rows = _cells(lines[1:] if sides else lines, size, is_laid_out="\n" in body.strip())
    if sides:
        size = size_meant(sides, typed[0], rows)
    elif not size and len(rows) == 1:
        rows = [without_side(rows[0])]
    tiles = tuple(parse_tile(cell) for row in rows for cell in row)
    width, height = check_size(*_shape(size, rows), SIDES, "tiles")
    if len(tiles) != width * height:
        raise BadInput(f"a {width}x{height} board has {width * height} cells, not {len(tiles)}")
    if shows_no_gap([cell for row in rows for cell in row]):
        tiles = tuple(tile % len(tiles) for tile in tiles)  # the highest stands for the gap
    _check_numbers(tiles)
    if not is_solvable(tiles, width):
        first, second = [tile for tile in tiles if tile][-2:]
        raise BadInput(f"this board is unsolvable; exchange tiles {first} and {second} to solve it")
    return tiles, width


def format_board(tiles: Tiles, width: int) -> str:
    rows = (tiles[start : start + width] for start in range(0, len(tiles), width))
    return "/".join(" ".join(map(str, row)) for row in rows)


def _cells(lines: list[str], size: str, is_laid_out: bool) -> list[list[str]]:
    rows = [split_row(line) for line in lines]
    cells = [cell for row in rows for cell in row]
    if is_bare_digits(rows):
        if len("".join(cells)) > MOST_BARE_DIGITS:
            readings = "12 could be one tile, or 1 and 2"
            raise BadInput(f"a board of over {MOST_BARE_DIGITS} cells needs spaces: {readings}")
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
        raise BadInput(f"{quoted(size)} before the colon is not a size such as 4x4")
    if len(rows) > 1:
        return len(rows[0]), len(rows)
    side = math.isqrt(len(rows[0]))
    if side * side != len(rows[0]):
        cause = "a tile is missing or spare, or the rows need a / between them"
        raise BadInput(f"{len(rows[0])} cells do not make a square: {cause}")
    return side, side


def _check_numbers(tiles: Tiles) -> None:
    def name(tile: int) -> str:
        return f"tile {tile}" if tile else "the gap (0)"

    absent = [tile for tile in range(len(tiles)) if tile not in tiles]
    for tile in tiles:
        if not 0 <= tile < len(tiles):
            limits = f"is out of range (1 to {len(tiles) - 1})"
            raise BadInput(f"tile {tile} {limits}, and {name(absent[0])} is missing")
        if tiles.count(tile) > 1:
            raise BadInput(f"{name(tile)} is repeated, and {name(absent[0])} is missing")
