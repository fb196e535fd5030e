"""One of the pictures that a puzzle puts in the Album."""

from typing import NamedTuple

from game.core.grid import Size
from scenes.ui.page import Callback


class AlbumPicture(NamedTuple):
    """A picture that can be played, once it is open."""

    name: str
    """Its name in `game.pictures.library`."""
    title: str
    shape: Size
    """The width and height of a board that shows all of it."""
    play: Callback
    solved: Size | None = None
    """The largest board that it has been solved on, if any."""
    stars_to_open: int = 0
    """How many more stars the player needs. Above 0, it is locked."""
    manage: Callback | None = None
    """Opens the screen on which a photo is shared or removed. An illustration has none."""
