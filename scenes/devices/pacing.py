"""When frames happen: at the display's rate while anything moves, and otherwise seldom."""

import time
from collections.abc import Iterator

import pygame

from scenes.devices.events import Stalled

FRAME_SECONDS = 1 / 60
AHEAD_OF_VSYNC = 0.7
"""Vsync sets the pace. This only stops the loop from spinning where it does not wait."""
NAP_SECONDS, GLANCE_SECONDS = 0.2, 0.025
LONGEST_FRAME = 0.11
"""After a stall, motion goes on from where it was rather than jumping."""
TURN_SECONDS = 0.003
SLICE_OF_WORK = 0.002
"""A frame that drew nothing, yet took this long, was advancing a search."""
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
STALL_SECONDS = 1.0


class Pacer:
    def __init__(self, vsync: bool) -> None:
        fastest = max([60, *pygame.display.get_desktop_refresh_rates()])
        self.frame_seconds = AHEAD_OF_VSYNC / fastest if vsync else FRAME_SECONDS
        self._began = time.perf_counter()

    def wait(self, busy: bool, threads: bool, focused: bool, racing: bool) -> float:
        """Sleep until the next frame, and give its time step.

        A nap glances at the input now and then. A race looks for presses every millisecond,
        so that they are timed as they come.
        """
        busy = busy or threads or time.perf_counter() - self._began > SLICE_OF_WORK
        deadline = self._began + (self.frame_seconds if busy else NAP_SECONDS)
        glance = 0.001 if racing else GLANCE_SECONDS if focused else NAP_SECONDS
        if threads and not racing:  # even after a late frame, since presenting holds the GIL
            time.sleep(TURN_SECONDS)
        while (left := deadline - time.perf_counter()) > 0:
            time.sleep(min(left, glance))
            if pygame.event.peek(PRESSES) if racing and busy else pygame.event.peek():
                break
        previous, self._began = self._began, time.perf_counter()
        woken = not busy and pygame.event.peek()  # its motion must start from the beginning
        return min(
            self._began - previous,
            FRAME_SECONDS if woken else LONGEST_FRAME if busy else NAP_SECONDS,
        )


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
        self._since = time.time()

    def check(self) -> Iterator[Stalled]:
        """The stall since the last check or reset, if there was one."""
        gap = time.time() - self._since
        self.reset()
        if self._started and gap > STALL_SECONDS:
            yield Stalled(gap)
