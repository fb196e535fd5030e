"""Results as a table for a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence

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
)
LONGEST_CELL = 32_767
"""In characters. Excel spills a longer cell into rows of its own."""
FORMULA = ("=", "+", "-", "@", "\t", "\r")


def as_csv(games: Sequence[Summary], moves: Mapping[str, str]) -> str:
    """Text is quoted, and numbers are not."""
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    table.writerow(HEADER)
    for game in games:
        facts = game._asdict() | {"seconds": game.elapsed_ms / 1000, "moves": moves.get(game.id)}
        table.writerow(_as_text(facts[name]) for name in HEADER)
    return text.getvalue()


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts as a formula does."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA) else cell
