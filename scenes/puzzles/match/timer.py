"""The clock and the draining bar that Blitz sets into the HUD."""

from dataclasses import dataclass

from pygame import FRect as Box

from scenes.ui import widgets
from scenes.ui.page import Page

TIMER_HEIGHT = 0.25
"""The height of the timer, as a multiple of its width."""
CLOCK_SIDE = 44
BAR_HEIGHT = 18


@dataclass(frozen=True)
class Timer:
    """Lays out the time left. It is a value, so that the HUD can tell when it has changed."""

    share_left: float

    def __call__(self, page: Page, box: Box) -> None:
        bar = Box(0, 0, box.width - CLOCK_SIDE - 4, BAR_HEIGHT).move_to(midright=box.midright)
        widgets.progress_bar(page, bar, self.share_left)
        page.sprite("emblems/clock", (box.x + CLOCK_SIDE / 2, box.centery), CLOCK_SIDE)
