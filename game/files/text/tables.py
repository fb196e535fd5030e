"""Boxes and Markdown tables, rewritten as the rows of a spreadsheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.core.limits import LONGEST_GAME
from game.files.text.lines import Line

BOX_DRAWING = dict.fromkeys(range(0x2500, 0x2580), "-") | dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏¦"), "|")
RULE = r"[-=+|:\s]*+"
UNFENCED_ROW = r"\s*+[\w*.?-]{0,5}+\s*+(?:\|\s*+[\w*.?-]{0,5}+\s*+){1,13}"
MOST_COLUMNS = 200


def without_frames(lines: Iterable[Line]) -> Iterator[Line]:
    for is_table, group in groupby(lines, _is_table_line):
        run = list(group)
        # One such line is the moves of the board above it.
        if is_table and (len(run) > 1 or _is_rule(_drawn(run[0]))):
            yield from _rows(run)
        else:
            yield from run


def _drawn(line: Line) -> str:
    return line.text.translate(BOX_DRAWING).strip()


def _is_rule(text: str) -> bool:
    """A row of Match's holes, `- - -`, is none."""
    return bool(re.fullmatch(RULE, text) and re.search(r"---|==|[+|]:?-|\| :?-+:? \| :?-", text))


def _is_table_line(line: Line) -> bool:
    if not line.text or len(line.text) > LONGEST_GAME:
        return False
    text = _drawn(line)
    return text.startswith("|") or _is_rule(text) or bool(re.fullmatch(UNFENCED_ROW, text))


def _rows(table: list[Line]) -> Iterator[Line]:
    drawn = [Line(line.number, _drawn(line)) for line in table]
    rules = [number for number, line in enumerate(drawn) if _is_rule(line.text)]
    rows = [line for line in drawn if not _is_rule(line.text)]
    is_fenced = all(row.text.startswith("|") for row in rows)
    rows = [Line(row.number, _cells(row.text, is_fenced)) for row in rows]
    if rules == [1] and _numbers_the_columns(rows):
        del rows[0]
    filled = [row for row in rows if row.text.strip()]
    yield from filled or [Line(table[0].number, "")]


def _cells(row: str, is_fenced: bool) -> str:
    cells = (row[1:].removesuffix("|") if is_fenced else row).split("|", MOST_COLUMNS)
    return "\t".join(cell.strip(" \t`") for cell in cells) if len(cells) > 1 else cells[0]


def _numbers_the_columns(rows: list[Line]) -> bool:
    """Markdown must have a header. It is the board's first row, unless its numbers come again."""
    header = rows[0].text.split()
    counted = [[str(first + step) for step in range(len(header))] for first in (0, 1)]
    return header in counted and any("1" in row.text.split() for row in rows[1:])
