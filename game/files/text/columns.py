"""Picking the game out of a line of a list or a spreadsheet, which has other columns beside it."""

import re
from collections.abc import Iterator, Sequence

from game.core.notation import PADDING
from game.files.text.blocks import CanOpen
from game.files.text.codes import is_meant_as_code
from game.files.text.lines import Line
from game.files.text.links import link_at_start

COLUMN_BREAK = re.compile(r"[,;\t、]|  ")
"""What separates columns: a comma, a semicolon, a tab or two spaces, as in `Ann,maze1-9x9-A`."""
BULLET = re.compile(r"^(?:[0-9]{1,6}[.)]|[-*•]) +")
"""The start of an item in a list: `1. `, `2) ` or `- `."""
LETTER_BESIDES_X = re.compile("[a-wyz]", re.IGNORECASE)
"""A letter such as every code has. A board of numbers has at most an x, for its gap or size."""
MARKDOWN_EMPHASIS = "`*"
GAME_COLUMN_NAMES = {"code", "game", "board", "game code"}
"""What a header calls the column of games. It may also name a mode: `maze code`."""
MOST_COLUMNS = 200
LONGEST_HEADER = 1000
"""How many characters of a header are read to count its columns."""
MOST_LINES_IN_CELL = 20


def is_table_header(line: Line, modes: Sequence[str]) -> bool:
    """Whether the line names several columns, of which one holds games: `pupil,code`."""
    names = [name.lower() for name in _split_columns(line.text) if name]
    game_names = GAME_COLUMN_NAMES | {f"{mode} code" for mode in modes}
    return len(names) > 1 and not game_names.isdisjoint(names)


def join_multiline_cells(lines: list[Line], modes: Sequence[str]) -> Iterator[Line]:
    """Yield one Line for each row of a spreadsheet, whose quoted cells may have several lines.

    Lines are joined only if just one of them has a code, so a stray quote cannot hide a game.
    """
    start = 0
    while start < len(lines):
        row = lines[start : start + _count_lines_in_row(lines, start)]
        if len(row) > 1 and sum(1 for line in row if pick_code(line, modes)) != 1:
            row = row[:1]
        yield Line(row[0].number, " ".join(line.text for line in row))
        start += len(row)


def pick_code(line: Line, modes: Sequence[str]) -> Line | None:
    """The line cut down to the column that is a code, and its moves. None if no column is.

    A line that starts with a link is returned whole. Several codes are all kept, so that opening
    the line can name them in its error.
    """
    game, bar, moves = line.text.partition("|")
    if link_at_start(game):
        return line
    if not LETTER_BESIDES_X.search(game):
        return None
    cells = [BULLET.sub("", cell).strip(MARKDOWN_EMPHASIS) for cell in _split_columns(game)]
    codes = [cell for cell in cells if is_meant_as_code(cell, modes)]
    if not codes:
        return None
    return Line(line.number, ",".join(codes) + bar + moves)


def pick_board(line: Line, header: Line, can_open: CanOpen) -> Line | None:
    """The line cut down to its one column that is a whole board, such as `1 2/0 3`, or None.

    The line must have as many columns as the header above it, and not be a board as it stands.
    """
    if "/" not in line.text or "|" in line.text:
        return None
    cells = _split_columns(line.text)
    header_cells = _split_columns(header.text[:LONGEST_HEADER])
    if len(cells) < 2 or len(cells) != len(header_cells) or can_open(line.text):
        return None
    boards = [cell for cell in cells if "/" in cell and " " in cell and can_open(cell)]
    if len(boards) != 1:
        return None
    return Line(line.number, boards[0])


def _split_columns(text: str) -> list[str]:
    """The text of each column of a line, without the quotes and spaces around it."""
    cells = COLUMN_BREAK.split(text.strip(), maxsplit=MOST_COLUMNS)
    return [cell.strip(PADDING + "`") for cell in cells]


def _count_lines_in_row(lines: list[Line], start: int) -> int:
    """How many lines, from index `start`, it takes to close a quote that is left open. Else 1."""
    if _has_unpaired_quote(lines[start]):
        following = lines[start + 1 : start + MOST_LINES_IN_CELL]
        for count, line in enumerate(following, 2):
            if _has_unpaired_quote(line):
                return count
    return 1


def _has_unpaired_quote(line: Line) -> bool:
    return line.text.count('"') % 2 == 1
