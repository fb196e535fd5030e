"""The one list of views, by their puzzle's mode."""

from scenes.boards.match import MATCH
from scenes.boards.maze import MAZE
from scenes.boards.slide import SLIDE

MODES = {
    "slide": SLIDE,
    "match": MATCH,
    "maze": MAZE,
}
