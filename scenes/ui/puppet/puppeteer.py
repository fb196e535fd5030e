"""The puppeteer, who keeps Pip's place in his movements from one frame to the next."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from scenes.devices.events import Point
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui.puppet import motion, rig
from scenes.ui.puppet.motion import Shift, Stance
from scenes.ui.puppet.rig import Costume

SETTLING_SECONDS = 0.6
"""How long he takes to get going, and to come to rest."""
STEP_WITHOUT_GPU = 0.03
"""With no GPU he is costly to paint, so he moves only in every other frame."""
BLINK_INTERVAL = 3.4
BLINK_SECONDS = 0.12
GAZE_SPEED = 9
"""How fast his gaze moves, where 1 is from the player to straight aside, in a second."""
EYES = Vector2(0.5, 0.42)
"""About where his eyes are in his picture."""
NEAREST_SIGHT = 0.2
"""He looks at the player, and not at something that is nearer to his eyes than this."""
REACH = 0.12
"""How far his parts may move outside his picture."""


class Cue(NamedTuple):
    """What a screen asks of Pip, in pixels."""

    costume: Costume
    feet: Point
    looking_at: Point | None

    @property
    def corner(self) -> Point:
        """The top left of his picture."""
        x, y = round(self.feet - Vector2(rig.FEET) * self.costume.side)
        return x, y

    @property
    def gaze(self) -> Vector2:
        """The direction in which he should look. It has no length when that is at the player."""
        if self.looking_at is None or not motion.MANNERS[self.costume.pose].looks_about:
            return Vector2()
        sight = (Vector2(self.looking_at) - self.corner) / self.costume.side - EYES
        return sight.normalize() if sight.length() > NEAREST_SIGHT else Vector2()


class Puppeteer:
    """Moves Pip. It owns his clock, his gaze, and his passing from pose to pose.

    The presenter owns the only one, calls `update`, and hands it to screens in the Look.
    `place_hero` gives it a cue as a page is laid out, and has it paint when the page is painted.
    """

    def __init__(self, has_gpu: bool) -> None:
        self._least_step = 0 if has_gpu else STEP_WITHOUT_GPU
        self._unspent_seconds = 0.0
        self.cue: Cue | None = None
        """The latest cue. Only that one is painted, so that Pip is on screen once."""
        self._clock = 0.0
        self._energy = 0.0
        self._gaze = Vector2()
        self._costume: Costume | None = None
        """What was last painted as a puppet. He keeps it until all the art of the next is ready."""
        self._passing_from: Stance = {}
        self._passing_seconds = motion.PASSING_SECONDS

    def follow(self, cue: Cue) -> None:
        self.cue = cue

    def update(self, dt: float, seconds_to_rest: float) -> None:
        """Let time pass. He slows as the time runs out, so that he is not frozen in mid-air."""
        if seconds_to_rest <= 0:
            self._energy = 0
            self._costume = None
            return
        self._unspent_seconds += dt
        if self._unspent_seconds < self._least_step:
            return
        dt = self._unspent_seconds
        self._unspent_seconds = 0
        self._clock += dt
        self._passing_seconds += dt
        rising = self._energy + dt / SETTLING_SECONDS
        self._energy = min(1, rising, seconds_to_rest / SETTLING_SECONDS)
        if self.cue:
            self._gaze = self._gaze.move_towards(self.cue.gaze, GAZE_SPEED * dt)

    def paint(self, canvas: Canvas, cue: Cue) -> bool:
        """Draw the puppet. Returns False, having drawn nothing, while any part is not ready."""
        if _has_all_parts(canvas, cue.costume):
            self._change_into(cue.costume)
        costume = self._costume
        if not costume or costume.side != cue.costume.side or not _has_all_parts(canvas, costume):
            self._costume = None
            return False
        side = costume.side
        parts = rig.parts_of(costume.pose)
        stance = self._stance(costume.pose)
        room = pygame.Rect(cue.corner, (side, side)).inflate(2 * REACH * side, 2 * REACH * side)
        with canvas.clipped(room):  # or a turned part would have far more than itself repainted
            for name, art in rig.art_of(costume).items():
                frame = self._eye_frame() if name == "eyes" else 0
                if frame is not None:
                    shift = stance[name]
                    x, y = cue.corner + _corner_of(parts[name], shift, side)
                    canvas.draw(
                        art, (x, y), frame, anchor=TOP_LEFT, scale=shift.scale, turn=shift.turn
                    )
        return True

    def _change_into(self, costume: Costume) -> None:
        """Take up a costume. If only its pose is new, begin to pass into it."""
        old = self._costume
        if old is None or old.side != costume.side:
            self._passing_seconds = motion.PASSING_SECONDS
            self._energy = 0  # he starts as his still picture stands
        elif old.pose != costume.pose:
            self._passing_from = motion.carried_over(self._stance(old.pose), old.pose, costume.pose)
            self._passing_seconds = 0
        self._costume = costume

    def _stance(self, pose: str) -> Stance:
        goal = motion.holding(pose, self._clock, self._energy, self._gaze)
        return motion.passing(self._passing_from, goal, pose, self._passing_seconds)

    def _eye_frame(self) -> int | None:
        """The frame of the eyes to lay over his face, or None for those that the pose has."""
        if self._energy < 0.5:
            return None
        if self._clock % BLINK_INTERVAL > BLINK_INTERVAL - BLINK_SECONDS:
            return rig.BLINK_FRAME
        if self._gaze.length() < 0.5:
            return None
        return round(self._gaze.angle / 360 * rig.GAZE_COUNT) % rig.GAZE_COUNT


def _corner_of(part: rig.Part, shift: Shift, side: int) -> Vector2:
    """The top left pixel of a shifted part, which the canvas then turns about its middle.

    The offset is rounded alone, so that parts which move as one stay in register.
    """
    rect = part.rect(side)
    scale = Vector2(shift.scale)
    joint = Vector2(part.joint) * side
    half_size = Vector2(rect.size) / 2
    to_middle = (rect.topleft + half_size - joint).elementwise() * scale
    corner = joint + to_middle.rotate(shift.turn) - half_size.elementwise() * scale
    return round(corner) + round(shift.offset * side)


def _has_all_parts(canvas: Canvas, costume: Costume) -> bool:
    # Asking for art has it made, so none may be skipped.
    are_ready = [canvas.has(art) for art in rig.art_of(costume).values()]
    return all(are_ready)
