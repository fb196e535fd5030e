"""What a screen may ask for that lies above it. They are data, so no screen imports upward."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from game.core.rules import AnyRules
from game.core.session import AnySession
from game.store.summary import Summary
from scenes.devices.keymap import Action


class Start(NamedTuple):
    session: AnySession
    ask: bool = True
    """First, if it would end a game in progress."""
    on_start: Callable[[], None] = lambda: None
    """Called just before the game opens, and so never if the player declines."""


class Deal(NamedTuple):
    """A new game of this kind."""

    kind: str
    picture: str | None = None
    ask: bool = True


class PlayKind(NamedTuple):
    """Go on with the game of this kind that is in progress, or deal one."""

    kind: str


class OpenSaved(NamedTuple):
    """It can be continued even if it was given up."""

    game: Summary
    to: Literal["continue", "watch", "review", "race"] = "continue"


class TakeUp(NamedTuple):
    """Play on from a record's moves, which are still to be loaded."""

    session: AnySession
    better: Sequence[str]


class RaceAgainst(NamedTuple):
    replay: AnySession


class Practise(NamedTuple):
    rules: AnyRules
    lesson: str
    """It is kept in the settings once it is done. A drill has none, and is not guided."""
    following: Callable[[], "Practise | None"]
    opens_on_a_hint: bool = False


class SaveFile(NamedTuple):
    """In Documents, never over another."""

    name: str
    make: Callable[[], bytes]
    opens: bool = False
    advice: str = ""
    """What to do with it."""


class OpenFile(NamedTuple):
    """A picture, a game or a replay. Until it has loaded, nothing changes."""

    path: Path


Request = (
    Start
    | Deal
    | PlayKind
    | OpenSaved
    | TakeUp
    | RaceAgainst
    | Practise
    | SaveFile
    | OpenFile
    | Action
)
"""An action is one that works on every screen, such as paste or quit."""
