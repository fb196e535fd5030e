"""Scrolls a menu that large text has made taller than the window."""

from functools import partial

from pygame import FRect as Box

from scenes.ui import shapes
from scenes.ui.colours import INK
from scenes.ui.layout import cut_bottom, cut_top
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

SCROLL_STEP = 70
"""How far one notch of the wheel or one arrow key scrolls, in design units."""
EDGE_MARGIN = 30
"""The room that is kept between the window's edge and a box that is scrolled into view."""
BUTTON_SIDE = 30


class Scrolling:
    """How far a screen's page is scrolled, and its scroll bar. Each `Screen` owns one."""

    def __init__(self) -> None:
        self.top = 0.0
        """The y, on the page, of the window's top edge."""
        self._min_top = 0.0
        self._max_top = 0.0

    def fit_to_content(self, page: Page) -> bool:
        """Limit scrolling to the used part of the page.

        Returns whether the position now differs from the one that the page was laid out for.
        """
        used = page.content_bounds
        height = page.window.height
        self._min_top = max(0, min(used.top, used.centery - height / 2))
        self._max_top = min(max(self._min_top, used.bottom - height), page.bounds.height - height)
        self._scroll_to(self.top)
        return abs(self.top - page.window.top) > 1

    def _scroll_to(self, top: float) -> None:
        """Put the window's top edge as near to `top` as the limits allow."""
        self.top = min(max(self._min_top, top), self._max_top)

    def scroll_by(self, distance: float) -> None:
        """Scroll down, or up for a negative distance, as far as the limits allow."""
        self._scroll_to(self.top + distance)

    def scroll_to_show(self, page: Page, box: Box) -> bool:
        """Scroll just far enough to show a box, and return whether the position changed."""
        top_before = self.top
        seen = page.window.move_to(top=self.top).inflate(0, -2 * EDGE_MARGIN)
        self.scroll_by(min(box.top - seen.top, max(0, box.bottom - seen.bottom)))
        return self.top != top_before

    def lay_out(self, page: Page, back: Command | None) -> None:
        """Lay out the scroll bar, with a button at each end for a pointer that has no wheel.

        Once the screen's own Back button has scrolled away, another shows above the bar.
        """
        hidden = self._max_top - self._min_top
        if hidden < 1:
            return
        palette = page.palette
        track = page.window.move_to(width=BUTTON_SIDE, right=page.window.right - 1)
        if back:
            back_box = cut_top(track, BUTTON_SIDE, 8)
            if self.top > self._min_top + EDGE_MARGIN:
                _place_button(page, back_box, "back", back.run, palette.main)
        scroll_up = partial(self.scroll_by, -2 * SCROLL_STEP)
        _place_button(page, cut_top(track, BUTTON_SIDE, 4), "up", scroll_up, palette.button)
        scroll_down = partial(self.scroll_by, 2 * SCROLL_STEP)
        _place_button(page, cut_bottom(track, BUTTON_SIDE, 4), "down", scroll_down, palette.button)
        track.inflate_ip(8 - BUTTON_SIDE, 0)
        thumb_length = track.height * page.window.height / (hidden + page.window.height)
        thumb_offset = (track.height - thumb_length) * (self.top - self._min_top) / hidden
        page.fill(track, INK)
        page.fill(track.move_to(height=thumb_length).move(0, thumb_offset), palette.accent)


def _place_button(page: Page, box: Box, icon: str, press: Callback, colour: str) -> None:
    """Lay out one of the scroll bar's round buttons, which only the pointer can press."""
    page.add_hotspot(box, press, focusable=False)
    page.image(shapes.medal(page.px(BUTTON_SIDE), colour), box.center)
    page.icon(icon, box.center, BUTTON_SIDE * 0.55)
