"""Reading the cells of a typed board of numbered tiles."""

import re

from game.core.errors import BadInput, quoted
from game.core.language import _

GAP_WORDS = ("none", "null", "nil", "nan", "blank", "empty", "gap")
GAPS = ("_", ".", "x", "*", "-", "?", "__", "..", "xx", "**", "--", "□", "■", "空", *GAP_WORDS)
"""All that people type for the gap, besides the numbers 0 and -1."""
NUMBER = re.compile(r"(-?[0-9]{1,9})(?:\.0+)?")
"""A whole number: `7`, `-1`, or `7.0` as spreadsheets write it. Its group is the whole part."""
SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,20})?e\+0[0-2]")
"""A number as NumPy saves an array: `1.200000e+01`."""
SIZE_LINE = re.compile(r"([0-9]{1,2})(?:( ?[x×] ?| )([0-9]{1,2}))?")
"""A size above a board: `4`, `4x3` or `3 4`. The groups are a number, what follows, a number."""
DIGITS = re.compile(r"[0-9_.x*?-]+")
"""Digits and gaps with nothing between them: `7_6`."""


def tile_number(cell: str) -> int | None:
    """The number of the tile that a typed cell names: 0 for the gap, and None if it is neither."""
    if found := NUMBER.fullmatch(cell):
        number = int(found[1])
        return 0 if number == -1 else number
    if SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    if cell in GAPS:
        return 0
    return None


def parse_tile(cell: str) -> int:
    """The number of the tile that a typed cell names, or 0 for the gap. Raises BadInput."""
    number = tile_number(cell)
    if number is None:
        message = _("{} is neither a tile's number nor the gap (0, _, . or x)")
        raise BadInput(message.format(quoted(cell)))
    return number


def shows_no_gap(cells: list[str]) -> bool:
    """Whether the cells are the numbers from 1 up, each once, so that none is written as a gap."""
    return set(map(tile_number, cells)) == set(range(1, len(cells) + 1))


def is_bare_digits(rows: list[list[str]]) -> bool:
    """Whether each digit of these rows is a tile of its own, as in `413/706/528`."""
    words = [word for row in rows for word in row]
    most_words = len(rows)
    if len(rows) > 1:
        most_words += 1  # a space in one row may be the gap, and splits that row in two
    if len(words) > most_words or not all(DIGITS.fullmatch(word) for word in words):
        return False
    tiles = [word for word in words if tile_number(word) != 0]
    is_one_tile_per_row = len(words) > 3 and shows_no_gap(tiles)
    return not is_one_tile_per_row and max(map(len, words)) > 1
