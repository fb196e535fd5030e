"""The base class of screens that open as a panel over another."""

from scenes.devices.events import Event, Press, Steer
from scenes.devices.keymap import Action
from scenes.shell.screen import Screen

DEAF_SECONDS = 0.5
"""How long a new dialog ignores input that was probably meant for the screen beneath."""


class Dialog(Screen):
    """An overlay that at first ignores the keys that play a board.

    It may open in the middle of play, and the player's next key must not answer it by accident.
    An arrow that is being held down is always ignored.
    """

    overlay = True

    def deaf_seconds(self, event: Event) -> float:
        """For how many seconds after opening the dialog ignores such an event."""
        if isinstance(event, Steer) or event == Press(Action.SELECT):
            return DEAF_SECONDS
        return 0

    def handle(self, event: Event) -> None:
        is_too_soon = self.timeline.now < self.deaf_seconds(event)
        is_held_arrow = isinstance(event, Steer) and event.repeat
        if not (is_too_soon or is_held_arrow):
            super().handle(event)
