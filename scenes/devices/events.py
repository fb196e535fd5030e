"""What the player did, whichever device they did it with."""

from dataclasses import dataclass
from pathlib import Path

from scenes.devices.keymap import Action

Point = tuple[float, float]
OUTSIDE = (-1.0, -1.0)


@dataclass(frozen=True)
class Press:
    action: Action


@dataclass(frozen=True)
class Release:
    action: Action


@dataclass(frozen=True)
class Steer:
    direction: str
    wasd: bool = False
    """Or the right stick."""
    shift: bool = False
    repeat: bool = False


@dataclass(frozen=True)
class StopSteering:
    direction: str


@dataclass(frozen=True)
class Pointer:
    """The base of the next three, which are never equal to each other."""

    position: Point


class PointerDown(Pointer): ...


class PointerMove(Pointer): ...


class PointerUp(Pointer): ...


@dataclass(frozen=True)
class Text:
    """The base of the next three, which only a screen that takes the keys is sent."""

    words: str


class Key(Text): ...


class Typed(Text): ...


class Composing(Text): ...


@dataclass(frozen=True)
class Scroll:
    amount: float


@dataclass(frozen=True)
class Drop:
    path: Path | None
    """None if the file's name could not be read."""


@dataclass(frozen=True)
class Focus:
    gained: bool


@dataclass(frozen=True)
class Redraw:
    textures_lost: bool = False


Event = Press | Release | Steer | StopSteering | Pointer | Text | Scroll | Drop | Focus | Redraw
