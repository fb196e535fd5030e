"""A piece on screen. Its pose is a pure function of the time."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.core.grid import Cell, Piece
from game.core.steps import Travel
from scenes.devices.events import Point

Easing = Callable[[float], float]

POP_SECONDS = 0.16
SQUASH_SECONDS = 0.16
SQUASH = 0.13
NEVER = math.inf


def linear(t: float) -> float:
    return t


def accelerate(t: float) -> float:
    return t * t


def decelerate(t: float) -> float:
    return 1 - (1 - t) ** 2


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def share(elapsed: float, duration: float) -> float:
    """How much of a duration has passed, from 0 to 1."""
    return 1.0 if elapsed >= duration else max(0.0, elapsed / duration) if duration else 0.0


class Pose(NamedTuple):
    """A position in cells, and a scale."""

    x: float
    y: float
    width: float = 1
    height: float = 1


class Sprite:
    def __init__(self, piece: Piece, cell: Cell) -> None:
        self.piece, self.cell = piece, cell
        self.travel: Travel | None = None
        self.start, self.duration = -NEVER, 0.0
        self.easing: Easing = linear
        self.drag: Point = (0, 0)
        """How far the player has pulled it. This fades over its next motion."""
        self.nudge: Point = (0, 0)
        self.appears, self.lands, self.vanishes = -NEVER, -NEVER, NEVER

    def move(self, travel: Travel | None, start: float, duration: float, easing: Easing) -> None:
        if self.start != NEVER:
            self.drag = (0, 0)
        self.travel, self.start, self.duration, self.easing = travel, start, duration, easing
        self.nudge = (0, 0)
        if travel:
            self.piece, self.cell = travel.piece, travel.destination

    def hold(self, drag: Point) -> None:
        self.travel, self.start, self.drag = None, NEVER, drag

    def position(self, now: float) -> Point:
        """Where the sprite is on its way, in cells. A nudge does not change this."""
        progress = share(now - self.start, self.duration)
        x, y = map(float, self.cell)
        if progress < 1:
            left = 1 - self.easing(progress)
            x += self.drag[0] * left
            y += self.drag[1] * left
            if travel := self.travel:
                short = travel.move_count * left
                x += (travel.origin[0] - self.cell[0]) / travel.move_count * short
                y += (travel.origin[1] - self.cell[1]) / travel.move_count * short
        return x, y

    def pose(self, now: float) -> Pose:
        progress = share(now - self.start, self.duration)
        x, y = self.position(now)
        if progress < 1:
            swing = math.sin(math.pi * progress)
            x += self.nudge[0] * swing
            y += self.nudge[1] * swing
        size = 1.0
        if now >= self.vanishes:
            size = overshoot(1 - share(now - self.vanishes, POP_SECONDS))
        elif now < self.appears + POP_SECONDS:
            size = overshoot(share(now - self.appears, POP_SECONDS))
        if self.lands < now < self.lands + SQUASH_SECONDS:
            squash = SQUASH * math.sin(math.pi * (now - self.lands) / SQUASH_SECONDS)
            return Pose(x, y + squash / 2, size * (1 + squash / 2), size * (1 - squash))
        return Pose(x, y, size, size)
