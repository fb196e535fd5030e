"""Sliding boards as people type them."""

import math
import re

from game.core.code import SIZE, check_size
from game.core.errors import BadInput, quoted
from game.core.notation import split_row, split_rows
from game.slide.tiles import SIDES, Tiles, is_solvable

GAPS = ("_", ".", "x")
NUMBER = re.compile(r"(-?[0-9]{1,9})(?:\.0+)?")  # spreadsheets write 7 as 7.0


def looks_like_board(text: str) -> bool:
    cells = split_row(re.sub("[/:]", " ", text))
    return sum(bool(NUMBER.fullmatch(cell)) for cell in cells) * 2 > len(cells) > 1


def parse_board(text: str) -> tuple[Tiles, int]:
    """The tiles and the width of rows, of a square's flat list, or of a Fifteen ID."""
    size, _, body = text.lower().rpartition(":")
    rows = split_rows(body)
    tiles = tuple(_parse_tile(cell) for row in rows for cell in row)
    width, height = check_size(*_shape(size.strip(), rows), SIDES, "tiles")
    if len(tiles) != width * height:
        raise BadInput(f"a {width}x{height} board has {width * height} cells, not {len(tiles)}")
    _check_numbers(tiles)
    if not is_solvable(tiles, width):
        first, second = [tile for tile in tiles if tile][-2:]
        raise BadInput(f"this board is unsolvable; exchange tiles {first} and {second} to solve it")
    return tiles, width


def format_board(tiles: Tiles, width: int) -> str:
    rows = (tiles[start : start + width] for start in range(0, len(tiles), width))
    return "/".join(" ".join(map(str, row)) for row in rows)


def _parse_tile(text: str) -> int:
    if text in GAPS:
        return 0
    if found := NUMBER.fullmatch(text):
        return int(found[1])
    raise BadInput(f"{quoted(text)} is neither a tile's number nor the gap (0, _, . or x)")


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
