"""Maze's view."""

from game.core.language import later
from scenes.boards.mode import Mode, View


def _view() -> View:
    from scenes.boards.maze import board, help, options, printing

    return View(board.MazeBoard, options.fill_form, help.topics, printing.print_chosen_kind)


MAZE = Mode(
    title=later("Maze"),
    tagline=later("Find your way through winding corridors to the glowing door."),
    accent="teal",
    first_kind="maze1-12x10",
    demo="maze1-6x6-DEMO",
    view=_view,
    shortcut=(later("Print"), "print"),
)
