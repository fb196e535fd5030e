"""What a screen may ask for that lies above it. Requests are data, so no screen imports upward."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.player.players import Profile
from game.store.summary import Summary
from scenes.devices.events import Device
from scenes.devices.keymap import Action

if TYPE_CHECKING:
    from game.core.rules import AnyRules
    from game.core.session import AnySession


class Start(NamedTuple):
    """Play this game, which has been dealt but not stored."""

    session: "AnySession"
    ask: bool = True
    """Whether to ask the player first, if it would end a game in progress."""
    on_start: Callable[[], None] = lambda: None
    """Called just before the game opens, and so never if the player declines."""


class Deal(NamedTuple):
    """Play a new game of this kind."""

    kind: str
    picture: str | None = None
    ask: bool = True
    """Whether to ask the player first, if it would end a game in progress."""


class PlayKind(NamedTuple):
    """Go on with the game of this kind that is in progress, or else deal one."""

    kind: str


class OpenSaved(NamedTuple):
    """Open a stored game. It can be continued even if it was given up."""

    game: Summary
    to: Literal["continue", "watch", "review", "race"] = "continue"
    owner: Profile | None = None
    """Whose game it is, if it is another player's. Theirs can only be raced."""


class Retry(NamedTuple):
    """Play on from a moment of a review."""

    session: "AnySession"
    """The game up to that moment. Its record's moves are still to be loaded."""
    better: Sequence[str]
    """The moves that the review suggests from there."""


class RaceAgainst(NamedTuple):
    """Play a replay's deal against its ghost."""

    replay: "AnySession"
    name: str = ""
    """Who played it, if that is known."""


class Side(NamedTuple):
    """One of two players at one screen."""

    profile: Profile
    code: str
    device: Device


class Versus(NamedTuple):
    """Have two players play at once."""

    sides: tuple[Side, Side]
    wins: Counter[str]
    """How many games each player has won at this sitting, by their id. The screen adds to it."""
    picture: str | None = None
    """The picture for both boards, or None for each player's own."""


class ChooseVersus(NamedTuple):
    """Open the screen on which two players choose a game."""


class Lesson(NamedTuple):
    """Play a lesson or a drill, which is never stored."""

    rules: "AnyRules"
    key: str
    """The name under which the settings note that the lesson is done. A drill has ""."""
    following: Callable[[], "Lesson | Deal | None"]
    """Makes what Next opens: another lesson, or a real game. With None, Next goes back."""
    opens_on_a_hint: bool = False

    @property
    def is_drill(self) -> bool:
        """Whether it is played without the coach naming each stage."""
        return not self.key


class SaveFile(NamedTuple):
    """Write a file in Documents, never over another."""

    name: str
    make: Callable[[], bytes]
    """Returns the file's contents. It is called in a thread."""
    opens: bool = False
    """Whether to show the file in the desktop's viewer."""
    advice: str = ""
    """What the player is told to do with the file."""


class OpenFile(NamedTuple):
    """Open a picture, a game or a replay. Until it has been read, nothing changes."""

    path: Path


class OpenText(NamedTuple):
    """Play the game that a code or a typed board names."""

    text: str


Request = (
    Start
    | Deal
    | PlayKind
    | OpenSaved
    | Retry
    | RaceAgainst
    | Versus
    | ChooseVersus
    | Lesson
    | SaveFile
    | OpenFile
    | OpenText
    | Action
)
"""An action is a request if it works on every screen, as paste and quit do."""
