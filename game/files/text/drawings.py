"""Finding mazes drawn in text. They cannot be opened, but each should get only one error."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.files.text.codes import AFTER_MODE, any_mode_pattern
from game.files.text.lines import Line, is_comment
from game.files.text.rows import BOARD_PREFIX

WALL = "-+|_#*=%Xx\u2500-\u25a0⬛"
"""What walls are drawn with, as the inside of a character class. The range is lines and blocks."""
STARTS_WITH_WALL = re.compile(rf"\s*+[{WALL}]")
"""The start of a line whose first mark is a wall: `#` in `# @  #`."""
ENDS_WITH_WALL = re.compile(rf"\D*[{WALL}]\s*+")
"""A whole line that has no digit and ends in a wall, as one with an entrance does: `S   #`."""
WALLS = re.compile(f"[{WALL}]+")
"""One unbroken stretch of wall: `+--+`."""
LETTERS = re.compile(r"[^\W\d_Xx]+")
"""A run of letters in any script, except the X that may be a wall: `Start`."""
DIGIT = re.compile("[0-9]")
ONES_AND_ZEROS = re.compile(r"[\s,;\[\]]*+(?:[01][\s,;\[\]]*+){5,}+")
"""A whole line of five or more ones and zeros: `10001` or `[1, 0, 0, 0, 1],`."""
STATUS = re.compile(r"(?:playing|won|over), length [0-9]+\s*")
"""The line that `show` prints under a board: `playing, length 0`."""
LEAST_LINES = 5
LEAST_WALLS_PER_LETTER = 4
LEAST_WALLS_ACROSS = 3
"""How many separate walls some line of a maze crosses: the two outer ones, and one inside."""


def find_drawings(lines: Sequence[Line], modes: Sequence[str]) -> Iterator[list[Line]]:
    """Yield the lines of each drawing, with the status under it if `show` printed it."""
    code_line = re.compile(rf"\s*+{any_mode_pattern(modes)}{AFTER_MODE}", re.IGNORECASE)

    def is_drawn(line: Line) -> bool:
        # The code of a mode that starts with x would pass for a line that starts with a wall.
        return _could_be_drawn(line) and not code_line.match(line.text)

    end = 0
    for has_walls, group in groupby(lines, is_drawn):
        run = list(group)
        start = end
        end = start + len(run)
        if not has_walls or len(run) < LEAST_LINES:
            continue
        if start > 0 and BOARD_PREFIX.fullmatch(lines[start - 1].text.strip()):
            continue  # the lines under a prefix are the rows of a typed board
        if end < len(lines) and STATUS.fullmatch(lines[end].text):
            yield [*run, lines[end]]
        elif all(ONES_AND_ZEROS.fullmatch(line.text) for line in run) or _is_walled_maze(run):
            yield run


def _could_be_drawn(line: Line) -> bool:
    """Whether the line starts or ends with a wall, or is all ones and zeros."""
    return bool(
        STARTS_WITH_WALL.match(line.text)
        or ENDS_WITH_WALL.fullmatch(line.text)
        or ONES_AND_ZEROS.fullmatch(line.text)
    )


def _is_walled_maze(run: list[Line]) -> bool:
    """Whether lines that have walls are a maze, rather than a framed board, a list or a title.

    A framed board has numbers, a list has words, and a framed title has no inner wall.
    """
    if any(DIGIT.search(line.text) for line in run if not is_comment(line)):
        return False
    text = "".join(line.text for line in run)
    if _matched_length(WALLS, text) < LEAST_WALLS_PER_LETTER * _matched_length(LETTERS, text):
        return False
    return any(len(WALLS.findall(line.text)) >= LEAST_WALLS_ACROSS for line in run)


def _matched_length(pattern: re.Pattern[str], text: str) -> int:
    """How many of the text's characters lie in matches of the pattern."""
    return len(text) - len(pattern.sub("", text))
