"""Blitz heats up: the floor glows, embers rise ever thicker, and the last seconds tick."""

import math
import random

from scenes.board.view import AnyView
from scenes.puzzles.match import blasts
from scenes.render.canvas import Canvas

HEAT_SECONDS = 30
"""The heat builds up over this many of the game's last seconds."""
TICKING_SECONDS = 5
MOST_EMBERS_A_SECOND = 55
EMBER_SECONDS = 1.1
GLOW = "#ff4a1c"


class Heat:
    """The glow, embers and ticks of a game with a time limit. Its view updates and paints it.

    It follows the game's clock, not the screen's timeline, so it stands still when that does.
    """

    def __init__(self, view: AnyView, time_limit: float) -> None:
        self._view = view
        self._time_limit = time_limit
        self._seconds_left = time_limit

    @property
    def intensity(self) -> float:
        """How hot the board is, from 0 up to 1 as time runs out. It is 0 once the game is over."""
        if not self._view.playing:
            return 0
        return max(0, 1 - self._seconds_left / HEAT_SECONDS)

    def update(self, dt: float) -> None:
        """Read the game's clock, tick in its last seconds, and now and then send up an ember."""
        view = self._view
        before = self._seconds_left
        left = self._time_limit - view.game.elapsed_ms / 1000
        self._seconds_left = left
        if left < TICKING_SECONDS and int(left) < int(before):
            view.play_sound("tick")
        is_clock_running = left < before
        ember_chance = dt * self.intensity * MOST_EMBERS_A_SECOND
        if view.look.allows_motion and is_clock_running and random.random() < ember_chance:
            self._send_up_ember()

    def _send_up_ember(self) -> None:
        """Start an ember at the foot of the board: at either corner, or anywhere between."""
        view = self._view
        board = view.board_rect
        x = random.choice((board.left, board.right, random.uniform(board.left, board.right)))
        ember = blasts.ember((x, board.bottom), view.cell_size, self.intensity)
        view.effects.flash(ember, EMBER_SECONDS)

    def paint(self, canvas: Canvas) -> None:
        """Draw the glow, which climbs the board row by row and is brightest at its foot."""
        view = self._view
        board = view.board_rect
        rows = view.grid.height * self.intensity
        for row in range(math.ceil(rows)):
            band = board.move_to(height=view.cell_size, bottom=board.bottom - row * view.cell_size)
            canvas.fill(band, GLOW, 0.6 * (rows - row) / view.grid.height)
