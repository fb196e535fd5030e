"""The change from one screen to the next, which hides the new one's loading."""

import math
from collections.abc import Callable

from pygame import Surface

from scenes.render.art import Art, art
from scenes.render.canvas import TOP_LEFT, Canvas

LONGEST_WAIT_SECONDS = 5.0
"""A screen whose art has still not come after this long is shown without it."""
FADE_SECONDS = 0.16
MOST_FADED_PIXELS = 3_000_000
"""With no GPU, a window of more pixels would show only a frame or two of a fade, so it cuts."""


@art
def _snapshot(picture: Surface) -> Surface:
    return picture


class Transition:
    """Keeps the old screen in view until all of the new one's art is made, and then fades it away.

    The new screen is open all the while, and takes input. Where there is no old screen to show, as
    at launch, a plain colour takes its place. The presenter owns the one transition.
    """

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.is_waiting = False
        """Whether the new screen is not yet shown."""
        self._seconds_waited = 0.0
        self._fades = False
        self._old_screen: Art | None = None
        self._fade_seconds_left = 0.0

    @property
    def is_under_way(self) -> bool:
        return self.is_waiting or self._fade_seconds_left > 0

    def begin(self, fades: bool) -> None:
        """Start waiting for a new screen. Unless it `fades` in, it is then cut to."""
        self.is_waiting = True
        self._seconds_waited = 0
        is_too_costly = (
            not self._canvas.accelerated and math.prod(self._canvas.size) > MOST_FADED_PIXELS
        )
        self._fades = fades and not is_too_costly

    def update(self, dt: float) -> None:
        self._seconds_waited += dt
        self._fade_seconds_left -= dt
        if self._fade_seconds_left <= 0:
            self._forget_old_screen()

    def _forget_old_screen(self) -> None:
        if self._old_screen:
            self._canvas.textures.forget(self._old_screen)
            self._old_screen = None

    def paint(self, draw_screens: Callable[[], None], is_loaded: bool, plain_colour: str) -> None:
        """Paint one frame. `is_loaded` is whether the new screen has all but its art."""
        canvas = self._canvas
        if self.is_waiting:
            if not canvas.has_picture:  # the window is new, or was resized or uncovered
                with canvas.frame():
                    canvas.fill(canvas.area, plain_colour)
            with canvas.rehearsal():
                draw_screens()
            is_whole = is_loaded and not canvas.lacks_art
            if is_whole or self._seconds_waited > LONGEST_WAIT_SECONDS:
                self._end_wait()
            return
        with canvas.frame():
            draw_screens()
            if self._old_screen:
                opacity = self._fade_seconds_left / FADE_SECONDS
                canvas.draw(self._old_screen, (0, 0), anchor=TOP_LEFT, opacity=opacity)

    def _end_wait(self) -> None:
        self.is_waiting = False
        self._forget_old_screen()
        self._fade_seconds_left = FADE_SECONDS  # even a cut needs the next frame to be painted
        if self._fades:
            self._old_screen = _snapshot(self._canvas.picture())
