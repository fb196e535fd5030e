"""The one animator. It plays any puzzle's steps, in order, by moving sprites."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.steps import Step, Travel
from scenes.board.sprite import Sprite
from scenes.devices.events import Point
from scenes.ui.easing import Easing, accelerate, decelerate, linear
from scenes.ui.timeline import Timeline, Tween

HURRY = 8
"""How many times as fast old steps play when new ones are waiting, at least."""
SHORTEST_STEP_SECONDS = 0.001
ALMOST_DONE_SECONDS = 0.035
NUDGE_SECONDS = 0.24
POP_SECONDS = 0.16
SQUASH_SECONDS = 0.16
COLUMN_DELAY_SECONDS = 0.025
"""In a fall, each column sets off this much after the one to its left."""
STAGGER_SECONDS = 0.22
"""The most time from the first column of a fall to the last."""
TOP_SPEED = 18
"""The most cells a second at which a piece falls along a route, so that its turns can be seen."""


class Pace(NamedTuple):
    """How an animator's pieces travel."""

    slide_seconds: float = 0.1
    """The time to slide one cell."""
    slide_easing: Easing = decelerate
    gravity: float = 70.0
    """The acceleration of a fall, in cells a second squared."""
    bounces: bool = True
    """Whether a piece squashes as it lands."""


