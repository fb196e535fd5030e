"""What Roads declares about itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.kind import Kind
from game.core.language import N_
from game.core.puzzle import Puzzle
from game.core.trail import Role, Trail

if TYPE_CHECKING:
    from game.core.rules import AnyRules


class Roads(Puzzle):
    """The puzzle in which Slide's tiles carry Maze's corridors."""

    title = N_("Roads")
    first_kind = Kind("roads", 1, (3, 3))
    colour = "#e08a1e"
    world = 1
    is_on_title = False
    listed_under = ("slide", "maze")
    trail = Trail.of_version("roads", 1, length=24, role=Role.CROSSINGS)

    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        from game.roads.rules import RoadsRules

        return [RoadsRules]
