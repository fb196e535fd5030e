"""What a screen may ask for that lies above it. They are data, so no screen imports upward."""

from dataclasses import dataclass
from pathlib import Path

from game.core.session import AnySession
from game.store.summary import Summary
from scenes.devices.keymap import Action


@dataclass(frozen=True)
class Start:
    session: AnySession
    ask: bool = True
    """First, if it would end a game in progress."""


@dataclass(frozen=True)
class Deal:
    """A new game of this kind."""

    kind: str
    picture: str | None = None
    ask: bool = True


@dataclass(frozen=True)
class PlayKind:
    """Go on with the game of this kind that is in progress, or deal one."""

    kind: str


@dataclass(frozen=True)
class OpenSaved:
    """Continue it, even if it was given up; or watch it."""

    game: Summary
    watch: bool = False


@dataclass(frozen=True)
class OpenFile:
    """A picture, a game or a replay. Until it has loaded, nothing changes."""

    path: Path


Request = Start | Deal | PlayKind | OpenSaved | OpenFile | Action
"""An action is one that works on every screen, such as paste or quit."""
