"""The two moods in which every resident is rendered."""

from enum import Enum


class Mood(Enum):
    """How a resident feels. The value ends the name of its picture."""

    WISTFUL = ""
    HAPPY = "-happy"
