"""Large text makes a menu taller than the window. This is where in it the window is."""

from functools import partial

from pygame import FRect as Box

from scenes.ui import shapes
from scenes.ui.colours import INK
from scenes.ui.layout import box_at
from scenes.ui.page import Page

STEP, AIR, BUTTON = 70, 30, 30


class Scrolling:
    def __init__(self) -> None:
        self.top = 0.0

    def move(self, page: Page, by: float) -> None:
        self.top = min(max(0, self.top + by), page.bounds.height - page.window.height)

    def reveal(self, page: Page, box: Box) -> bool:
        """True if it had to move."""
        before, seen = self.top, page.window.move_to(top=self.top).inflate(0, -2 * AIR)
        self.move(page, min(box.top - seen.top, max(0, box.bottom - seen.bottom)))
        return self.top != before

    def lay_out(self, page: Page) -> None:
        """A bar with a button at each end, for a pointer that has no wheel."""
        window = page.window
        if (hidden := page.bounds.height - window.height) < 1:
            return
        x = window.right - BUTTON / 2 - 1
        track = box_at((x, window.centery), 8, window.height - 2 * BUTTON - 8)
        length = track.height * window.height / page.bounds.height
        page.fill(track, INK)
        thumb = track.move_to(height=length).move(0, (track.height - length) * window.top / hidden)
        page.fill(thumb, page.palette.accent)
        for icon, y, by in (
            ("up", window.top + BUTTON / 2, -2),
            ("down", window.bottom - BUTTON / 2, 2),
        ):
            page.spot(
                box_at((x, y), BUTTON, BUTTON), partial(self.move, page, by * STEP), focusable=False
            )
            page.image(shapes.medal(page.px(BUTTON), page.palette.button), (x, y))
            page.icon(icon, (x, y), BUTTON * 0.55)
