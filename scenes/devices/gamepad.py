"""Gamepads, which may be plugged in at any time. Their buttons are named as keys are."""

from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from scenes.devices.events import Device, Steer

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Pad Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Pad Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Pad Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Pad Right",
    pygame.CONTROLLER_BUTTON_A: "Pad A",
    pygame.CONTROLLER_BUTTON_B: "Pad B",
    pygame.CONTROLLER_BUTTON_X: "Pad X",
    pygame.CONTROLLER_BUTTON_Y: "Pad Y",
    pygame.CONTROLLER_BUTTON_START: "Pad Start",
    pygame.CONTROLLER_BUTTON_BACK: "Pad Back",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "Pad LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "Pad RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "Pad L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "Pad R3",
}
AXES: dict[int, tuple[Steer | str | None, Steer | str]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Steer("L"), Steer("R")),
    pygame.CONTROLLER_AXIS_LEFTY: (Steer("U"), Steer("D")),
    pygame.CONTROLLER_AXIS_RIGHTX: (Steer("L", secondary=True), Steer("R", secondary=True)),
    pygame.CONTROLLER_AXIS_RIGHTY: (Steer("U", secondary=True), Steer("D", secondary=True)),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, "Pad LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, "Pad RT"),
}
"""What each axis means at its negative and its positive end: a direction, or a button's name."""
PUSH_THRESHOLD = 20000
"""How far an axis must move, of 32767, to count as pressed."""
RELEASE_THRESHOLD = 12000
"""How far back it must come to be let go. The gap keeps a trembling stick from chattering."""
IN_USE_SECONDS = 300.0
"""How long after its last press a gamepad keeps the screen awake."""


class Gamepads:
    """Keeps the gamepads open, and the screen awake while one is used. `Inputs` owns it."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._in_use_for = 0.0

    def start(self) -> None:
        """Begin to listen for gamepads. Those already there are announced as later ones are."""
        with suppress(pygame.error):
            controller.init()

    def plug_in(self, device_index: int) -> None:
        """Open a gamepad that was plugged in, so that it sends events, and drop any that left."""
        with suppress(pygame.error):
            self._open = [pad for pad in self._open if pad.attached()]
            self._open.append(controller.Controller(device_index))

    def keep_screen_awake(self) -> None:
        """Hold off the screensaver for a while, since the system does not count a pad as use."""
        self._in_use_for = IN_USE_SECONDS
        pygame.display.set_allow_screensaver(False)

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass, and allow the screensaver once no gamepad is in use."""
        if self._in_use_for > 0:
            self._in_use_for -= dt
            if self._in_use_for <= 0:
                self.let_screen_blank()

    def let_screen_blank(self) -> None:
        pygame.display.set_allow_screensaver(True)


def device_of(raw: pygame.Event) -> Device:
    """The gamepad that sent one of pygame's controller events."""
    return Device("gamepad", raw.instance_id)


def source_of(raw: pygame.Event) -> Hashable:
    """A key that tells the button or axis of a controller event from every other, on any pad."""
    is_axis = raw.type == pygame.CONTROLLERAXISMOTION
    return raw.instance_id, is_axis, raw.axis if is_axis else raw.button


def axis_meaning(axis: int, value: int, held: Steer | str | None) -> Steer | str | None:
    """The direction or button's name that an axis holds down at this value, or None.

    `held` is what it held down before, which takes less of a push to keep.
    """
    if axis not in AXES:
        return None
    negative_end, positive_end = AXES[axis]
    meaning = positive_end if value > 0 else negative_end
    threshold = RELEASE_THRESHOLD if meaning == held else PUSH_THRESHOLD
    return meaning if abs(value) > threshold else None
