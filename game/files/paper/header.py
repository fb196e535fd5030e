"""The heading and the date at the top of every page."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _
from game.files.paper.drawing import MARGIN, PAPER, Label
from game.files.paper.lettering import runs, width_of
from game.system.text_order import is_right_to_left, with_direction

LONGEST_TITLE, LONGEST_DATE = 80, 30
TITLE, DATE, SMALLEST_TITLE, GAP, SPACE_BELOW = 8, 4.6, 4.6, 8, 6
LINE_SPACING, MOST_LINES = 1.3, 4
NARROWEST = PAPER[0] - 2 * MARGIN
"""Lines are broken for upright paper, so a header is as high on every page."""


class Header(NamedTuple):
    """The date is beside the heading if both fit. If not, it goes below, and each may wrap."""

    title: str = ""
    date: str = ""

    @property
    def height(self) -> float:
        baselines = [label.at[1] for label in self.marks(0, 0, NARROWEST)]
        return baselines[-1] + SPACE_BELOW if baselines else 0

    def check(self) -> None:
        if len(self.title) > LONGEST_TITLE:
            raise BadInput(_("a heading has at most {} characters").format(LONGEST_TITLE))
        runs(self.title)
        runs(self.date)
        for text, size in (self.title, SMALLEST_TITLE), (self.date, DATE):
            if len(_wrapped(text, size)) > MOST_LINES:
                raise BadInput(_("that text is too wide to print on {} lines").format(MOST_LINES))

    def marks(self, left: float, top: float, width: float) -> Iterator[Label]:
        """A long heading is made smaller and then wrapped, never cut short."""
        date_width = width_of(self.date) * DATE + GAP if self.date else 0
        title_ems = width_of(self.title) or 1
        is_one_line = title_ems * SMALLEST_TITLE + date_width <= NARROWEST
        room = width - date_width if is_one_line else NARROWEST
        size = max(SMALLEST_TITLE, min(TITLE, room / title_ems))
        baseline = top + TITLE
        if is_one_line:
            if self.title:
                yield Label(self.title, (left, baseline), size)
            if self.date:
                yield Label(self.date, (left + width, baseline), DATE, "end")
            return
        for line in _wrapped(self.title, SMALLEST_TITLE):
            if is_right_to_left(self.title):
                yield Label(line, (left + width, baseline), size, "end")
            else:
                yield Label(line, (left, baseline), size)
            baseline += size * LINE_SPACING
        for line in _wrapped(self.date, DATE):
            yield Label(line, (left + width, baseline), DATE, "end")
            baseline += DATE * LINE_SPACING


def _wrapped(text: str, size: float) -> list[str]:
    """Lines that fit upright paper. They break at a space where there is one."""
    lines, rest = [], text.strip()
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
