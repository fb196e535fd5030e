"""A screen that records what the devices send it, and a gamepad's button to press."""

import pygame

from scenes.shell.screen import Screen


class Recorder(Screen):
    """An empty screen that lists the events and updates that it is sent."""

    def __init__(self, nav):
        super().__init__(nav)
        self.received = []

    @classmethod
    def opened_by(cls, player):
        recorder = cls(player.nav)
        player.nav.push(recorder)
        return recorder

    def lay_out(self, page):
        pass

    def handle(self, event):
        self.received.append(event)

    def update(self, dt):
        self.received.append("update")
        return False

    def of_type(self, kind):
        return [event for event in self.received if isinstance(event, kind)]


def push_button(player, button):
    for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
        player.post(kind, instance_id=0, button=button)
