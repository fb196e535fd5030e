"""Everything that the player sees and hears.

Importing this package sets the environment variables that pygame reads when it is imported.
"""

import os

from game.core.errors import BadInput

ENVIRONMENT_DEFAULTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_VIDEO_X11_WMCLASS": "gridfall",
    "SDL_VIDEO_WAYLAND_WMCLASS": "gridfall",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that raises the window is a move too
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows stretches the window
    "SDL_IME_SHOW_UI": "1",  # or Windows hides an input method's candidates
}
for name, value in ENVIRONMENT_DEFAULTS.items():
    os.environ.setdefault(name, value)


def require_pygame_ce() -> None:
    """Raise BadInput, with the command that mends it, if `pygame` is not pygame-ce."""
    import pygame

    if not getattr(pygame, "IS_CE", False):
        fix = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        raise BadInput(f"pygame is installed over pygame-ce; to mend it, run: {fix}")
