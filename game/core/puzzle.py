"""What a puzzle declares about itself. Shared code asks here, and never names a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.errors import BadInput
from game.core.kind import Kind
from game.core.trail import Trail

if TYPE_CHECKING:
    from PIL.Image import Image

    from game.core.rules import AnyRules
    from game.core.session import AnySession

TWISTS_SINCE = date(2027, 1, 4)
"""The Monday from which each weekday's dailies have a twist of their own."""


class DailySchedule(NamedTuple):
    """Which kind of game a puzzle's daily is on each weekday, from a date on."""

    kinds: Sequence[str | None]
    """Seven kinds, Monday's first. None gives that weekday no daily."""
    since: date = date.min


class Lobby(NamedTuple):
    """A screen of a puzzle's own, which the title leads to once a beacon has been reached."""

    title: str
    picture: str
    """The name of a sprite in assets/."""


class ChildGame(NamedTuple):
    """A puzzle's card on a small child's title."""

    title: str
    picture: str
    kind: Kind


class ExportRequest(NamedTuple):
    """What `gridfall export` was asked for."""

    path: Path
    warn: Callable[[str], None]
    """Tells the player of a fault that does not stop the export."""
    picture: Path | None = None
    """The file that --picture names."""
    photo: "Image | None" = None
    """A photo that came with the game. It is used if there is no `picture`."""
    with_solution: bool = False
    set_size: int | None = None
    title: str = ""
    per_page: int = 1


class Puzzle(ABC):
    """One puzzle, over all its rules versions. `game.catalog.PUZZLES` lists an instance of each.

    A subclass gives `title`, `first_kind` and `rules_versions`; all else has a default. It is
    made at launch, so it imports its rules only when they are asked for. How the puzzle looks
    and is controlled is declared by its `PuzzleUI`, in scenes/.
    """

    title: str
    """The puzzle's name on screen, marked with `N_` for translation."""
    first_kind: Kind
    """The kind of game that a new player is dealt."""
    colour = "#e08a1e"
    """The colour of this puzzle's trail and daily stamp."""
    world = 0
    """The number of the world in which the title and More ways show this puzzle."""
    is_on_title = True
    """Whether the puzzle has a card on the title, and a segment in More ways."""
    listed_under: Sequence[str] = ()
    """The modes whose More ways offer this puzzle, if it is not on the title."""
    lobby: Lobby | None = None
    """With one, the puzzle's UI gives `lobby_screen`."""
    child_game: ChildGame | None = None
    versus_kinds: Sequence[Kind] = ()
    """What each of two players at one screen may choose, from the easiest. Give two at least."""
    trail = Trail()
    """The puzzle's levels in Journey."""
    dailies: Sequence[DailySchedule] = ()
    """Oldest first. A released schedule is frozen, so a change is another with a later date."""
    takes_picture = False
    """Whether a game shows one of the Album's pictures."""
    has_large_boards = False
    """Whether a code can ask for so many cells that a file of such codes needs a limit."""

    @abstractmethod
    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        """The `Rules` class of each version, oldest first."""

    def is_endless(self, kind: Kind) -> bool:
        """Whether a game of this kind has no win, so that one which is given up can be a best."""
        return False

    def is_hard(self, level: Kind) -> bool:
        """Whether the map marks this level of the trail as a hard one."""
        return False

    def boss_of(self, level: Kind) -> str | None:
        """The name of the picture in assets/bosses that guards this level on the map, if any."""
        return None

    def check_export_size(self, games: int, cells: int) -> None:
        """Raise BadInput, before any game is dealt, if one export cannot hold that much."""
        return

    def export(self, games: "Sequence[AnySession]", request: ExportRequest) -> bytes:
        """The file that `gridfall export` writes for these games. Raises BadInput."""
        raise BadInput(f"{self.mode} games cannot be exported")

    @property
    def mode(self) -> str:
        """The puzzle's name in codes and JSON, such as `slide`."""
        return self.first_kind.mode

    @property
    def usual_versus_kind(self) -> Kind:
        """What two players are dealt unless they choose: the hardest kind but one."""
        return self.versus_kinds[-2]

    def daily_kind(self, day: date) -> str | None:
        """The kind of that day's daily, or None if this puzzle has none then."""
        for schedule in reversed(self.dailies):
            if schedule.since <= day:
                return schedule.kinds[day.weekday()]
        return None
