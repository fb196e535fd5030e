"""What Roads declares about itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.kind import Kind
from game.core.language import N_
from game.core.puzzle import TWISTS_SINCE, DailySchedule, Puzzle
from game.core.trail import Role, Trail

if TYPE_CHECKING:
    from game.core.rules import AnyRules

WEEK_OF_TWISTS = (None, "roads1-3x3", None, "roads1-3x3-gems", None, "roads1-4x3-gems", None)
"""Roads has a daily on the days that Slide has none."""


class Roads(Puzzle):
    """The puzzle in which Slide's tiles carry Maze's corridors."""

    title = N_("Roads")
    first_kind = Kind("roads", 1, (3, 3))
    colour = "#e08a1e"
    world = 1
    is_on_title = False
    listed_under = ("slide", "maze")
    trail = Trail.of_version("roads", 1, length=24, role=Role.CROSSINGS)
    dailies = (DailySchedule(WEEK_OF_TWISTS, since=TWISTS_SINCE),)
    versus_kinds = (Kind("roads", 1, (3, 3), ("easy",)), first_kind, Kind("roads", 1, (4, 3)))

    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        from game.roads.rules import RoadsRules

        return [RoadsRules]
