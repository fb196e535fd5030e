"""Notation that more than one puzzle uses: cells, directions and typed rows."""

import re
from collections.abc import Iterator

from game.core.errors import BadInput, MalformedMove, quoted
from game.core.grid import Cell

CELL = "[a-z][0-9]{1,2}"
SEPARATORS = r"\s,;、"
LONGEST_RUN = 1000


def cell_name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def parse_cell(name: str) -> Cell:
    return ord(name[0].lower()) - ord("a"), int(name[1:]) - 1


def scan_moves(text: str, pattern: str, example: str) -> Iterator[re.Match[str]]:
    """Each move in the text, which may hold nothing else but separators."""
    scanner = re.finditer(f"{pattern}|(?P<junk>[^{SEPARATORS}]+)", text, re.IGNORECASE)
    for position, found in enumerate(scanner, 1):
        if found["junk"]:
            cause = f"{quoted(found[0])} is not a move like {example}"
            raise MalformedMove(f"move {position}: {cause}")
        yield found


def parse_directions(text: str) -> list[str]:
    """`U3 l` gives U, U, U, L."""
    moves: list[str] = []
    for found in scan_moves(text, "([UDLR])([0-9]{0,9})", "U, D, L, R or U3"):
        count = int(found[2] or 1)
        if not 1 <= count <= LONGEST_RUN:
            cause = f"the count in {quoted(found[0])} is not 1 to {LONGEST_RUN}"
            raise MalformedMove(f"move {len(moves) + 1}: {cause}")
        moves += found[1].upper() * count
    return moves


def split_row(text: str) -> list[str]:
    return re.findall(rf"""[^{SEPARATORS}\[\](){{}}"'“”‘’]+""", text.lower())  # noqa: RUF001


def split_rows(text: str) -> list[list[str]]:
    """The cells of a typed board, whose rows end at a slash, a bracket or a line's end."""
    if "/" not in text and re.search(r"[^;][ ,]+[^ ,;]+ *;", text):
        text = text.replace(";", "/")  # 1 2 3; 4 5 6
    rows = [row for part in re.split(r"[/\n\])}]", text) if (row := split_row(part))]
    if not rows:
        raise BadInput("the board is empty")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            lengths = f"row {number} has {len(row)} cells and row 1 has {len(rows[0])}"
            raise BadInput(f"ragged rows: {lengths}")
    return rows


def format_rows(rows: list[list[str]]) -> str:
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.rjust(width) for text in row) for row in rows)
