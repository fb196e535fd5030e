"""What the command line asks the window to open."""

from typing import NamedTuple

from game.core.session import AnySession
from game.player.players import Profile


class Launch(NamedTuple):
    """With nothing set, the title menu."""

    session: AnySession | None = None
    is_replay: bool = False
    mode: str | None = None
    """Its latest game in progress, or a new one."""
    picture: str | None = None
    player: Profile | None = None
    """None for whoever played last."""
