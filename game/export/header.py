"""The heading and the date at the top of every page."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _
from game.export.drawing import Label
from game.export.lettering import runs, width_of

LONGEST_TITLE, LONGEST_DATE = 80, 30
HEIGHT, TITLE, DATE, GAP = 14, 8, 4.6, 8


class Header(NamedTuple):
    title: str = ""
    date: str = ""

    @property
    def height(self) -> float:
        return HEIGHT * any(self)

    def check(self) -> None:
        if len(self.title) > LONGEST_TITLE:
            raise BadInput(_("a heading has at most {} characters").format(LONGEST_TITLE))
        runs(self.title + self.date)

    def marks(self, left: float, top: float, width: float) -> Iterator[Label]:
        """A long heading is made smaller, never cut short."""
        baseline, room = top + TITLE, width - (width_of(self.date) * DATE + GAP) * bool(self.date)
        if self.title:
            yield Label(
                self.title, (left, baseline), min(TITLE, room / (width_of(self.title) or 1))
            )
        if self.date:
            yield Label(self.date, (left + width, baseline), DATE, "end")


NO_HEADER = Header()
