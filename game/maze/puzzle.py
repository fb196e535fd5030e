"""What Maze declares about itself."""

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
    "maze2-7x6-loops-gems",
    "maze2-9x7-bridges",
    "maze2-12x9-wind",
    "maze2-10x8-ice-gems",
    "maze2-11x9-loops-portals-gems",
    "maze2-10x8-doors-fog",
    "maze2-18x14-star-doors-bridges-gems",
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
        DailySchedule(WEEK_OF_TWISTS, since=TWISTS_SINCE),
    )
    has_large_boards = True
    child_game = ChildGame(title, "cards/maze", Kind("maze", 2, (5, 4)))
    versus_kinds = tuple(Kind("maze", 2, size) for size in ((6, 5), (12, 9), (18, 12)))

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
