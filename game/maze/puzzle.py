"""What Maze declares about itself."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from game.core.kind import Kind
from game.core.language import N_
from game.core.puzzle import DailySchedule, ExportRequest, Puzzle
from game.core.trail import Trail

if TYPE_CHECKING:
    from game.core.rules import AnyRules
    from game.core.session import AnySession

WEEK_OF_TWISTS = (
    "maze2-10x8-gems",
    "maze2-12x10-bridges",
    "maze2-14x12-wind",
    "maze2-14x12-ice-gems",
    "maze2-16x14-portals-gems",
    "maze2-16x14-doors-fog",
    "maze2-20x16-star-doors-bridges-wind-ice-portals-gems",
)


class Maze(Puzzle):
    """The maze."""

    title = N_("Maze")
    first_kind = Kind("maze", 2, (12, 10))
    colour = "#1f9e48"
    world = 1
    trail = Trail.of_version("maze", 2, length=30)
    dailies = (
        DailySchedule(["maze1-20x16-gems"] * 7),
        DailySchedule(WEEK_OF_TWISTS, since=date(2027, 3, 1)),
    )
    has_large_boards = True

    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        from game.maze.rules1 import Maze1Rules
        from game.maze.rules2 import Maze2Rules

        return [Maze1Rules, Maze2Rules]

    def check_export_size(self, games: int, cells: int) -> None:
        from game.maze.printing.class_set import check_set_size

        check_set_size(games, cells)

    def export(self, games: "Sequence[AnySession]", request: ExportRequest) -> bytes:
        from game.maze.printing.export import export

        return export(games, request)
