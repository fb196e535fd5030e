"""Notation that more than one puzzle uses: cells, directions and typed rows."""

import re
import unicodedata
from itertools import islice

from game.core.errors import BadInput
from game.core.grid import Cell
from game.core.language import _
from game.core.moves import SEPARATORS

CELL = "[a-z][0-9]{1,2}"
WORD = re.compile(rf"""[^{SEPARATORS}\[\](){{}}"'“”‘’]+""")  # noqa: RUF001
PADDING = " \t,;\"'"
"""What a spreadsheet puts around a cell."""
TYPOGRAPHY = str.maketrans(dict.fromkeys("\u2010\u2011–—−", "-") | dict.fromkeys("\u200b\ufeff"))
PIECE, MOST_GROWTH = 256, 4


def cell_name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def parse_cell(name: str) -> Cell:
    return ord(name[0].lower()) - ord("a"), int(name[1:]) - 1


def plain(text: str) -> str:
    """Undo what word processors and input methods do to plain text, keeping its layout."""
    if text.isascii():
        return text
    # In pieces, since normalising is quadratic in a run of accents, and can grow text 18-fold.
    pieces = (text[start : start + PIECE] for start in range(0, len(text), PIECE))
    return "".join(map(_plain_piece, pieces))


def _plain_piece(piece: str) -> str:
    normal = unicodedata.normalize("NFKC", piece)
    return (normal if len(normal) <= MOST_GROWTH * len(piece) else piece).translate(TYPOGRAPHY)


def split_row(text: str, most: int | None = None) -> list[str]:
    return [word[0].lower() for word in islice(WORD.finditer(text), most)]


def typed_rows(text: str) -> list[str]:
    """The rows of a typed board, which end at a slash, a bracket or a line's end."""
    if "/" not in text and re.search(r"[^;][ ,][^ ,;]++ *+;", text.strip().strip(PADDING)):
        text = text.replace(";", "/")  # 1 2 3; 4 5 6
    rows = [row for row in re.split(r"[/\n\])}]", text) if WORD.search(row)]
    if not rows:
        raise BadInput(_("the board is empty"))
    return rows


def check_rectangle(rows: list[list[str]]) -> list[list[str]]:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            message = _("ragged rows: row {} has {} cells and row 1 has {}")
            raise BadInput(message.format(number, len(row), len(rows[0])))
    return rows


def split_rows(text: str) -> list[list[str]]:
    """The cells of a typed board."""
    return check_rectangle([split_row(row) for row in typed_rows(text)])


def format_rows(rows: list[list[str]]) -> str:
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.rjust(width) for text in row) for row in rows)
