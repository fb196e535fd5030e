"""The heading and the date at the top of every page."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _
from game.files.paper.drawing import MARGIN, PAPER, Label
from game.files.paper.lettering import font_runs, width_of
from game.system.text_order import is_right_to_left, with_direction

LONGEST_TITLE = 80
LONGEST_DATE = 30
TITLE_SIZE = 8
SMALLEST_TITLE_SIZE = 4.6
DATE_SIZE = 4.6
SPACE_BEFORE_DATE = 8
SPACE_BELOW = 6
LINE_SPACING = 1.3
MOST_LINES = 4
NARROWEST = PAPER[0] - 2 * MARGIN
"""The width at which lines break. It is upright paper's, so a header has one height on all."""


class Header(NamedTuple):
    """The heading and the date that a player asked for. Each puzzle's pages draw its `marks`.

    The date is beside the heading if both fit. If not, it goes below, and each may wrap.
    """

    title: str = ""
    date: str = ""

    @property
    def height(self) -> float:
        """The millimetres that the header takes, with the space below it. 0 if it is empty."""
        return _height_of(self)

    def check(self) -> None:
        """Raise BadInput if the text is too long, too wide, or has a character with no font."""
        if len(self.title) > LONGEST_TITLE:
            raise BadInput(_("a heading has at most {} characters").format(LONGEST_TITLE))
        font_runs(self.title)  # this raises if a character has no font
        font_runs(self.date)
        for text, size in (self.title, SMALLEST_TITLE_SIZE), (self.date, DATE_SIZE):
            if len(_wrap_lines(text, size)) > MOST_LINES:
                raise BadInput(_("that text is too wide to print on {} lines").format(MOST_LINES))

    def marks(self, left: float, top: float, width: float) -> Iterator[Label]:
        """Yield the header's labels, for a strip of the page with this corner and width.

        A long heading is made smaller and then wrapped, never cut short.
        """
        date_width = width_of(self.date) * DATE_SIZE + SPACE_BEFORE_DATE if self.date else 0
        title_ems = width_of(self.title) or 1
        is_one_line = title_ems * SMALLEST_TITLE_SIZE + date_width <= NARROWEST
        room = width - date_width if is_one_line else NARROWEST
        size = max(SMALLEST_TITLE_SIZE, min(TITLE_SIZE, room / title_ems))
        baseline = top + TITLE_SIZE
        if is_one_line:
            if self.title:
                yield Label(self.title, (left, baseline), size)
            if self.date:
                yield Label(self.date, (left + width, baseline), DATE_SIZE, "end")
            return
        for line in _wrap_lines(self.title, SMALLEST_TITLE_SIZE):
            if is_right_to_left(self.title):
                yield Label(line, (left + width, baseline), size, "end")
            else:
                yield Label(line, (left, baseline), size)
            baseline += size * LINE_SPACING
        for line in _wrap_lines(self.date, DATE_SIZE):
            yield Label(line, (left + width, baseline), DATE_SIZE, "end")
            baseline += DATE_SIZE * LINE_SPACING


@lru_cache(maxsize=4)  # wrapping is slow, and every page of a set asks
def _height_of(header: Header) -> float:
    baselines = [label.at[1] for label in header.marks(0, 0, NARROWEST)]
    return baselines[-1] + SPACE_BELOW if baselines else 0


def _wrap_lines(text: str, size: float) -> list[str]:
    """The text at this size, broken into lines that fit upright paper, at a space if possible."""
    lines = []
    rest = text.strip()
    while rest:
        end = len(rest)
        while end > 1 and width_of(rest[:end]) * size > NARROWEST:
            end -= 1
        space = rest.rfind(" ", 0, end + 1)
        if end < len(rest) and space > 0:
            end = space
        lines.append(with_direction(rest[:end].rstrip(), is_right_to_left(text)))
        rest = rest[end:].lstrip()
    return lines


NO_HEADER = Header()
