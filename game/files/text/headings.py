"""Removing the titles and headers that people put above their games.

A mistyped game must get an error, so a line that might be one is never taken for a heading.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from game.core.limits import LONGEST_GAME
from game.core.notation import split_row
from game.files.text.blocks import TALLEST_BOARD, CanOpen, starts_with_game
from game.files.text.cells import tile_number
from game.files.text.codes import any_mode_pattern, codes_in, is_meant_as_code
from game.files.text.columns import (
    MARKDOWN_EMPHASIS,
    MOST_COLUMNS,
    is_table_header,
    join_multiline_cells,
    pick_board,
    pick_code,
)
from game.files.text.lines import Line
from game.files.text.links import link_at_start
from game.files.text.rows import is_row

END_OF_MODE = "(?:[0-9:-]|$)"
"""A pattern for what follows a mode in a game, as in `maze2`, `match:`, `maze-` or just `maze`."""
WORD_AND_SIZE = re.compile(r"\W*+[a-z]++[0-9]*+-[0-9]++x")
"""The start of a code whose mode may be any word: `chess1-8x` in `chess1-8x8-a`."""
TWO_LETTERS = re.compile(r"[^\W\d_x]{2}")
"""Two letters together, neither an x, which make a cell a word: `Ann` has them, and `1b` not."""
NUMBERED_COLUMN_NAME = re.compile("[a-wyz]+[0-9]{1,2}")
"""The name that a program gives a column: `col1` or `v2`."""
PIECE_OF_CODE = re.compile("[a-z0-9]-[0-9]{1,4}x[0-9]", re.IGNORECASE)
"""A hyphen and a size inside a word: `2-9x9` in `maze 2-9x9-A`."""
PIECE_OF_BOARD = re.compile("[0-9] ?/ ?[0-9]{1,2} [0-9]")
"""The end of one row and the start of the next: `3/4 5` in `1 2 3/4 5 six`."""


def without_headings(lines: list[Line], modes: Sequence[str], can_open: CanOpen) -> list[Line]:
    """The lines without their headings, and each cut down to the column that holds its game.

    A heading is at the top of the text, or stands after an empty line and above a board.
    """
    filled = [line for line in lines if line.text]
    header = _last_heading_at_top(filled, modes, can_open)
    if header and is_table_header(header, modes):
        lines = list(join_multiline_cells(lines, modes))
    next_filled = {line.number: following for line, following in pairwise(filled)}
    kept: list[Line] = []
    for line in lines:
        if header and line.number <= header.number:
            continue
        follows_empty_line = bool(kept) and not kept[-1].text
        below = next_filled.get(line.number)
        if follows_empty_line and below and is_row(below.text) and _is_heading(line, modes):
            continue
        game = pick_code(line, modes)
        if game is None and header:
            game = pick_board(line, header, can_open)
        kept.append(game or line)
    return kept


def _last_heading_at_top(lines: list[Line], modes: Sequence[str], can_open: CanOpen) -> Line | None:
    """The last of the headings with which the lines start, or None if they start with a game.

    A table's header is always the last, since below it a line without a game is a mistake.
    """
    if not lines or not _starts_with_title(lines, modes, can_open):
        return None
    last = lines[0]
    for line in lines[1:]:
        if is_table_header(last, modes) or not _is_heading(line, modes):
            break
        last = line
    return last


def _starts_with_title(lines: list[Line], modes: Sequence[str], can_open: CanOpen) -> bool:
    """Whether the first line is a title.

    A line of words is one even if it mentions a valid game, unless other lines are like it.
    """
    first, *others = lines
    if not _reads_as_words(first, modes):
        return False
    codes = _codes_on_line(first, modes)
    if pick_code(first, modes):
        if not others or not all(can_open(code) for code in codes):
            return False
        return not any(_has_game_and_more(line, modes) for line in others)
    if codes:
        # A sentence may name a kind of game, which is a code without its seed.
        if not all(can_open(code) or can_open(f"{code}-A") for code in codes):
            return False
        without_code_column = (line for line in others if not pick_code(line, modes))
        return not any(_has_game_and_more(line, modes) for line in without_code_column)
    if _is_row_of_two(first):
        # `Gap 1` is a title only if the board below is whole without it.
        return starts_with_game(others[:TALLEST_BOARD], can_open)
    return True


def _codes_on_line(line: Line, modes: Sequence[str]) -> list[str]:
    """The words of the line that look like codes. A long list of moves is not read to its end."""
    return codes_in(line.text[:LONGEST_GAME], modes)


def _has_game_and_more(line: Line, modes: Sequence[str]) -> bool:
    """Whether the line has a link, or a code beside a name, a bullet or other words."""
    if link_at_start(line.game):
        return True
    if _codes_on_line(line, modes) or pick_code(line, modes):
        return len(split_row(line.game, 2)) > 1 or _reads_as_words(line, modes)
    return False


def _is_heading(line: Line, modes: Sequence[str]) -> bool:
    """Whether the line is words or column names, with no trace of a game, even a mistyped one."""
    if pick_code(line, modes) or _codes_on_line(line, modes):
        return False
    if PIECE_OF_CODE.search(line.text) or PIECE_OF_BOARD.search(line.text):
        return False
    return not _is_row_of_two(line) and _reads_as_words(line, modes)


def _is_row_of_two(line: Line) -> bool:
    """Whether the line is exactly two tiles or gaps, such as `None 1`, which look like a title."""
    cells = split_row(line.game, 3)
    return len(cells) == 2 and all(tile_number(cell) is not None for cell in cells)


def _reads_as_words(line: Line, modes: Sequence[str]) -> bool:
    """Whether the line is words or column names, rather than a code or a board with a mistake."""
    if _starts_like_game(line, modes):
        return False
    cells = split_row(line.game.replace("/", " ").replace(":", " "), MOST_COLUMNS)
    if len(cells) > 1 and cells == list(ascii_lowercase[: len(cells)]):
        return True  # a spreadsheet's columns: A, B, C
    words = [cell for cell in cells if TWO_LETTERS.search(cell)]
    if words and all(is_meant_as_code(word.strip(MARKDOWN_EMPHASIS), modes) for word in words):
        return False
    if len(cells) > 1 and all(NUMBERED_COLUMN_NAME.fullmatch(cell) for cell in cells):
        return True
    if len(words) == 1:
        return len(cells) < 3  # `Puzzle 1` is a title, and `4 five 6` a row with a mistake
    return len(words) > 1


def _starts_like_game(line: Line, modes: Sequence[str]) -> bool:
    """Whether the line, after any punctuation, starts as a code or a prefixed board does."""
    text = line.text.strip().lower()
    starts_with_mode = re.match(rf"\W*+{any_mode_pattern(modes)}{END_OF_MODE}", text)
    return bool(starts_with_mode or WORD_AND_SIZE.match(text))
