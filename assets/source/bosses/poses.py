"""The three poses in which every boss is rendered."""

from enum import Enum


class Pose(Enum):
    """What a boss is doing. The value ends the name of its picture."""

    WAITING = ""
    HURT = "-hurt"
    ACTING = "-acting"
