"""Recognising one row of any puzzle's typed board."""

import re

from game.core.notation import split_row

MOST_ROWS = 12
"""The most rows in a typed board."""
MOST_CELLS_IN_ROW = MOST_ROWS + 1
CELLS_TO_READ = MOST_CELLS_IN_ROW + 1
"""How many cells of a line are enough to tell that it is too long for a row."""
BOARD_PREFIX = re.compile(r"(?<![a-z])[a-z]++:", re.IGNORECASE)
"""The word that says whose board follows: `match:` in `match:1 2 3`."""
CELL = re.compile(r"-?[0-9.][0-9a-z.*]{0,4}|[a-z_-]x?\**")
"""One cell: a number with any marks (`12`, `-1`, `7.0`, `1b*`), or a letter or blank (`x`, `_`)."""
EXPONENT = "e+0"
"""The part by which a cell that NumPy wrote is known: `1.2e+01`."""
UNSPACED_ROW = re.compile(r"[0-9_.x×*?-]{2,12}")
"""A row or a size that is written as one word: `7_6` or `4x4`."""


def is_row(text: str) -> bool:
    """Whether a line could be one row of a board, or its size. Half its words must be cells."""
    text = text.partition("|")[0].strip().rstrip("/ ")
    words = split_row(BOARD_PREFIX.sub("", text, count=1), CELLS_TO_READ)
    if len(words) > MOST_CELLS_IN_ROW or "/" in text:
        return False
    if len(words) == 1 and UNSPACED_ROW.fullmatch(words[0]):
        return True
    cells = [word for word in words if CELL.fullmatch(word) or EXPONENT in word]
    return 2 * len(cells) >= len(words)
