"""What the command line asks the window to open."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.core.session import AnySession
    from game.player.players import Profile


class Launch(NamedTuple):
    """The window's first screen and its player. With nothing set, it opens on the title."""

    session: "AnySession | None" = None
    """A game to play, or to watch."""
    is_replay: bool = False
    """Whether `session` is to be watched."""
    mode: str | None = None
    """A puzzle to open, at its latest game in progress or else a new one."""
    picture: str | None = None
    """The name of the picture for the game to show."""
    player: "Profile | None" = None
    """Who is playing. With None it is whoever played last, and a household is asked."""
    replay_by: str = ""
    """Who played the replay, if its file says."""
    versus: "Profile | None" = None
    """A second player, who plays the same game beside the first."""
