"""The game's one window, and starting the display that it opens on."""

import ctypes
import os
import sys
from contextlib import suppress

import pygame

from game.core.errors import BadInput
from game.player.settings import Settings
from scenes.devices import keyboard, placement, sdl
from scenes.devices.quiet import quiet_stderr


class Window:
    """The desktop window: its place, title, cursor, fullscreen and text input.

    The app owns it. `native` is pygame's own window, which the canvas draws on.
    """

    def __init__(self, settings: Settings) -> None:
        _start_display()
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


def _linux_drivers() -> str:
    """The video drivers to try in a Wayland session, as a value for SDL_VIDEODRIVER.

    Left to itself SDL would choose Xwayland, which is pixelated on a scaled screen.
    """
    if not (_is_installed("libwayland-egl.so.1") and _is_installed("libEGL.so.1")):
        return "x11"  # SDL would start on Wayland all the same, and crash at the first picture
    if not _is_installed("libdecor-0.so.0"):
        return "x11,wayland"  # GNOME and Weston would give a Wayland window no title bar
    return "wayland,x11"


def _is_installed(library: str) -> bool:
    """Whether a shared library of this name can be loaded."""
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _start_display() -> None:
    """Start pygame's display. Raises BadInput if there is none that a player could see."""
    advice = "show, solve and export work without one"
    is_on_wayland = sys.platform == "linux" and os.environ.get("WAYLAND_DISPLAY")
    if is_on_wayland and "SDL_VIDEODRIVER" not in os.environ:
        os.environ["SDL_VIDEODRIVER"] = _linux_drivers()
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
    """The codes of the system's preferred languages, such as `en`, the favourite first."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
