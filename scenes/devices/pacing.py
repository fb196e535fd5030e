"""When frames happen: at the display's rate while anything moves, and otherwise seldom."""

import time
from collections.abc import Iterator

import pygame

from scenes.devices.events import Stalled

FRAME_SECONDS = 1 / 60
AHEAD_OF_VSYNC = 0.7
"""The share of a refresh to wait. Vsync sets the pace: this stops a spin where it does not wait."""
IDLE_FRAME_SECONDS = 0.2
"""The time between frames while nothing moves."""
INPUT_CHECK_SECONDS = 0.025
"""The time between looks at the event queue, while waiting for a frame."""
TIMED_INPUT_CHECK_SECONDS = 0.001
LONGEST_STEP_SECONDS = 0.11
"""The longest time step of a busy frame, so that after a stall motion goes on and does not jump."""
THREADS_TURN_SECONDS = 0.003
"""The time that background threads are given between frames."""
WORKING_FRAME_SECONDS = 0.002
"""A frame that drew nothing, yet took this long, was advancing a search."""
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
STALL_SECONDS = 1.0


class Pacer:
    """Sleeps between frames, in place of pygame's Clock. The app's loop calls `wait` before each.

    An idle game then uses next to no CPU, and yet input wakes it at once.
    """

    def __init__(self, vsync: bool) -> None:
        fastest = max([60, *pygame.display.get_desktop_refresh_rates()])
        self.frame_seconds = AHEAD_OF_VSYNC / fastest if vsync else FRAME_SECONDS
        self._frame_began = time.perf_counter()

    def wait(self, busy: bool, has_threads: bool, focused: bool, times_input: bool) -> float:
        """Sleep until the next frame is due or input comes. Returns that frame's time step.

        `busy` is whether anything is moving, and `has_threads` whether background tasks are
        running. With `times_input`, presses are looked for every millisecond, so that they are
        timed as they come.
        """
        was_working = time.perf_counter() - self._frame_began > WORKING_FRAME_SECONDS
        busy = busy or has_threads or was_working
        if has_threads and not times_input:
            # Threads get a turn even after a late frame, since presenting holds the GIL.
            time.sleep(THREADS_TURN_SECONDS)
        self._sleep_until_due_or_input(busy, focused, times_input)
        now = time.perf_counter()
        elapsed = now - self._frame_began
        self._frame_began = now
        if busy:
            return min(elapsed, LONGEST_STEP_SECONDS)
        if pygame.event.peek():  # the motion that this input starts must start from its beginning
            return min(elapsed, FRAME_SECONDS)
        return min(elapsed, IDLE_FRAME_SECONDS)

    def _sleep_until_due_or_input(self, busy: bool, focused: bool, times_input: bool) -> None:
        deadline = self._frame_began + (self.frame_seconds if busy else IDLE_FRAME_SECONDS)
        if times_input:
            check_seconds = TIMED_INPUT_CHECK_SECONDS
        elif focused:
            check_seconds = INPUT_CHECK_SECONDS
        else:
            check_seconds = IDLE_FRAME_SECONDS
        only_presses = times_input and busy
        while (left := deadline - time.perf_counter()) > 0:
            time.sleep(min(left, check_seconds))
            has_input = pygame.event.peek(PRESSES) if only_presses else pygame.event.peek()
            if has_input:
                return


class StallWatch:
    """Notices long gaps in the main loop, once the loop has started it.

    It reads the wall clock, since on Linux and macOS the others stop while the machine sleeps.
    """

    def __init__(self) -> None:
        self._started = False
        self._since = 0.0

    def start(self) -> None:
        self._started = True
        self.reset()

    def reset(self) -> None:
        """Measure the next gap from now."""
        self._since = time.time()

    def check(self) -> Iterator[Stalled]:
        """Yield a Stalled event if a long time has passed since the last check or reset."""
        gap = time.time() - self._since
        self.reset()
        if self._started and gap > STALL_SECONDS:
            yield Stalled(gap)
