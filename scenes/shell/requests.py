"""What a screen may ask for that lies above it. They are data, so no screen imports upward."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.core.rules import AnyRules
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
    """It can be continued even if it was given up."""

    game: Summary
    to: Literal["continue", "watch", "review", "race"] = "continue"


@dataclass(frozen=True)
class TakeUp:
    """Play on from a record's moves, which are still to be loaded."""

    session: AnySession
    better: Sequence[str]


@dataclass(frozen=True)
class RaceAgainst:
    replay: AnySession


@dataclass(frozen=True)
class Practise:
    rules: AnyRules
    lesson: str
    """It is kept in the settings once it is done. A drill has none, and is not guided."""
    following: Callable[[], "Practise | None"]
    opens_on_a_hint: bool = False


@dataclass(frozen=True)
class OpenFile:
    """A picture, a game or a replay. Until it has loaded, nothing changes."""

    path: Path


Request = Start | Deal | PlayKind | OpenSaved | TakeUp | RaceAgainst | Practise | OpenFile | Action
"""An action is one that works on every screen, such as paste or quit."""
