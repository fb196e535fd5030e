"""Maze's view."""

from typing import cast

from game import catalog
from game.core.language import later
from game.maze.rules import MazeRules
from scenes.boards.maze.board import MazeBoard
from scenes.boards.maze.help import topics
from scenes.boards.maze.options import fill_form
from scenes.boards.maze.printing import print_command
from scenes.boards.mode import Mode
from scenes.context import Context
from scenes.ui.widgets import Command

FIRST_KIND = "maze1-12x10"


def _print_chosen(context: Context) -> Command:
    maze = catalog.new_game(context.chosen_kind("maze", FIRST_KIND))
    return print_command(context, cast("MazeRules", maze))


MAZE = Mode(
    title=later("Maze"),
    tagline=later("Find your way through winding corridors to the glowing door."),
    accent="teal",
    first_kind=FIRST_KIND,
    demo="maze1-6x6-DEMO",
    board=MazeBoard,
    options=fill_form,
    help=topics,
    shortcut=_print_chosen,
)
