"""Telling the rows of one board from games that have a line each."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from game.core.notation import split_row
from game.files.text.cells import SIZE_LINE, shows_no_gap
from game.files.text.lines import Line
from game.files.text.rows import BOARD_PREFIX, MOST_ROWS, is_row

TALLEST_BOARD = 101
"""In lines: a size, and then a hundred tiles in one column."""

WORDS_IN_SIZE = 3
"""At most, as in `4 x 4`."""

Opens = Callable[[str], bool]
Part = list[Line]


def join_boards(lines: Iterable[Line], opens: Opens) -> Iterator[Line]:
    blocks = (block for filled, block in groupby(lines, lambda line: bool(line.text)) if filled)
    parts = [part for block in blocks for part in _parts(block)]
    start = 0
    while start < len(parts):
        ahead = parts[start : start + MOST_ROWS + 1]
        if count := 2 if _is_size_over_list(ahead) else _parts_in_board(ahead, opens):
            yield _joined([line for part in parts[start : start + count] for line in part])
        elif len(parts[start]) > 1 and _repeats_itself(parts[start]):
            yield from _stacked_boards(parts[start], opens) or parts[start]
        else:
            yield _joined(parts[start])
        start += count or 1


def starts_with_game(lines: list[Line], opens: Opens) -> bool:
    """Do the first of these lines make a game that shows its gap, if it has one?"""
    starts = (_joined(lines[:count]).game for count in range(1, len(lines) + 1))
    return any(opens(text) and not shows_no_gap(_cells(text)) for text in starts)


def _cells(text: str) -> list[str]:
    return split_row(text.replace("/", " "))


def _parts(block: Iterable[Line]) -> Iterator[Part]:
    """Runs of rows, and every other line alone."""
    rows: Part = []
    for line in block:
        if rows and (not is_row(line.text) or _has_prefix(line)):
            yield rows
            rows = []
        rows.append(line)
        if not is_row(line.text) or "|" in line.text:
            yield rows
            rows = []
    if rows:
        yield rows


def _is_size_over_list(parts: list[Part]) -> bool:
    """A size line, and then all of a board on one line."""
    if len(parts) < 2 or len(parts[0]) > 1 or is_row(parts[1][0].text):
        return False
    is_size = re.fullmatch(SIZE_LINE, " ".join(split_row(parts[0][0].text, 4)))
    return bool(is_size and re.match(r"[\W_x]*+[0-9]", parts[1][0].text))


def _has_prefix(line: Line) -> bool:
    return bool(BOARD_PREFIX.match(line.text.lstrip()))


def _parts_in_board(parts: list[Part], opens: Opens) -> int:
    """How many parts make the first board, whose rows may have empty lines between them."""
    lines: Part = []
    for count, part in enumerate(parts, 1):
        if len(lines) + len(part) > TALLEST_BOARD or not is_row(part[0].text):
            break
        lines += part
        if _repeats_too_often(lines):
            break
        if len(lines) > 1 and opens(_joined(lines).game) and not _goes_on(lines, parts[count:]):
            return count
    return 0


def _repeats_too_often(lines: Part) -> bool:
    """For a sliding board, where only a size line repeats anything. It spares trying to open it."""
    cells = [cell for line in lines for cell in split_row(line.game, MOST_ROWS + 2)]
    return len(cells) - len(set(cells)) > WORDS_IN_SIZE and not any(":" in cell for cell in cells)


def _goes_on(lines: Part, later: list[Part]) -> bool:
    """`1 2/3 4` is a board whose gap is 4, but not if `5 0` comes next."""
    if not later or not is_row(later[0][0].text) or "|" in lines[-1].text:
        return False
    cells = _cells(_joined(lines).game)
    is_new = set(cells).isdisjoint(cell for line in later[0] for cell in split_row(line.game))
    return is_new and shows_no_gap(cells)


def _stacked_boards(lines: Part, opens: Opens) -> list[Line]:
    """Boards with no empty line between them; none, unless every row finds its board."""
    boards, start = [], 0
    while start < len(lines):
        rows = [[line] for line in lines[start : start + MOST_ROWS]]
        if not (count := _parts_in_board(rows, opens)):
            return []
        boards.append(_joined(lines[start : start + count]))
        start += count
    return boards


def _repeats_itself(lines: Part) -> bool:
    """Several boards share their numbers; the rows of one faulty board hardly do."""
    cells = Counter(cell for line in lines for cell in split_row(line.game, MOST_ROWS + 2))
    return not _has_prefix(lines[0]) and len(cells) * 3 <= cells.total() * 2


def _joined(lines: Part) -> Line:
    """The line ends stay, to show that the columns line up."""
    return Line(lines[0].number, "/\n".join(line.text for line in lines))
