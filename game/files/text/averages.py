"""An average of timed solves, as the game copies it.

Ao5: 12.345
1. (9.870) · 4 1 3/7 0 6/5 2 8
2. DNF · 1 2 3/4 0 6/7 5 8
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from game.files.text.lines import Line

TIME = r"\(?(?:DNF|[0-9][0-9:.]{0,15})\)?"
HEADING = re.compile(rf"\s*+\w++: *+{TIME}\s*+")
BEFORE_BOARD = re.compile(rf"\s*+[0-9]{{1,6}}\. ++{TIME} *+· *+")


def without_solve_times(lines: Sequence[Line]) -> Iterator[Line]:
    """Leave only the board of each solve, and empty the heading above the first."""
    for line, following in zip_longest(lines, lines[1:]):
        if solve := BEFORE_BOARD.match(line.text):
            yield Line(line.number, line.text[solve.end() :])
        elif following and HEADING.fullmatch(line.text) and BEFORE_BOARD.match(following.text):
            yield Line(line.number, "")
        else:
            yield line
