"""Finding the gap in a typed board that has no 0: an empty cell, or a blank column."""

import re
from itertools import accumulate, pairwise

from game.core.errors import BadInput, quoted
from game.core.language import _
from game.core.notation import WORD, split_row
from game.files.text.cells import shows_no_gap

DELIMITER = re.compile("[,;\t、]")


def fill_gap_in_rows(rows: list[str], is_laid_out: bool) -> list[list[str]]:
    """Split typed rows into cells, and add a "0" to the row that is one cell short, if one is.

    `is_laid_out` says that each row had its own line, so that its columns may line up. Raises
    BadInput if the short row does not show where its gap is.
    """
    rows = [_without_opening_brackets(row) for row in rows]
    cells = [split_row(row) for row in rows]
    width = max(map(len, cells))
    short_rows = [index for index, row in enumerate(cells) if len(row) < width]
    if len(short_rows) != 1 or len(cells[short_rows[0]]) != width - 1:
        return cells
    index = short_rows[0]
    row = rows[index].rstrip("\r")
    full_rows = rows[:index] + rows[index + 1 :]
    place = _find_gap(row, full_rows, is_laid_out)
    is_last_line = is_laid_out and index == len(rows) - 1
    if place is None and is_last_line and _only_stops_early(row, full_rows):
        place = width - 1
    if place is None:
        raise _unplaced_gap_error(index + 1, cells[index])
    cells[index].insert(place, "0")
    return cells


def fill_gap_in_list(row: str) -> list[str]:
    """Split a flat list such as `1,2,,3` into cells, with a "0" for its one empty cell.

    Raises BadInput if several empty cells could be the gap.
    """
    cells = split_row(row)
    columns = _delimited_columns(row)
    if len(set(columns)) != len(cells):  # some cells have no delimiter between them
        return cells
    column_count = len(DELIMITER.findall(row)) + 1
    empty = sorted(set(range(column_count)) - set(columns))
    inner = [column for column in empty if columns[0] < column < columns[-1]]
    candidates = inner or empty
    if len(candidates) > 1:
        raise _unplaced_gap_error(1, cells)
    if candidates:
        cells.insert(sum(column < candidates[0] for column in columns), "0")
    return cells


def fill_gap_in_digits(lines: list[str]) -> list[list[str]]:
    """Split rows of bare digits such as `7 6` into cells, with a "0" for a space among them.

    Raises BadInput if a row is one digit short and has no such space.
    """
    rows = [list("".join(split_row(line))) for line in lines]
    if not shows_no_gap([cell for row in rows for cell in row]):
        return rows
    width = max(map(len, rows))
    margin = min(len(line) - len(line.lstrip()) for line in lines)
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        if len(row) == width - 1:
            typed = line.rstrip("\r")[margin : margin + width]
            if typed.replace(" ", "") != "".join(row) or " " not in typed:
                raise _unplaced_gap_error(number, row)  # a spreadsheet drops the 0 of 076
            row.insert(typed.index(" "), "0")
    return rows


def _unplaced_gap_error(row_number: int, cells: list[str]) -> BadInput:
    """The error for a row that does not show where its gap is, with two readings of it."""
    gap_first = quoted(" ".join(["0", *cells]))
    gap_last = quoted(" ".join([*cells, "0"]))
    readings = _("it could be {} or {}").format(gap_first, gap_last)
    message = _("row {} does not show where its gap is: {}; type 0 for the gap")
    return BadInput(message.format(row_number, readings))


def _without_opening_brackets(row: str) -> str:
    """The text after a row's last opening bracket. A row with a cell before that is left whole."""
    last_bracket = max(row.rfind(bracket) for bracket in "[({")
    if last_bracket < 0 or WORD.search(row, 0, last_bracket):
        return row
    return row[last_bracket + 1 :]


def _find_gap(row: str, full_rows: list[str], is_laid_out: bool) -> int | None:
    """The index of the cell that a short row leaves out, or None if its layout does not show."""
    if DELIMITER.search(full_rows[0].strip().strip(",;")):
        may_stop_short = is_laid_out and "\t" in full_rows[0]  # editors trim a tab at a line's end
        return _gap_at_empty_cell(row, full_rows, may_stop_short)
    if is_laid_out and (place := _gap_at_blank_column(row, full_rows)) is not None:
        return place
    places = _places_with_extra_space(row, full_rows)
    return places[0] if len(places) == 1 else None


def _delimited_columns(row: str) -> list[int]:
    """The column of each cell in a row, which is the number of delimiters before it."""
    return list(accumulate(len(DELIMITER.findall(between)) for between in WORD.split(row)[:-1]))


def _index_of_missing_position(positions: list[int], full_rows: list[list[int]]) -> int | None:
    """The index of the one position that every full row has a cell at, and `positions` lacks.

    Returns None if the full rows differ from each other, or not exactly one is lacking.
    """
    expected = full_rows[0]
    taken = set(positions)
    absent = [index for index, position in enumerate(expected) if position not in taken]
    if len(absent) == 1 and all(other == expected for other in full_rows):
        return absent[0]
    return None


def _gap_at_empty_cell(row: str, full_rows: list[str], may_stop_short: bool) -> int | None:
    """The index of the empty cell in a delimited row such as `4,,5`, or None if it has none.

    With `may_stop_short`, the row may lack the delimiter before an empty last cell.
    """
    full_columns = [_delimited_columns(other) for other in full_rows]
    place = _index_of_missing_position(_delimited_columns(row), full_columns)
    if place is None or may_stop_short:
        return place
    reaches_that_column = full_columns[0][place] <= len(DELIMITER.findall(row))
    return place if reaches_that_column else None


def _gap_at_blank_column(row: str, full_rows: list[str]) -> int | None:
    """The index of the right- or left-aligned column that a row leaves blank, or None."""
    for edge_of in (re.Match.end, re.Match.start):
        edges = [edge_of(word) for word in WORD.finditer(row)]
        full_edges = [[edge_of(word) for word in WORD.finditer(other)] for other in full_rows]
        place = _index_of_missing_position(edges, full_edges)
        if place is not None:
            return place
    return None


def _space_widths(row: str) -> list[int]:
    """The widths of the spaces before, between and after a row's cells."""
    edges = [0, *(edge for word in WORD.finditer(row) for edge in word.span()), len(row)]
    return [end - start for start, end in pairwise(edges)][::2]


def _places_with_extra_space(row: str, full_rows: list[str]) -> list[int]:
    """The indexes at which a gap could go, because the row has more space there than others do."""
    others = [_space_widths(other.rstrip("\r")) for other in full_rows]
    most_before = max(widths[0] for widths in others) + 1
    most_between = max(width for widths in others for width in widths[1:-1])
    most_after = max(widths[-1] for widths in others) + 1
    own = _space_widths(row)
    usual = [most_before] + [most_between] * (len(own) - 2) + [most_after]
    return [place for place, width in enumerate(own) if width > usual[place]]


def _only_stops_early(row: str, full_rows: list[str]) -> bool:
    """Whether a short row starts where the others do and is evenly spaced, so its gap is last."""
    widths = _space_widths(row)
    starts_level = widths[0] <= max(_space_widths(other)[0] for other in full_rows)
    is_evenly_spaced = len(set(widths[1:-1])) <= 1
    return starts_level and is_evenly_spaced and not _places_with_extra_space(row, full_rows)
