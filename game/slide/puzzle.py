"""What Slide declares about itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.kind import Kind
from game.core.language import N_
from game.core.puzzle import TWISTS_SINCE, ChildGame, DailySchedule, ExportRequest, Puzzle
from game.core.trail import Trail

if TYPE_CHECKING:
    from game.core.rules import AnyRules
    from game.core.session import AnySession

WEEK_OF_TWISTS = (
    "slide1-3x3",
    None,
    "slide1-4x4-stars",
    None,
    "slide1-4x4-nails",
    None,
    "slide1-4x4",
)


class Slide(Puzzle):
    """The sliding picture puzzle."""

    title = N_("Slide")
    first_kind = Kind("slide", 1, (3, 3))
    colour = "#e8437c"
    world = 3
    trail = Trail.of_version("slide", 1, length=30)
    dailies = (
        DailySchedule(["slide1-4x4"] * 7),
        DailySchedule(WEEK_OF_TWISTS, since=TWISTS_SINCE),
    )
    takes_picture = True
    child_game = ChildGame(N_("Swap"), "cards/swap", Kind("slide", 1, (3, 3), ("swap",)))
    versus_kinds = (child_game.kind, Kind("slide", 1, (3, 2)), first_kind, Kind("slide", 1, (4, 4)))

    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        from game.slide.rules import SlideRules

        return [SlideRules]

    def export(self, games: "Sequence[AnySession]", request: ExportRequest) -> bytes:
        from game.slide.printing.export import export

        return export(games, request)
