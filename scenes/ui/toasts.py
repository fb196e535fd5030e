"""Notices that show for a while over any screen, and block nothing."""

import pygame
from pygame import FRect as Box

from scenes.ui import text, theme
from scenes.ui.page import Page

WIDEST = 620
MOST = 3


class Toasts:
    def __init__(self) -> None:
        self.seconds_left: dict[str, float] = {}
        self._changed = False

    def add(self, message: str) -> None:
        self.seconds_left[message] = 1.5 + len(message) / 14
        self.seconds_left = dict(list(self.seconds_left.items())[-MOST:])
        self._changed = True

    def update(self, dt: float) -> bool:
        changed, self._changed = self._changed, False
        before = len(self.seconds_left)
        self.seconds_left = {m: left - dt for m, left in self.seconds_left.items() if left > dt}
        return changed or len(self.seconds_left) != before

    def draw(self, surface: pygame.Surface) -> None:
        page = Page(surface, theme.STAGE, "violet", (-1, -1), False)
        top = page.bounds.top + 12
        for message in self.seconds_left:
            lines = text.wrapped(message, page.px(theme.BODY), theme.REGULAR, page.px(WIDEST))
            width = min(WIDEST, page.text_width(message, theme.BODY, theme.REGULAR) + 4)
            box = Box(page.stage.centerx - width / 2, top + 11, width, len(lines) * 22.5)
            page.fill(box.inflate(40, 22), theme.colours.text, 14)
            page.paragraph(message, box, theme.BODY, theme.colours.well)
            top += box.height + 28
