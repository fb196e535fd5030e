"""What the player did, whichever device they did it with. Not frozen, which is slow to import."""

from dataclasses import dataclass
from pathlib import Path

from scenes.devices.keymap import Action

Point = tuple[float, float]
OUTSIDE = (-1.0, -1.0)


@dataclass
class Press:
    action: Action


@dataclass
class Release:
    action: Action


@dataclass
class Steer:
    direction: str
    wasd: bool = False
    """Or the right stick."""
    shift: bool = False
    repeat: bool = False


@dataclass
class StopSteering:
    direction: str


@dataclass
class Pointer:
    """The base of the next three, which are never equal to each other."""

    position: Point


class PointerDown(Pointer): ...


class PointerMove(Pointer): ...


class PointerUp(Pointer): ...


@dataclass
class Text:
    """The base of the next three, which only a screen that takes the keys is sent."""

    words: str


class Key(Text): ...


class Typed(Text): ...


class Composing(Text): ...


@dataclass
class Scroll:
    amount: float


@dataclass
class Drop:
    path: Path | None
    """None if the file's name could not be read."""


@dataclass
class Focus:
    gained: bool


@dataclass
class Redraw:
    textures_lost: bool = False


@dataclass
class LayoutChanged:
    """The keyboard's."""


@dataclass
class GamepadLost:
    """A gamepad was unplugged, or switched itself off."""


@dataclass
class SoundDeviceLost:
    """A sound output was unplugged, or its server stopped."""


@dataclass
class Stalled:
    """No frame ran for a while, as when the machine sleeps or Windows drags the window."""

    seconds: float


Event = (
    Press
    | Release
    | Steer
    | StopSteering
    | Pointer
    | Text
    | Scroll
    | Drop
    | Focus
    | Redraw
    | LayoutChanged
    | GamepadLost
    | SoundDeviceLost
    | Stalled
)
