"""The game's own events: what the player did, with which device, and what befell the window."""

from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Literal, NamedTuple

Point = tuple[float, float]
OUTSIDE = (-1.0, -1.0)
"""The position of a pointer that has left the window."""


class Device(NamedTuple):
    """What an event came from. The keyboard counts as three, so that two people can share it."""

    type: Literal["arrows", "wasd", "keyboard", "mouse", "gamepad"]
    number: int = 0
    """Which gamepad it is."""


ARROWS = Device("arrows")
WASD = Device("wasd")
KEYBOARD = Device("keyboard")
"""Every key that does not steer."""
MOUSE = Device("mouse")


# None of these is frozen, since frozen dataclasses are slower to define, and launch waits.
@dataclass
class Input:
    """The base of every event that a player makes. Its device is no part of its equality."""

    device: Device = field(default=KEYBOARD, kw_only=True, compare=False)


@dataclass
class Press(Input):
    """A key or a button went down, which the screen's keymap names as this action."""

    action: Enum


@dataclass
class Release(Input):
    """The key or button of an earlier `Press` came up."""

    action: Enum


@dataclass
class Steer(Input):
    """A direction was pressed, or is still held."""

    direction: str
    secondary: bool = False
    """Whether it came from WASD or the right stick, which some screens give a second job."""
    shift: bool = False
    repeat: bool = False
    """Whether it is only a repeat of a direction that is held."""


@dataclass
class StopSteering(Input):
    """The direction of an earlier `Steer` was let go."""

    direction: str


@dataclass
class Pointer(Input):
    """The base of the mouse's events. The position is in pixels."""

    position: Point
    device: Device = field(default=MOUSE, kw_only=True, compare=False)


class PointerDown(Pointer):
    """The left button went down."""


class PointerMove(Pointer):
    """The pointer moved."""


class PointerUp(Pointer):
    """The left button came up."""


@dataclass
class Scroll(Input):
    """The wheel turned, or a page key was pressed. A positive amount is upward."""

    amount: float


@dataclass
class Text(Input):
    """The base of the events that only a screen which takes the keys is sent."""

    text: str


class Key(Text):
    """A key or a button went down. The text is its name."""


class Typed(Text):
    """Characters were typed."""


class Composing(Text):
    """An input method has changed the characters that it is putting together."""


@dataclass
class Drop:
    """A file was dropped on the window."""

    path: Path | None
    """None if the file's name could not be read."""


@dataclass
class Focus:
    """The window gained or lost the keyboard's focus."""

    gained: bool


@dataclass
class Redraw:
    """The window's picture must be painted whole again."""

    textures_lost: bool = False


@dataclass
class Stalled:
    """No frame ran for a while, as when the machine sleeps or Windows drags the window."""

    seconds: float


@dataclass
class LayoutChanged:
    """The keyboard's layout was switched."""


@dataclass
class GamepadLost:
    """A gamepad was unplugged, or switched itself off."""


@dataclass
class SoundDeviceLost:
    """A sound output was unplugged, or its server stopped."""


Event = Input | Drop | Focus | Redraw | Stalled | LayoutChanged | GamepadLost | SoundDeviceLost
