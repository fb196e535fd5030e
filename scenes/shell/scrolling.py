"""Large text makes a menu taller than the window. This is where in it the window is."""

from functools import partial

from pygame import FRect as Box

from scenes.ui import shapes
from scenes.ui.colours import INK
from scenes.ui.layout import cut_bottom, cut_top
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

STEP, AIR, BUTTON = 70, 30, 30


class Scrolling:
    def __init__(self) -> None:
        self.top = 0.0
        self._least = self._most = 0.0

    def fit(self, page: Page) -> bool:
        """Keep to the part of the page that is used. True if it had to move."""
        used, height = page.used, page.window.height
        self._least = max(0, min(used.top, used.centery - height / 2))
        self._most = min(max(self._least, used.bottom - height), page.bounds.height - height)
        self.move(0)
        return abs(self.top - page.window.top) > 1

    def move(self, by: float) -> None:
        self.top = min(max(self._least, self.top + by), self._most)

    def reveal(self, page: Page, box: Box) -> bool:
        """True if it had to move."""
        before, seen = self.top, page.window.move_to(top=self.top).inflate(0, -2 * AIR)
        self.move(min(box.top - seen.top, max(0, box.bottom - seen.bottom)))
        return self.top != before

    def lay_out(self, page: Page, back: Command | None) -> None:
        """A bar with a button at each end, for a pointer that has no wheel. Back stays above it."""
        if (hidden := self._most - self._least) < 1:
            return
        track = page.window.move_to(width=BUTTON, right=page.window.right - 1)
        if back and self.top > self._least + AIR:
            _button(page, cut_top(track, BUTTON, 8), "back", back.run, page.palette.main)
        elif back:
            cut_top(track, BUTTON, 8)
        for box, icon, by in (cut_top, "up", -2), (cut_bottom, "down", 2):
            scroll = partial(self.move, by * STEP)
            _button(page, box(track, BUTTON, 4), icon, scroll, page.palette.button)
        track.inflate_ip(8 - BUTTON, 0)
        length = track.height * page.window.height / (hidden + page.window.height)
        gone = (track.height - length) * (self.top - self._least) / hidden
        page.fill(track, INK)
        page.fill(track.move_to(height=length).move(0, gone), page.palette.accent)


def _button(page: Page, box: Box, icon: str, press: Callback, colour: str) -> None:
    page.spot(box, press, focusable=False)
    page.image(shapes.medal(page.px(BUTTON), colour), box.center)
    page.icon(icon, box.center, BUTTON * 0.55)
