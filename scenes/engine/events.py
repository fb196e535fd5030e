"""What the player did, whichever device they did it with."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

Point = tuple[float, float]


class Action(Enum):
    CONFIRM = auto()
    SELECT = auto()
    BACK = auto()
    NEXT = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    NEW = auto()
    MUTE = auto()
    HELP = auto()
    FULLSCREEN = auto()
    COPY = auto()
    PASTE = auto()
    PEEK = PRINT = auto()  # one key, which a board uses for either
    TOGGLE = auto()
    AUTOPLAY = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()


class Press(NamedTuple):
    action: Action


class Release(NamedTuple):
    action: Action


class Steer(NamedTuple):
    direction: str
    wasd: bool = False
    shift: bool = False
    repeat: bool = False


class StopSteering(NamedTuple):
    direction: str


class PointerDown(NamedTuple):
    position: Point


class PointerMove(NamedTuple):
    position: Point


class PointerUp(NamedTuple):
    position: Point


class Scroll(NamedTuple):
    amount: float


class Drop(NamedTuple):
    path: Path | None
    """None if the file's name could not be read."""


class Focus(NamedTuple):
    gained: bool


class Redraw(NamedTuple):
    """The window was resized or uncovered."""


class Quit(NamedTuple):
    pass


Event = (
    Press
    | Release
    | Steer
    | StopSteering
    | PointerDown
    | PointerMove
    | PointerUp
    | Scroll
    | Drop
    | Focus
    | Redraw
    | Quit
)
