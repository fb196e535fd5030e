"""A screen that comes up over a game, and so at first ignores what was meant for the board."""

from scenes.devices.events import Event, Press, Steer
from scenes.devices.keymap import Action
from scenes.shell.screen import Screen

DEAF_SECONDS = 0.5


class Dialog(Screen):
    overlay, fades_in = True, False

    def deaf_seconds(self, event: Event) -> float:
        return DEAF_SECONDS if isinstance(event, Steer) or event == Press(Action.SELECT) else 0

    def handle(self, event: Event) -> None:
        too_soon = self.timeline.now < self.deaf_seconds(event)
        if not (too_soon or (isinstance(event, Steer) and event.repeat)):
            super().handle(event)
