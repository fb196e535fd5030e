"""The stack of screens, with the notices, sounds and requests that screens leave for the loop."""

from collections import deque
from typing import Generic, Protocol, TypeVar

from scenes.shell.notices import Notices
from scenes.shell.requests import Request


class Stackable(Protocol):
    """What the navigator needs of a screen. `Screen` imports this module, so it is not named."""

    overlay: bool
    """Whether the screen beneath stays in view, and goes on updating."""

    def enter(self) -> None: ...

    def leave(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class Navigator(Generic[S]):
    """The open screens, as a stack. The title is at the bottom, and the top one gets the input.

    The app makes one navigator, and every screen holds it as `self.nav`. A screen opens another
    with `nav.push(SettingsScreen(nav, player))`, and closes itself with `nav.pop()`. The screen
    beneath was never thrown away, so Back finds it just as it was left. Each change of the stack
    calls `leave` on the old top screen, and then `enter` on the new one.

    The navigator is also a screen's only link to the rest of the app. A screen never touches the
    mixer or the window. It calls `play_sound`, `ask` or `notices.add`, and the loop does the rest.
    """

    def __init__(self) -> None:
        self.stack: list[S] = []
        """The open screens, from the bottom up."""
        self.notices = Notices()
        self.focused = True
        """Whether the window has the desktop's keyboard focus."""
        self.requests: deque[Request] = deque()
        """What screens have asked for, and the loop has not yet carried out."""
        self._sounds: list[str] = []

    @property
    def top(self) -> S:
        return self.stack[-1]

    @property
    def visible(self) -> list[S]:
        """The screens to paint, in order: the highest that is no overlay, and all above it."""
        lowest = max(index for index, screen in enumerate(self.stack) if not screen.overlay)
        return self.stack[lowest:]

    def push(self, screen: S) -> None:
        """Open a screen on top of the others."""
        self._change_stack([*self.stack, screen])

    def pop(self) -> None:
        """Close the top screen."""
        self._change_stack(self.stack[:-1])

    def replace(self, screen: S) -> None:
        """Close the top screen, and open another in its place."""
        self._change_stack([*self.stack[:-1], screen])

    def go_home(self, *screens: S) -> None:
        """Close every screen but the title, and open these on top of it."""
        self._change_stack([self.stack[0], *screens])

    def close_from(self, lowest: S, *screens: S) -> None:
        """Close `lowest` and every screen above it, and open `screens` in their place."""
        self._change_stack([*self.stack[: self.stack.index(lowest)], *screens])

    def ask(self, request: Request) -> None:
        """Ask for something that a screen cannot do itself, such as starting a game or quitting.

        The loop carries it out as soon as the current event has been handled.
        """
        self.requests.append(request)

    def set_focused(self, is_focused: bool) -> None:
        self.focused = is_focused

    def play_sound(self, name: str) -> None:
        """Ask for one of the sounds in assets/sounds. The loop plays it in this frame."""
        self._sounds.append(name)

    def take_sounds(self) -> list[str]:
        """Return the names of the sounds that have been asked for, and forget them."""
        sounds = self._sounds
        self._sounds = []
        return sounds

    def _change_stack(self, stack: list[S]) -> None:
        """Leave the top screen, adopt the new stack, and enter its top screen."""
        if self.stack:
            self.top.leave()
        self.stack = stack
        self.notices.drop_those_read()
        self.top.enter()
