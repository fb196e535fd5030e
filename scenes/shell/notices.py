"""Short messages that show for a while over any screen, and block nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.errors import BadInput
from scenes.ui import bubbles
from scenes.ui.page import Page

MOST_NOTICES = 3
GLANCE_SECONDS = 1.5
CHARACTERS_READ_PER_SECOND = 14
UNREAD_SHARE = 0.75
"""A notice counts as unread while it has more than this share of its time left."""


def _reading_seconds(message: str) -> float:
    """How long a message stays up, which is long enough to notice it and read it."""
    return GLANCE_SECONDS + len(message) / CHARACTERS_READ_PER_SECOND


class Notices:
    """The messages that are showing, each with its countdown.

    The navigator owns them. Any screen may `add` one, and the presenter updates and lays them out.
    """

    def __init__(self) -> None:
        self.seconds_left: dict[str, float] = {}
        """Each message's remaining time, with the oldest message first."""
        self._has_new_message = False
        self._remarks: set[str] = set()

    def add(self, message: str) -> None:
        """Show a message, or restart its time if it is showing. With too many, the oldest goes."""
        self.seconds_left[message] = _reading_seconds(message)
        if len(self.seconds_left) > MOST_NOTICES:
            oldest = next(iter(self.seconds_left))
            del self.seconds_left[oldest]
        self._has_new_message = True

    def add_remark(self, message: str) -> None:
        """Show a message about something on this screen. It never follows to another."""
        self.add(message)
        self._remarks.add(message)

    def remove(self, message: str) -> None:
        """Take a message down, if it is showing."""
        self.seconds_left.pop(message, None)

    def drop_those_read(self) -> None:
        """Keep only the notices too new to have been read. They alone follow to another screen."""
        self.seconds_left = {
            message: left
            for message, left in self.seconds_left.items()
            if left > _reading_seconds(message) * UNREAD_SHARE and message not in self._remarks
        }
        self._remarks.clear()

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        """Catch any `BadInput` that the `with` block raises, and show its message as a notice."""
        try:
            yield
        except BadInput as error:
            self.add(str(error))

    def update(self, dt: float) -> bool:
        """Count the notices down, and return whether any came or went since the last call."""
        has_new_message = self._has_new_message
        self._has_new_message = False
        count_before = len(self.seconds_left)
        self.seconds_left = {
            message: left - dt for message, left in self.seconds_left.items() if left > dt
        }
        return has_new_message or len(self.seconds_left) != count_before

    def lay_out(self, page: Page) -> None:
        """Lay out the notices as speech bubbles, from the newest upward, while there is room."""
        room = page.notice_area.copy()
        for message in reversed(self.seconds_left):
            if room.height > 30:
                room.height -= bubbles.speech_bubble(page, room, message) + 6
