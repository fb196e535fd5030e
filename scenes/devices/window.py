"""The one window."""

import os
from contextlib import suppress

import pygame

from game.core.errors import BadInput
from scenes.devices.quiet import quiet_stderr

SMALLEST = (640, 480)
SHARE_OF_SCREEN = 0.92


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        _start_display()
        screen = pygame.display.get_desktop_sizes()[0]
        fitting = [
            max(least, wanted if wanted <= most else int(most * SHARE_OF_SCREEN))
            for least, wanted, most in zip(SMALLEST, size, screen, strict=True)
        ]
        self.native = pygame.Window("Gridfall", fitting, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        pygame.key.stop_text_input()  # a composing input method would take the keys
        self.fullscreen = self.hand = False
        self._typing_area: pygame.Rect | None = None

    def take_text(self, area: pygame.Rect | None) -> None:
        """An input method shows its choices beside the area, which is in points."""
        if area and not self._typing_area:
            pygame.key.start_text_input()
        elif self._typing_area and not area:
            pygame.key.stop_text_input()
        if area and area != self._typing_area:
            pygame.key.set_text_input_rect(area)
        self._typing_area = area

    def show_caption(self, caption: str) -> None:
        if self.native.title != (title := f"Gridfall – {caption}" if caption else "Gridfall"):
            self.native.title = title

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def show_hand(self, hand: bool) -> None:
        if hand != self.hand:
            self.hand = hand
            with suppress(pygame.error):  # some drivers have no system cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )


def _start_display() -> None:
    advice = "show, solve and export work without one"
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"no display to open a window on ({error}); {advice}") from None
    # With no display SDL quietly falls back on a driver that shows nothing.
    invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    if invisible and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput(f"no display to open a window on; {advice}")


def system_languages() -> list[str]:
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
