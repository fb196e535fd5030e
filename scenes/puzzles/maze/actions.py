"""Maze's own actions."""

from enum import Enum, auto


class MazeAction(Enum):
    """What Maze's own keys mean."""

    SEE_ALL = auto()
    PRINT = auto()
