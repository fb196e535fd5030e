"""Blitz heats up: the floor glows, embers rise ever thicker, and the last seconds tick."""

import math
import random

from scenes.board.view import AnyView
from scenes.puzzles.match import blasts
from scenes.render.canvas import Canvas

HEAT_SECONDS, TICKING_SECONDS, EMBERS_A_SECOND = 30, 5, 55
GLOW = "#ff4a1c"


class Heat:
    def __init__(self, view: AnyView, limit: float) -> None:
        self.view, self.limit, self.seconds_left = view, limit, limit

    @property
    def share(self) -> float:
        return max(0, 1 - self.seconds_left / HEAT_SECONDS) * self.view.playing

    def update(self, dt: float) -> None:
        view, before = self.view, self.seconds_left
        left = self.seconds_left = self.limit - view.game.elapsed_ms / 1000
        if left < TICKING_SECONDS and int(left) < int(before):
            view.play_sound("tick")
        if (
            view.look.allows_motion
            and left < before
            and random.random() < dt * self.share * EMBERS_A_SECOND
        ):
            sides = view.board_rect.left, view.board_rect.right
            start = random.choice((*sides, random.uniform(*sides))), view.board_rect.bottom
            view.effects.flash(blasts.ember(start, view.cell_size, self.share), 1.1)

    def paint(self, canvas: Canvas) -> None:
        view, rows = self.view, self.view.grid.height * self.share
        for y in range(math.ceil(rows)):
            band = view.board_rect.move_to(
                height=view.cell_size, bottom=view.board_rect.bottom - y * view.cell_size
            )
            canvas.fill(band, GLOW, 0.6 * (rows - y) / view.grid.height)
