"""Chooses how large a maze is shown: whole, or with a camera that follows the player."""

from game.core.grid import Size
from game.maze.rules import MazeRules
from scenes.puzzles.maze.camera import ROOM_DEPTH, SMALLEST_DIORAMA_CELL, Scale

MOST_ROWS_THAT_FIT = 26
"""A maze with more rows of rooms is not shown whole. The camera follows the player."""
MOST_ROWS_THAT_FIT_IN_FOG = 10
MOST_ROWS_THAT_FIT_CLOSE_UP = 7
COLUMNS_PER_ROW_THAT_FIT = 1.2

# How many rooms are in view along its shorter side, when the camera follows the player.
ROOMS_IN_VIEW = 10
ROOMS_IN_VIEW_IN_FOG = 9
ROOMS_IN_VIEW_CLOSE_UP = 6

ZOOM_LEVELS = range(-4, 5)
ZOOM_FACTOR = 1.25
LARGEST_CELL = 200
"""Zooming in stops at this many pixels across a cell, to bound the memory that sprites take."""


class Framing:
    """Owns the zoom, and whether the player has asked to see all. The view has one."""

    def __init__(self, rules: MazeRules) -> None:
        self._rules = rules
        self.zoom = 0
        """One of ZOOM_LEVELS. At 0, rooms have their usual size."""
        self.see_all = False
        self.is_close_up = False
        """Whether the board is small and shows one move, as in a review."""

    def zoom_by(self, levels: int) -> None:
        """Zoom in, or with a negative number out. A maze that fits is never made smaller."""
        lowest = 0 if self.fits else ZOOM_LEVELS[0]
        self.zoom = min(max(self.zoom + levels, lowest), ZOOM_LEVELS[-1])
        self.see_all = False

    def toggle_see_all(self) -> None:
        self.see_all = not self.see_all

    def set_close_up(self, is_close_up: bool) -> None:
        self.is_close_up = is_close_up

    @property
    def fits(self) -> bool:
        """Whether the whole maze can be shown with rooms that are large enough to play."""
        most_rows = MOST_ROWS_THAT_FIT_IN_FOG if self._rules.fog else MOST_ROWS_THAT_FIT
        if self.is_close_up:
            most_rows = MOST_ROWS_THAT_FIT_CLOSE_UP
        most_columns = most_rows * COLUMNS_PER_ROW_THAT_FIT
        return self._rules.height <= most_rows and self._rules.width <= most_columns

    def scale(self, pixels: Size, whole: Scale) -> Scale:
        """The scale at the present zoom, given that at which the pixels show the whole maze."""
        usual = whole.across
        if not self.fits:
            rooms = ROOMS_IN_VIEW_IN_FOG if self._rules.fog else ROOMS_IN_VIEW
            if self.is_close_up:
                rooms = ROOMS_IN_VIEW_CLOSE_UP
            usual = min(pixels[0], pixels[1] / ROOM_DEPTH) / (2 * rooms)
        across = max(SMALLEST_DIORAMA_CELL, min(LARGEST_CELL, usual * ZOOM_FACTOR**self.zoom))
        return whole if across <= whole.across else Scale.of(across)
