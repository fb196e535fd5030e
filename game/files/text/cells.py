"""What a typed cell of a board of numbers may be."""

import re

from game.core.errors import BadInput, quoted
from game.core.language import _

GAP_WORDS = ("none", "null", "nil", "nan", "blank", "empty", "gap")
GAPS = ("_", ".", "x", "*", "-", "?", "__", "..", "xx", "**", "--", "□", "■", "空", *GAP_WORDS)
NUMBER = re.compile(r"(-?[0-9]{1,9})(?:\.0+)?")  # spreadsheets write 7 as 7.0
SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,20})?e\+0[0-2]")  # as NumPy saves an array
SIZE_LINE = re.compile(r"([0-9]{1,2})(?:( ?[x×] ?| )([0-9]{1,2}))?")
DIGITS = re.compile(r"[0-9_.x*?-]+")


def number_of(cell: str) -> int | None:
    """0 for the gap, and None for what is no cell."""
    if found := NUMBER.fullmatch(cell):
        return 0 if int(found[1]) == -1 else int(found[1])
    if SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    return 0 if cell in GAPS else None


def parse_tile(cell: str) -> int:
    if (number := number_of(cell)) is None:
        raise BadInput(
            _("{} is neither a tile's number nor the gap (0, _, . or x)").format(quoted(cell))
        )
    return number


def shows_no_gap(cells: list[str]) -> bool:
    """Are these the numbers from 1 up, each once, and nothing else?"""
    return set(map(number_of, cells)) == set(range(1, len(cells) + 1))


def is_bare_digits(rows: list[list[str]]) -> bool:
    """`413/706/528`, where a space in one row may be the gap."""
    cells = [cell for row in rows for cell in row]
    if len(cells) > len(rows) + (len(rows) > 1) or not all(map(DIGITS.fullmatch, cells)):
        return False
    is_column = len(cells) > 3 and shows_no_gap([cell for cell in cells if number_of(cell) != 0])
    return not is_column and max(map(len, cells)) > 1
