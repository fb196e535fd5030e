"""Finding mazes drawn in text. They cannot be opened, but each should get only one error."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.files.text.lines import Line, is_comment
from game.files.text.rows import BOARD_PREFIX

WALL = "-+|_#*=%Xx\u2500-\u25a0⬛"
"""The inside of a character class. The range is box-drawing characters and blocks."""
STARTS_WITH_WALL = re.compile(rf"\s*+[{WALL}]")
ENDS_WITH_WALL = re.compile(rf"\D*[{WALL}]\s*+")
WALLS = re.compile(f"[{WALL}]+")
LETTERS = re.compile(r"[^\W\d_Xx]+")
ONES_AND_ZEROS = re.compile(r"[\s,;\[\]]*+(?:[01][\s,;\[\]]*+){5,}+")
STATUS = re.compile(r"(?:playing|won|over), length [0-9]+\s*")
"""The line that `show` prints under a board."""
LEAST_LINES = 5
LEAST_WALLS_PER_LETTER = 4


def find_drawings(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The lines of each drawing, with the status under it if `show` printed it."""
    end = 0
    for has_walls, group in groupby(lines, _could_be_drawn):
        run = list(group)
        start, end = end, end + len(run)
        if not has_walls or len(run) < LEAST_LINES:
            continue
        if start > 0 and BOARD_PREFIX.fullmatch(lines[start - 1].text.strip()):
            continue  # these are the rows of a typed board
        if end < len(lines) and STATUS.fullmatch(lines[end].text):
            yield [*run, lines[end]]
        elif all(ONES_AND_ZEROS.fullmatch(line.text) for line in run) or _is_walled_maze(run):
            yield run


def _could_be_drawn(line: Line) -> bool:
    return bool(
        STARTS_WITH_WALL.match(line.text)
        or ENDS_WITH_WALL.fullmatch(line.text)
        or ONES_AND_ZEROS.fullmatch(line.text)
    )


def _is_walled_maze(run: list[Line]) -> bool:
    """A framed board has numbers, a list has words, and a framed title has no inner wall."""
    if any(re.search("[0-9]", line.text) for line in run if not is_comment(line)):
        return False
    text = "".join(line.text for line in run)
    if _count(WALLS, text) < LEAST_WALLS_PER_LETTER * _count(LETTERS, text):
        return False
    return any(len(WALLS.findall(line.text)) >= 3 for line in run)


def _count(characters: re.Pattern[str], text: str) -> int:
    return len(text) - len(characters.sub("", text))
