"""Slide's own actions."""

from enum import Enum, auto


class SlideAction(Enum):
    """What Slide's own keys mean."""

    PEEK = auto()
    NUMBERS = auto()
    HOVER = auto()
    LEARN = auto()
    TIMES = auto()
    SMALLER = auto()
    LARGER = auto()
    TURN_PHOTO = auto()
