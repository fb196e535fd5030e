"""Finding the boards in an average of timed solves, which the game copies like this:

Ao5: 12.345
1. (9.870) · 4 1 3/7 0 6/5 2 8
2. DNF · 1 2 3/4 0 6/7 5 8
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from game.files.text.lines import Line

TIME = r"\(?(?:DNF|[0-9][0-9:.]{0,15})\)?"
"""A pattern for a solve's time: `12.345`, `(1:02.345)` or `DNF`."""
HEADING = re.compile(rf"\s*+\w++: *+{TIME}\s*+")
"""The line above the solves: `Ao5: 12.345`."""
BEFORE_BOARD = re.compile(rf"\s*+[0-9]{{1,6}}\. ++{TIME} *+· *+")
"""A solve's line as far as its board: `1. (9.870) · `."""


def without_solve_times(lines: Sequence[Line]) -> Iterator[Line]:
    """The lines, with each solve cut down to its board and the heading above the first emptied."""
    for line, following in zip_longest(lines, lines[1:]):
        if before_board := BEFORE_BOARD.match(line.text):
            yield Line(line.number, line.text[before_board.end() :])
        elif following and HEADING.fullmatch(line.text) and BEFORE_BOARD.match(following.text):
            yield Line(line.number, "")
        else:
            yield line
