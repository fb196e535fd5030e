"""Writing results as CSV, for a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence

from game import catalog
from game.core.errors import BadInput
from game.store.summary import Summary

HEADER = (
    "code",
    "mode",
    "status",
    "length",
    "score",
    "seconds",
    "stars",
    "assisted",
    "finished",
    "moves",
    "scramble",
)
LONGEST_CELL = 32_767
"""The most characters in one cell. Excel spills a longer cell into rows of its own."""
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(games: Sequence[Summary], moves: Mapping[str, str]) -> str:
    """The results as CSV, with a header and a row each. Text is quoted, and numbers are not.

    `moves` holds each game's moves by its id. A game that is not there gets an empty cell.
    """
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    table.writerow(HEADER)
    for game in games:
        cells = game._asdict()
        cells["seconds"] = game.elapsed_ms / 1000
        cells["moves"] = moves.get(game.id)
        cells["scramble"] = _scramble_of(game)
        table.writerow(_escape_formula(cells[name]) for name in HEADER)
    return text.getvalue()


def _scramble_of(game: Summary) -> str:
    """A result's deal as a typed board, or "" if it has none or this release cannot deal it."""
    try:
        return catalog.open_game(game.code).scramble
    except BadInput:
        return ""


def _escape_formula(cell: object) -> object:
    """The cell, with an apostrophe before it if a spreadsheet would run it as a formula."""
    if isinstance(cell, str) and cell.startswith(FORMULA_STARTS):
        return f"'{cell}"
    return cell
