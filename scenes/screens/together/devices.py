"""Which of two players an event is from."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.language import N_
from scenes.devices.events import ARROWS, KEYBOARD, MOUSE, WASD, Device, Input, Press, Steer
from scenes.devices.keymap import Action

ANY_GAMEPAD = Device("gamepad", -1)
"""Stands for a gamepad until one has had a button pressed, and so been claimed."""
NAMES = {ARROWS: N_("Arrows"), MOUSE: N_("Mouse"), ANY_GAMEPAD: N_("Gamepad")}
PICKING_KEYS: dict[Action, Device] = {Action.SELECT: WASD, Action.CONFIRM: ARROWS}
"""Space lies under the letters' hand, and Enter beside the arrows."""


class Devices:
    """The device of each side. It hands each event to its side, as one that any controls take."""

    def __init__(self, chosen: Sequence[Device]) -> None:
        self.of_side = list(chosen)

    @property
    def unclaimed_side(self) -> int | None:
        """The first side that still needs a gamepad, if any does."""
        return self.of_side.index(ANY_GAMEPAD) if ANY_GAMEPAD in self.of_side else None

    def claim(self, event: Input) -> bool:
        """Give a new gamepad's press to a side that needs one. Returns whether it did."""
        side = self.unclaimed_side
        is_new = event.device.type == "gamepad" and event.device not in self.of_side
        if side is None or not (is_new and isinstance(event, Press | Steer)):
            return False
        self.of_side[side] = event.device
        return True

    def release_gamepads(self) -> None:
        """Have the gamepads claimed afresh, since one that comes back has a new number."""
        self.of_side = [ANY_GAMEPAD if d.type == "gamepad" else d for d in self.of_side]

    def route(self, event: Input) -> tuple[int, Input] | None:
        """The side whose event it is, and the event for its controls. None if it is nobody's."""
        device = event.device
        if device == KEYBOARD and isinstance(event, Press) and event.action in PICKING_KEYS:
            device = self._picking_device(PICKING_KEYS[event.action])
            event = Press(Action.SELECT)
        elif device == WASD and isinstance(event, Steer):
            event = replace(event, secondary=False)
        if isinstance(event, Steer) and device in (WASD, ARROWS):
            event = replace(event, shift=False)  # either player may be the one who holds it
        return (self.of_side.index(device), event) if device in self.of_side else None

    def _picking_device(self, usual: Device) -> Device:
        """A player who has the keyboard to themselves may pick with either key."""
        if usual in self.of_side:
            return usual
        return ARROWS if usual == WASD else WASD
