"""Notices that show for a while on any screen, and block nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.errors import BadInput
from scenes.ui import widgets
from scenes.ui.page import Page

MOST = 3
UNREAD = 0.75
"""With this share of its time left."""


def _reading_seconds(message: str) -> float:
    return 1.5 + len(message) / 14


class Notices:
    def __init__(self) -> None:
        self.seconds_left: dict[str, float] = {}
        self._changed = False

    def add(self, message: str) -> None:
        self.seconds_left[message] = _reading_seconds(message)
        self.seconds_left = dict(list(self.seconds_left.items())[-MOST:])
        self._changed = True

    def leave_behind(self) -> None:
        """Another screen has come up. Only a notice too new to have been read follows to it."""
        self.seconds_left = {
            message: left
            for message, left in self.seconds_left.items()
            if left > _reading_seconds(message) * UNREAD
        }

    @contextmanager
    def of_faults(self) -> Iterator[None]:
        """Bad input within it becomes a notice."""
        try:
            yield
        except BadInput as error:
            self.add(str(error))

    def update(self, dt: float) -> bool:
        changed, self._changed = self._changed, False
        before = len(self.seconds_left)
        self.seconds_left = {m: left - dt for m, left in self.seconds_left.items() if left > dt}
        return changed or len(self.seconds_left) != before

    def lay_out(self, page: Page) -> None:
        """The newest is lowest, and older ones go above it while there is room."""
        room = page.notice_room.copy()
        for message in reversed(self.seconds_left):
            if room.height > 50:
                room.height -= widgets.speech(page, room, message, tail=False) - 8
