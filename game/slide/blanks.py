"""Finding a gap that was not typed: an empty cell, or a blank column."""

import re
from itertools import accumulate, pairwise

from game.core.errors import BadInput, quoted
from game.core.language import _
from game.core.notation import WORD, split_row
from game.files.text.cells import shows_no_gap

DELIMITER = re.compile("[,;\t、]")


def fill_row(rows: list[str], is_laid_out: bool) -> list[list[str]]:
    """The rows' cells, with a 0 in the row that is one short. Laid out, each had its own line."""
    rows = [re.split(r"[\[({]", row)[-1] if _opens_bracket(row) else row for row in rows]
    cells = [split_row(row) for row in rows]
    width = max(map(len, cells))
    short = [number for number, row in enumerate(cells) if len(row) < width]
    if len(short) != 1 or len(cells[short[0]]) != width - 1:
        return cells
    (number,) = short
    row, full = rows[number].rstrip("\r"), rows[:number] + rows[number + 1 :]
    if DELIMITER.search(full[0].strip().strip(",;")):
        place = _empty_cell(row, full, may_stop_short=is_laid_out and "\t" in full[0])
    else:
        place = _blank_column(row, full) if is_laid_out else None
        place = _wide_space(row, full) if place is None else place
    if place is None and is_laid_out and number == len(rows) - 1 and _is_even(row, full):
        place = width - 1
    if place is None:
        raise _unplaced_gap(number + 1, cells[number])
    cells[number].insert(place, "0")
    return cells


def fill_list(row: str) -> list[str]:
    """The cells of a flat list, with a 0 for its one empty cell."""
    cells = split_row(row)
    columns = _columns(row)
    empty = sorted(set(range(len(DELIMITER.findall(row)) + 1)) - set(columns))
    inner = [n for n in empty if columns[0] < n < columns[-1]]
    if len(set(columns)) == len(cells) and len(places := inner or empty) == 1:
        cells.insert(sum(column < places[0] for column in columns), "0")
    elif len(set(columns)) == len(cells) and places:
        raise _unplaced_gap(1, cells)
    return cells


def fill_digits(lines: list[str]) -> list[list[str]]:
    """The cells of rows of bare digits, with a 0 for a space among them."""
    rows = [list("".join(split_row(line))) for line in lines]
    if not shows_no_gap([cell for row in rows for cell in row]):
        return rows
    width, margin = max(map(len, rows)), min(len(line) - len(line.lstrip()) for line in lines)
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        if len(row) == width - 1:
            typed = line.rstrip("\r")[margin : margin + width]
            if typed.replace(" ", "") != "".join(row) or " " not in typed:
                raise _unplaced_gap(number, row)  # a spreadsheet drops the 0 of 076
            row.insert(typed.index(" "), "0")
    return rows


def _unplaced_gap(number: int, cells: list[str]) -> BadInput:
    first, last = (quoted(" ".join(row)) for row in (["0", *cells], [*cells, "0"]))
    readings = _("it could be {} or {}").format(first, last)
    return BadInput(
        _("row {} does not show where its gap is: {}; type 0 for the gap").format(number, readings)
    )


def _opens_bracket(row: str) -> bool:
    """Is all that comes before its last opening bracket mere punctuation?"""
    return not WORD.search(row, 0, max(0, *map(row.rfind, "[({")))


def _columns(row: str) -> list[int]:
    """How many delimiters come before each cell."""
    return list(accumulate(len(DELIMITER.findall(between)) for between in WORD.split(row)[:-1]))


def _missing(row: list[int], full: list[list[int]]) -> int | None:
    """Which of the places that all full rows share does this row leave out?"""
    places, taken = full[0], set(row)
    absent = [number for number, place in enumerate(places) if place not in taken]
    return absent[0] if len(absent) == 1 and all(other == places for other in full) else None


def _empty_cell(row: str, full: list[str], may_stop_short: bool) -> int | None:
    place = _missing(_columns(row), [_columns(other) for other in full])
    if place is None or may_stop_short:  # editors trim a tab at the end of a line
        return place
    return place if _columns(full[0])[place] <= len(DELIMITER.findall(row)) else None


def _blank_column(row: str, full: list[str]) -> int | None:
    for edge in re.Match.end, re.Match.start:
        own, *others = ([edge(word) for word in WORD.finditer(text)] for text in (row, *full))
        if (place := _missing(own, others)) is not None:
            return place
    return None


def _spaces(row: str) -> list[int]:
    """The widths before, between and after the cells."""
    edges = [0, *(edge for word in WORD.finditer(row) for edge in word.span()), len(row)]
    return [end - start for start, end in pairwise(edges)][::2]


def _wide_places(row: str, full: list[str]) -> list[int]:
    """Where the row has more space than any other row has there."""
    others = [_spaces(other.rstrip("\r")) for other in full]
    before, after = (max(spaces[end] for spaces in others) + 1 for end in (0, -1))
    between = max(width for spaces in others for width in spaces[1:-1])
    own = _spaces(row)
    usual = [before, *[between] * (len(own) - 2), after]
    return [place for place, width in enumerate(own) if width > usual[place]]


def _wide_space(row: str, full: list[str]) -> int | None:
    places = _wide_places(row, full)
    return places[0] if len(places) == 1 else None


def _is_even(row: str, full: list[str]) -> bool:
    """Does it start where the others do, and merely stop early?"""
    starts_level = _spaces(row)[0] <= max(_spaces(other)[0] for other in full)
    return starts_level and len(set(_spaces(row)[1:-1])) <= 1 and not _wide_places(row, full)