class Animator:
    """Plays steps one after another, and owns the sprite of every piece.

    A view has one. It gives it each move's steps, calls `update` once a frame, and draws
    `sprites`. Input never waits for an animation: new steps make the old ones hurry.
    """

    def __init__(
        self, timeline: Timeline, pace: Pace, on_step: Callable[[Step], float] = lambda step: 0
    ) -> None:
        """`on_step` is told of each step as it begins, and returns the least time it should last.

        Unless that is 0, the step does not wait for the pieces that it removes to shrink away.
        """
        self.pace = pace
        self.sprites: dict[int, Sprite] = {}
        """The sprite of each piece, by the piece's id."""
        self._timeline = timeline
        self._on_step = on_step
        self._waiting: deque[Step] = deque()
        self._current: Tween | None = None
        """Lasts as long as the step that is playing."""
        self._steps_to_hurry = 0
        self._speed = 1.0
        self._late = 0.0
        """How long ago the step that is beginning was due, since frames fall between steps."""

    @property
    def busy(self) -> bool:
        """Whether a step is playing."""
        return self._current is not None

    @property
    def almost_done(self) -> bool:
        """Whether a step that is added now would follow on with no pause and no hurry."""
        if self._waiting:
            return False
        return self._current is None or self._current.seconds_left <= ALMOST_DONE_SECONDS

    def set_pace(self, pace: Pace) -> None:
        """Change how pieces travel, from the next travel on."""
        self.pace = pace

    def play(self, steps: Iterable[Step]) -> None:
        """Play these steps, after hurrying through any that are left."""
        self.hurry()
        self._waiting.extend(steps)
        if not self.busy:
            self._begin_next_step(late=0)
        self.update()

    def hurry(self) -> None:
        """Speed up the step that is playing, and those that are waiting."""
        if self.almost_done:
            return
        self._steps_to_hurry = len(self._waiting)
        speed = HURRY + self._steps_to_hurry + 1
        for tween in self._running_tweens():
            tween.hurry(speed / self._speed)
        self._speed = speed

    def skip_to_end(self) -> None:
        """Put every sprite where it will come to rest, at once."""
        while True:
            for tween in self._running_tweens():
                tween.skip_to_end()
            if not self.busy:
                return
            self._begin_next_step(late=0)

    def update(self) -> None:
        """Begin each step that has come due."""
        while self._current and self._current.is_over:
            self._begin_next_step(late=max(0, -self._current.seconds_left))

    def nudge(self, sprite: Sprite, offset: Point) -> None:
        """Swing a sprite that is at rest out by `offset` cells and back, as a refused move does."""
        if not sprite.is_moving:
            self.release(sprite)
            sprite.nudge(offset, self._timeline.tween(NUDGE_SECONDS))

    def release(self, sprite: Sprite) -> None:
        """Slide a sprite quickly back to its cell, if it is being dragged."""
        if sprite.is_held:
            sprite.snap_back(self._timeline.tween(self.pace.slide_seconds, decelerate))

    def _running_tweens(self) -> set[Tween]:
        tweens = {tween for sprite in self.sprites.values() for tween in sprite.tweens}
        if self._current:
            tweens.add(self._current)
        return tweens

    def _begin_next_step(self, late: float) -> None:
        """Drop the sprites that the last step removed, and begin the next step if there is one."""
        self.sprites = {key: s for key, s in self.sprites.items() if not s.is_vanishing}
        self._current = None
        self._speed = HURRY + self._steps_to_hurry if self._steps_to_hurry else 1
        self._steps_to_hurry = max(0, self._steps_to_hurry - 1)
        if self._waiting:
            self._late = late
            self._current = self._tween(self._start_motions(self._waiting.popleft()))

    def _start_motions(self, step: Step) -> float:
        """Set the step's sprites moving. Returns how long the step lasts, at normal speed."""
        least_seconds = self._on_step(step)
        seconds = max(SHORTEST_STEP_SECONDS, least_seconds)
        for _cell, piece in step.removed:
            self.sprites[piece.id].vanish(self._tween(POP_SECONDS))
        if step.removed and not (step.travels or least_seconds):
            seconds = POP_SECONDS
        for cell, piece in step.placed:
            self.sprites[piece.id] = Sprite(piece, cell)
            self.sprites[piece.id].appear(self._tween(POP_SECONDS))
        delays = _column_delays(step)
        for travel in step.travels:
            if travel.is_new:
                self.sprites[travel.piece.id] = Sprite(travel.piece, travel.destination)
            if step.falls and travel.route:
                seconds = max(seconds, self._flow(travel))
            elif step.falls:
                seconds = max(seconds, self._drop(travel, delays[travel.destination[0]]))
            else:
                seconds = max(seconds, self._slide(travel))
        return seconds

    def _slide(self, travel: Travel) -> float:
        """Slide a piece. Returns the seconds until it arrives."""
        seconds = self.pace.slide_seconds * math.sqrt(travel.move_count)
        self.sprites[travel.piece.id].move(travel, self._tween(seconds, self.pace.slide_easing))
        return seconds

    def _drop(self, travel: Travel, delay: float) -> float:
        """Let a piece fall under gravity, after a delay. Returns the seconds until it lands."""
        seconds = math.sqrt(2 * travel.move_count / self.pace.gravity)
        return self._fall(travel, seconds, accelerate, delay)

    def _flow(self, travel: Travel) -> float:
        """Let a piece fall along its route. All keep the same time, so none runs into another."""
        gravity = self.pace.gravity
        run_up = min(TOP_SPEED / gravity, math.sqrt(2 * travel.move_count / gravity))
        run_up_cells = gravity * run_up**2 / 2
        seconds = run_up + (travel.move_count - run_up_cells) / TOP_SPEED

        def easing(progress: float) -> float:
            age = progress * seconds
            cells = gravity * min(age, run_up) ** 2 / 2 + TOP_SPEED * max(0, age - run_up)
            return cells / travel.move_count

        return self._fall(travel, seconds, easing, delay=0)

    def _fall(self, travel: Travel, seconds: float, easing: Easing, delay: float) -> float:
        sprite = self.sprites[travel.piece.id]
        sprite.move(travel, self._tween(seconds, easing, delay))
        if self.pace.bounces:
            sprite.land(self._tween(SQUASH_SECONDS, delay=delay + seconds))
        return delay + seconds

    def _tween(self, seconds: float, easing: Easing = linear, delay: float = 0) -> Tween:
        """A tween for the step that is beginning: at its speed, and from when it was due."""
        return self._timeline.tween(seconds / self._speed, easing, delay / self._speed - self._late)


def _column_delays(step: Step) -> dict[int, float]:
    """The seconds that each column of a fall waits, by its x."""
    columns = sorted({travel.destination[0] for travel in step.travels})
    gap = min(COLUMN_DELAY_SECONDS, STAGGER_SECONDS / max(1, len(columns)))
    return {x: rank * gap for rank, x in enumerate(columns)}
