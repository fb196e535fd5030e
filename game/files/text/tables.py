"""Rewriting boxes and Markdown tables as the tab-separated rows of a spreadsheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.core.limits import LONGEST_GAME
from game.files.text.columns import MOST_COLUMNS
from game.files.text.lines import Line

BOX_DRAWING = range(0x2500, 0x2580)
UPRIGHT_LINES = "│┃║┆┇┊┋╎╏¦"
BOX_TO_ASCII = dict.fromkeys(BOX_DRAWING, "-") | dict.fromkeys(map(ord, UPRIGHT_LINES), "|")
"""A table that turns upright lines into `|`, and all other box-drawing characters into `-`."""
BORDER_CHARACTERS = re.compile(r"[-=+|:\s]*+")
"""A whole line of only what borders are drawn with: `+--+--+`, but also `- - -`."""
BORDER_STROKE = re.compile(r"---|==|[+|]:?-|\| :?-+:? \| :?-")
"""A stretch that only a border has: `---`, `==`, `+-`, or Markdown's `|:-` and `| - | -`."""
UNFENCED_ROW = re.compile(r"\s*+[\w*.?-]{0,5}+\s*+(?:\|\s*+[\w*.?-]{0,5}+\s*+){1,13}")
"""A row of short cells with bars between them, and none needed at its ends: `1 | 2 | 3`."""


def without_frames(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, with each table's borders dropped and its bars turned into tabs."""
    for is_table, group in groupby(lines, _is_table_line):
        run = list(group)
        # A single line with bars is no table: it holds the moves of the board above it.
        if is_table and (len(run) > 1 or _is_border(_in_ascii(run[0]))):
            yield from _table_rows(run)
        else:
            yield from run


def _in_ascii(line: Line) -> str:
    """The line's text, stripped, with `|` and `-` in place of box-drawing characters."""
    return line.text.translate(BOX_TO_ASCII).strip()


def _is_border(text: str) -> bool:
    """Whether the text is a table's horizontal line. A row of holes, `- - -`, is not."""
    return bool(BORDER_CHARACTERS.fullmatch(text) and BORDER_STROKE.search(text))


def _is_table_line(line: Line) -> bool:
    """Whether the line could be a row or a border of a table."""
    if not line.text or len(line.text) > LONGEST_GAME:
        return False
    text = _in_ascii(line)
    return text.startswith("|") or _is_border(text) or bool(UNFENCED_ROW.fullmatch(text))


def _table_rows(table: list[Line]) -> list[Line]:
    """A table's rows that hold anything, with tabs between cells. With none, one empty line."""
    lines = [Line(line.number, _in_ascii(line)) for line in table]
    border_indexes = [index for index, line in enumerate(lines) if _is_border(line.text)]
    rows = [line for line in lines if not _is_border(line.text)]
    is_fenced = all(row.text.startswith("|") for row in rows)
    rows = [Line(row.number, _bars_to_tabs(row.text, is_fenced)) for row in rows]
    is_markdown = border_indexes == [1]
    if is_markdown and _header_numbers_columns(rows):
        del rows[0]
    filled = [row for row in rows if row.text.strip()]
    return filled or [Line(table[0].number, "")]


def _bars_to_tabs(row: str, is_fenced: bool) -> str:
    """The row with tabs between its cells. If it `is_fenced`, the bars at its ends are dropped."""
    if is_fenced:
        row = row[1:].removesuffix("|")
    cells = row.split("|", MOST_COLUMNS)
    if len(cells) == 1:
        return row  # inside a plain frame the spaces stay, since a blank column may be the gap
    return "\t".join(cell.strip(" \t`") for cell in cells)


def _header_numbers_columns(rows: list[Line]) -> bool:
    """Whether a Markdown table's first row only numbers the columns, from 0 or from 1.

    Markdown must have a header, so it is the board's first row unless its 1 comes again below.
    """
    header = rows[0].text.split()
    from_zero = [str(number) for number in range(len(header))]
    from_one = [str(number + 1) for number in range(len(header))]
    return header in (from_zero, from_one) and any("1" in row.text.split() for row in rows[1:])
