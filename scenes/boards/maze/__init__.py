"""Maze's view."""

from game.core.language import later
from scenes.boards.maze.board import MazeBoard
from scenes.boards.maze.help import topics
from scenes.boards.maze.options import fill_form
from scenes.boards.mode import Mode

MAZE = Mode(
    title=later("Maze"),
    tagline=later("Find your way through winding corridors to the glowing door."),
    accent="teal",
    first_kind="maze1-12x10",
    demo="maze1-6x6-DEMO",
    board=MazeBoard,
    options=fill_form,
    help=topics,
)
