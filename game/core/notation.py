"""Notation that more than one puzzle uses: the names of cells, and the rows of a typed board."""

import re
import unicodedata
from itertools import islice

from game.core.errors import BadInput
from game.core.grid import Cell
from game.core.language import _
from game.core.moves import SEPARATORS

CELL_PATTERN = "[a-z][0-9]{1,2}"
"""A pattern for a cell's name, such as `c4`: its column's letter and its row's number."""
WORD = re.compile(rf"""[^{SEPARATORS}\[\](){{}}"'“”‘’]+""")  # noqa: RUF001
"""A run of anything but separators, brackets and quotes: `1` and `2b` in `["1", "2b"]`."""
ROW_END = re.compile(r"[/\n\])}]")
"""What ends a typed row: a slash, a line's end, or a closing bracket as in `[[1, 2], [3, 0]]`."""
ROW_BEFORE_SEMICOLON = re.compile(r"[^;][ ,][^ ,;]++ *+;")
"""Two cells and then a semicolon, which therefore ends a row: `2 3;` in `1 2 3; 4 5 6`."""
PADDING = " \t,;\"'"
"""The characters that a spreadsheet puts around a cell."""

DASHES = "\u2010\u2011–—−"
INVISIBLE_CHARACTERS = "\u200b\ufeff"
TO_PLAIN = str.maketrans(DASHES, "-" * len(DASHES), INVISIBLE_CHARACTERS)
"""A table that turns each dash into a hyphen, and deletes the invisible characters."""
CHUNK_LENGTH = 256
"""How many characters are normalised at once. The work is quadratic in a run of accents."""
MOST_GROWTH = 4
"""How many times longer a chunk may become. Normalising can grow text 18-fold."""


def cell_name(cell: Cell) -> str:
    """The cell as players write it: (2, 3) is `c4`."""
    x, y = cell
    return f"{chr(ord('a') + x)}{y + 1}"


def parse_cell(name: str) -> Cell:
    """The cell with this name, which must match CELL: `c4` is (2, 3)."""
    return ord(name[0].lower()) - ord("a"), int(name[1:]) - 1


def to_plain_text(text: str) -> str:
    """The text with ordinary digits, spaces and hyphens, in the same layout.

    This undoes what word processors and input methods do to plain text.
    """
    if text.isascii():
        return text
    starts = range(0, len(text), CHUNK_LENGTH)
    return "".join(_normalize_chunk(text[start : start + CHUNK_LENGTH]) for start in starts)


def _normalize_chunk(chunk: str) -> str:
    """The chunk with plain hyphens, and in Unicode's NFKC form unless that grows it too much."""
    normal = unicodedata.normalize("NFKC", chunk)
    if len(normal) > MOST_GROWTH * len(chunk):
        normal = chunk
    return normal.translate(TO_PLAIN)


def split_row(text: str, most: int | None = None) -> list[str]:
    """The cells of one typed row, in lower case. With `most`, only that many are read."""
    return [word[0].lower() for word in islice(WORD.finditer(text), most)]


def typed_rows(text: str) -> list[str]:
    """The text of each row of a typed board. Raises BadInput if it has none."""
    if "/" not in text and ROW_BEFORE_SEMICOLON.search(text.strip().strip(PADDING)):
        text = text.replace(";", "/")
    rows = [row for row in ROW_END.split(text) if WORD.search(row)]
    if not rows:
        raise BadInput(_("the board is empty"))
    return rows


def check_rectangle(rows: list[list[str]]) -> list[list[str]]:
    """Return the rows if all have the same length, and otherwise raise BadInput."""
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            message = _("ragged rows: row {} has {} cells and row 1 has {}")
            raise BadInput(message.format(number, len(row), len(rows[0])))
    return rows


def split_rows(text: str) -> list[list[str]]:
    """The cells of a typed board, row by row. Raises BadInput if it is empty or ragged."""
    return check_rectangle([split_row(row) for row in typed_rows(text)])


def format_rows(rows: list[list[str]]) -> str:
    """The rows as lines of text, with their cells right-aligned in columns."""
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.rjust(width) for text in row) for row in rows)
