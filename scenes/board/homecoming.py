"""How a world answers when Pip goes in through its gate."""

import math
import random
from functools import partial
from itertools import product

from game.core.grid import Cell
from scenes.board.dioramas import place_of
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.easing import decelerate, overshoot, share

CHEER_GRID = (6, 4)
"""One thing rises from each part of the board, so many across and down."""
CHEER_SECONDS = 1.1
WAVE_SECONDS = 0.6
"""The time that the answer takes to spread from the gate to the far side of the scene."""


def show_answer(view: AnyView, gate: Cell, room_pixels: int) -> None:
    """Have the world's small things rise, in a wave that spreads from the gate's cell."""
    view.sparkle(view.centre_of(gate), room_pixels * 1.1, 12)
    if not view.look.allows_motion:
        return
    side = min(view.board_rect.size) // 9
    picture = sprites.sprite(f"dioramas/{place_of(view.look)}/cheer", side)

    def paint(start: Point, drift: float, canvas: Canvas, progress: float) -> None:
        x = start[0] + side * drift * math.sin(progress * 4)
        y = start[1] - side * 2.2 * decelerate(progress)
        size = overshoot(share(progress, 0.2)) * share(1 - progress, 0.2)
        canvas.draw(picture, (x, y), scale=size)

    board = view.board_rect
    columns, rows = CHEER_GRID
    for column, row in product(range(columns), range(rows)):
        x = board.x + board.width * (column + random.uniform(0.1, 0.9)) / columns
        start = x, board.y + side + board.height * (row + random.uniform(0.1, 0.9)) / rows
        delay = WAVE_SECONDS * math.dist(start, view.centre_of(gate)) / math.hypot(*board.size)
        view.effects.flash(partial(paint, start, random.uniform(-0.5, 0.5)), CHEER_SECONDS, delay)
