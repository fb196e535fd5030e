"""A screen's one clock, and the tweens that run on it."""

from scenes.ui.easing import Easing, linear, share

ROUNDING = 1e-6
"""Frame times do not add up exactly, so a tween that is this near its end is over."""


class Timeline:
    """The clock of everything that moves on one screen.

    The loop advances it once a frame, and paints the window only if it says that something
    changed. So whatever moves asks for a `tween`, and whatever changes at a stroke, outside an
    event, calls `mark_changed`.
    """

    def __init__(self) -> None:
        self.now = 0.0
        self.speed = 1.0
        """How many of its seconds pass in a real one, as in a replay that is sped up."""
        self._tweens: list[Tween] = []
        self._has_changed = False

    def tween(self, seconds: float, easing: Easing = linear, delay: float = 0) -> "Tween":
        """Start a change that takes `seconds`. A negative delay starts it in the past."""
        tween = Tween(self, self.now + delay, seconds, easing)
        self._tweens.append(tween)
        return tween

    def set_speed(self, speed: float) -> None:
        self.speed = speed

    def mark_changed(self) -> None:
        """Have the next frame painted, though no tween may be running."""
        self._has_changed = True

    def advance(self, dt: float) -> None:
        self.now += dt * self.speed
        if not self.is_at_rest:
            self.mark_changed()  # even if the last tween has just ended, to show its end
        self._tweens = [tween for tween in self._tweens if not tween.is_over]

    @property
    def is_at_rest(self) -> bool:
        """Whether no tween is running. One that is still waiting out its delay does not count."""
        return not any(tween.has_begun for tween in self._tweens)

    def take_change(self) -> bool:
        """Whether anything has moved or changed since this was last called."""
        has_changed = self._has_changed or not self.is_at_rest
        self._has_changed = False
        return has_changed


class Tween:
    """One change over time. It moves nothing by itself: whoever draws reads its `value`."""

    __slots__ = "_easing", "_start", "_timeline", "seconds"

    def __init__(self, timeline: Timeline, start: float, seconds: float, easing: Easing) -> None:
        self._timeline = timeline
        self._start = start
        self.seconds = seconds
        self._easing = easing

    @property
    def age(self) -> float:
        """The seconds since it began. Negative during its delay, and still growing once over."""
        return self._timeline.now - self._start

    @property
    def seconds_left(self) -> float:
        """The seconds until it ends, with any delay. Negative once it is over."""
        return self.seconds - self.age

    @property
    def has_begun(self) -> bool:
        return self._timeline.now >= self._start

    @property
    def is_over(self) -> bool:
        return self._timeline.now + ROUNDING >= self._start + self.seconds

    @property
    def progress(self) -> float:
        """The share of its time that has passed, from 0 to 1."""
        return share(self._timeline.now - self._start, self.seconds)

    @property
    def value(self) -> float:
        """Its progress, eased."""
        return self._easing(self.progress)

    def frame(self, count: int) -> int:
        """Which of `count` frames to show now, if they are played once over its time."""
        return min(count - 1, int(self.progress * count))

    def hurry(self, speed: float) -> None:
        """Run the rest of it that many times as fast, from where it is now."""
        self._start = self._timeline.now - self.age / speed
        self.seconds /= speed

    def skip_to(self, age: float) -> None:
        """Jump ahead to that age, unless it is past it already."""
        self._start = min(self._start, self._timeline.now - age)

    def skip_to_end(self) -> None:
        self.skip_to(self.seconds)
