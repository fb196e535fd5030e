"""The one animator. It plays any puzzle's steps, in order, by moving sprites."""

import math
from collections import deque
from collections.abc import Callable, Iterable

from game.core.steps import Step, Travel
from scenes.board.sprite import (
    NEVER,
    POP_SECONDS,
    SQUASH_SECONDS,
    Easing,
    Sprite,
    accelerate,
    decelerate,
)
from scenes.devices.events import Point

HURRY = 8
SHORTEST_STEP = 0.001
ALMOST_DONE = 0.035
NUDGE_SECONDS = 0.24
STAGGER_SECONDS = 0.22
"""From the first column of a fall to the last, at most."""


class Animator:
    def __init__(self, on_step: Callable[[Step], float] = lambda step: 0) -> None:
        """`on_step` hears of each step as it begins, and gives the least time it should last.

        Unless that is 0, the step does not wait for what it removes to shrink away.
        """
        self.on_step = on_step
        self.slide_seconds = 0.1
        self.slide_easing: Easing = decelerate
        self.gravity = 70.0
        """In cells a second squared."""
        self.bounces = True
        self.sprites: dict[int, Sprite] = {}
        self.now = 0.0
        self._queue: deque[Step] = deque()
        self._step_ends = 0.0
        self._rests = 0.0
        self._hurried = 0

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self.now < self._step_ends

    @property
    def almost_done(self) -> bool:
        """A step that is added now follows on with no pause and no hurry."""
        return not self._queue and self._step_ends - self.now <= ALMOST_DONE

    def play(self, steps: Iterable[Step]) -> None:
        """New steps never wait for old ones: those are hurried."""
        if not self.almost_done:
            self._hurried = len(self._queue) + 1
        self._queue.extend(steps)
        self.update(0)

    def finish(self) -> None:
        while self.update(60):
            pass

    def update(self, dt: float) -> bool:
        """True while anything is moving."""
        moving = self.busy or self.now < self._rests
        while self.busy:
            speed = HURRY + self._hurried if self._hurried else 1
            needed = (self._step_ends - self.now) / speed
            if needed > dt + 1e-6:  # or rounding could end the step without its tidying up
                self.now += dt * speed
                return True
            dt -= max(0, needed)
            self.now = max(self.now, self._step_ends)
            self._hurried = max(0, self._hurried - 1)
            self.sprites = {key: s for key, s in self.sprites.items() if s.vanishes == NEVER}
            if self._queue:
                self._begin(self._queue.popleft())
        self.now += dt
        return moving

    def nudge(self, sprite: Sprite, offset: Point) -> None:
        """Go part of the way and return, as a refused move does."""
        if sprite.start == NEVER or self.now >= sprite.start + sprite.duration:
            self._settle(sprite, NUDGE_SECONDS)
            sprite.nudge = offset

    def release(self, sprite: Sprite) -> None:
        """A sprite that is still held snaps back."""
        if sprite.start == NEVER:
            self._settle(sprite, self.slide_seconds)

    def _settle(self, sprite: Sprite, duration: float) -> None:
        sprite.move(None, self.now, duration, decelerate)
        self._rests = max(self._rests, self.now + duration)

    def _begin(self, step: Step) -> None:
        least = self.on_step(step)
        ends = [self.now + max(SHORTEST_STEP, least)]
        for _, piece in step.removed:
            self.sprites[piece.id].vanishes = self.now
            ends.append(self.now + (0 if step.travels or least else POP_SECONDS))
        for cell, piece in step.placed:
            self.sprites[piece.id] = Sprite(piece, cell)
            self.sprites[piece.id].appears = self.now
            self._rests = max(self._rests, self.now + POP_SECONDS)
        columns = sorted({travel.destination[0] for travel in step.travels})
        stagger = min(0.025, STAGGER_SECONDS / (len(columns) or 1))
        delays = {column: rank * stagger for rank, column in enumerate(columns)}
        for travel in step.travels:
            if travel.is_new:
                self.sprites[travel.piece.id] = Sprite(travel.piece, travel.destination)
            sprite = self.sprites[travel.piece.id]
            if step.falls:
                self._drop(sprite, travel, delays[travel.destination[0]])
            else:
                duration = self.slide_seconds * math.sqrt(travel.move_count)
                sprite.move(travel, self.now, duration, self.slide_easing)
            ends.append(sprite.start + sprite.duration)
        self._step_ends = max(ends)

    def _drop(self, sprite: Sprite, travel: Travel, delay: float) -> None:
        duration = math.sqrt(2 * travel.move_count / self.gravity)
        sprite.move(travel, self.now + delay, duration, accelerate)
        if self.bounces:
            sprite.lands = sprite.start + duration
            self._rests = max(self._rests, sprite.lands + SQUASH_SECONDS)
