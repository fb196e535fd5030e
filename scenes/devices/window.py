"""The game's one window."""

from contextlib import suppress

import pygame

from game.player.settings import Settings
from scenes.devices import display, keyboard, placement, sdl


class Window:
    """The desktop window: its place, title, cursor, fullscreen and text input.

    The app owns it. `native` is pygame's own window, which the canvas draws on.
    """

    def __init__(self, settings: Settings) -> None:
        display.start()
        wanted = settings.window_x, settings.window_y, settings.window_width, settings.window_height
        self._place = placement.fitted(pygame.Rect(wanted), sdl.monitors())
        self.native = pygame.Window(
            "Gridfall", self._place.size, self._place.topleft, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = placement.SMALLEST
        keyboard.stop_typing()
        self.fullscreen = False
        self._shows_hand = False
        self._maximised = settings.maximised
        self.typing_area: pygame.Rect | None = None
        """Where text is being typed, in points. None while the keys play the game."""

    def restore(self, settings: Settings) -> None:
        """Put the window in its saved place, maximised or fullscreen if it was left so.

        Call this after the renderer is made, since that may make the window anew. X11 at first puts
        the frame, and not the window, at the position asked for.
        """
        self.native.position = self._place.topleft
        if settings.maximised:
            self.native.maximize()
        if settings.fullscreen:
            self.toggle_fullscreen()

    @property
    def is_minimised(self) -> bool:
        return sdl.is_minimised(self.native)

    def as_settings(self) -> dict[str, int]:
        """The window's place and state, by the names of their settings.

        While the window fills the screen, its place is the one that it would go back to.
        """
        if not self.is_minimised:  # minimising clears SDL's maximised flag
            self._maximised = sdl.is_maximised(self.native)
            if not (self._maximised or self.fullscreen):
                self._place = pygame.Rect(self.native.position, self.native.size)
        names = "window_x", "window_y", "window_width", "window_height"
        place = dict(zip(names, self._place, strict=True))
        return place | {"maximised": self._maximised, "fullscreen": self.fullscreen}

    def set_typing_area(self, area: pygame.Rect | None) -> None:
        """Start text input for a field at `area`, which is in points, or stop it if that is None.

        An input method shows its choices beside the area.
        """
        if area and not self.typing_area:
            pygame.key.start_text_input()
        elif self.typing_area and not area:
            keyboard.stop_typing()
        if area and area != self.typing_area:
            pygame.key.set_text_input_rect(area)
        self.typing_area = area

    def show_caption(self, caption: str) -> None:
        """Show a caption after the game's name in the title bar."""
        title = f"Gridfall – {caption}" if caption else "Gridfall"
        if self.native.title != title:
            self.native.title = title

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def show_hand(self, hand: bool) -> None:
        """Make the mouse cursor a pointing hand, or else the usual arrow."""
        if hand != self._shows_hand:
            self._shows_hand = hand
            with suppress(pygame.error):  # some drivers have no system cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )


def system_languages() -> list[str]:
    """The system's preferred locales, such as `en_GB`, the favourite first."""
    locales = pygame.system.get_pref_locales()
    return [f"{locale['language']}_{locale['country'] or ''}" for locale in locales]
