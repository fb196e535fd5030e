"""How things look as they fly over the board. Each function returns a painter, in pixels."""

import math
from collections.abc import Sequence

from pygame import Vector2

from scenes.board.effects import Painter
from scenes.devices.events import Point
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.colours import WHITE

ROCKET_CELLS = 1.25
TRAIL_CELLS = 4
"""The length of a rocket's trail, which runs on to the end of its path once the rocket is gone."""
TRAIL_COLOUR = "#ffb347"
DRAGONFLY_CELLS = 1.2
WING_BEATS = 9


def rocket(path: Sequence[Point], cell_size: int) -> Painter:
    """A painter of half a rocket, which flies through the middle of each cell of its path."""
    side = round(cell_size * ROCKET_CELLS)
    length = len(path) - 1

    def point_at(distance: float) -> Point:
        index = min(int(distance), length - 1)
        x, y = Vector2(path[index]).lerp(path[index + 1], distance - index)
        return x, y

    def paint(canvas: Canvas, progress: float) -> None:
        flown = progress * (length + TRAIL_CELLS)
        head, tail = min(flown, length), max(0, flown - TRAIL_CELLS)
        trail = [point_at(tail), *path[int(tail) + 1 : math.ceil(head)], point_at(head)]
        width = cell_size * 0.34 * (head - tail) / TRAIL_CELLS
        if width >= 1:
            canvas.line(trail, TRAIL_COLOUR, width)
            canvas.line(trail, WHITE, width / 2.4)
        if flown < length:
            heading = Vector2(path[int(flown) + 1]) - path[int(flown)]
            degrees = round(Vector2(1, 0).angle_to(heading))
            canvas.draw(sprites.turned("pieces/rocket-head", degrees, (side, side)), trail[-1])

    return paint


def dragonfly(start: Point, end: Point, load: str | None, cell_size: int) -> Painter:
    """A painter of a dragonfly that swoops round to its target, with any picture as its load."""
    art = sprites.sprite("pieces/dragonfly-0", round(cell_size * DRAGONFLY_CELLS))
    way = Vector2(end) - start
    aside = way.normalize().rotate(90) if way else Vector2(1, 0)
    bend = start + way * 0.2 + aside * math.copysign(2.4 * cell_size, -aside.y)

    def paint(canvas: Canvas, progress: float) -> None:
        share = progress**1.5
        rising, landing = Vector2(start).lerp(bend, share), bend.lerp(end, share)
        x, y = rising.lerp(landing, share)
        size = 0.8 + 0.45 * math.sin(math.pi * progress)
        wings = 0.8 + 0.2 * math.cos(progress * WING_BEATS * math.tau)
        if load:
            canvas.draw(sprites.sprite(load, cell_size), (x, y + cell_size * 0.55), scale=0.8)
        turn = Vector2(0, -1).angle_to(landing - rising)
        canvas.draw(art, (x, y), scale=(size * wings, size), turn=turn)

    return paint


def thrown(picture: str, start: Point, end: Point, side: int) -> Painter:
    """A painter of a picture that is lobbed in an arc, and is nearer the eye at its top."""
    art = sprites.sprite(picture, side)

    def paint(canvas: Canvas, progress: float) -> None:
        x, y = Vector2(start).lerp(end, progress)
        height = math.sin(math.pi * progress)
        size = 0.5 + 0.5 * progress + 0.45 * height
        canvas.draw(art, (x, y - 1.3 * side * height), scale=size)

    return paint


def spun_away(picture: str, start: Point, side: int) -> Painter:
    """A painter of a picture that swells, and then spins away into the distance."""
    art = sprites.sprite(picture, side)

    def paint(canvas: Canvas, progress: float) -> None:
        gone = progress**3
        size = (1 + 0.5 * progress) * (1 - gone)
        canvas.draw(art, (start[0], start[1] - side * gone), scale=size, turn=540 * gone)

    return paint
