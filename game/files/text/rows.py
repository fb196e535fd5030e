"""What one row of any puzzle's board looks like."""

import re

from game.core.notation import split_row

MOST_ROWS = 12
BOARD_PREFIX = re.compile(r"(?<![a-z])[a-z]++:", re.IGNORECASE)
CELL = re.compile(r"-?[0-9.][0-9a-z.*]{0,4}|[a-z_-]x?\**")
ROW_OF_ONE = r"[0-9_.x×*?-]{2,12}"


def is_row(text: str) -> bool:
    """Could this line be one row of a board, or its size?"""
    text = text.partition("|")[0].strip().rstrip("/ ")
    cells = split_row(BOARD_PREFIX.sub("", text, count=1), MOST_ROWS + 2)
    if len(cells) > MOST_ROWS + 1 or "/" in text:
        return False
    if len(cells) == 1 and re.fullmatch(ROW_OF_ONE, cells[0]):
        return True
    return sum(bool(CELL.fullmatch(cell) or "e+0" in cell) for cell in cells) * 2 >= len(cells)
