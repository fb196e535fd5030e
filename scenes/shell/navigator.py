"""The stack of screens, the notices over it, and requests for what a screen cannot reach."""

from collections import deque
from typing import Generic, Protocol, TypeVar

from scenes.shell.notices import Notices
from scenes.shell.requests import Request


class Layer(Protocol):
    """What the navigator needs of a screen."""

    overlay: bool
    """Whether the screen beneath stays in view, and goes on updating."""

    def enter(self) -> None: ...

    def leave(self) -> None: ...


L = TypeVar("L", bound=Layer)


class Navigator(Generic[L]):
    def __init__(self) -> None:
        self.stack: list[L] = []
        self.notices = Notices()
        self.focused = True
        self.requests: deque[Request] = deque()
        """The loop carries them out as soon as the event in hand is handled."""
        self._sounds: list[str] = []

    @property
    def top(self) -> L:
        return self.stack[-1]

    @property
    def visible(self) -> list[L]:
        lowest = max(index for index, layer in enumerate(self.stack) if not layer.overlay)
        return self.stack[lowest:]

    def push(self, layer: L) -> None:
        self._become([*self.stack, layer])

    def pop(self) -> None:
        self._become(self.stack[:-1])

    def replace(self, layer: L) -> None:
        self._become([*self.stack[:-1], layer])

    def go_home(self, *layers: L) -> None:
        """Close all but the first screen, and put these on it."""
        self._become([self.stack[0], *layers])

    def close_from(self, layer: L, *layers: L) -> None:
        """Close it and all that is above it, and put these in its place."""
        self._become([*self.stack[: self.stack.index(layer)], *layers])

    def ask(self, request: Request) -> None:
        self.requests.append(request)

    def play_sound(self, name: str) -> None:
        """Ask for one of the sounds in assets/sounds. The loop plays it in this frame."""
        self._sounds.append(name)

    def take_sounds(self) -> list[str]:
        """The sounds that were asked for since this was last called."""
        sounds, self._sounds = self._sounds, []
        return sounds

    def _become(self, stack: list[L]) -> None:
        if self.stack:
            self.top.leave()
        self.stack = stack
        self.notices.leave_behind()
        self.top.enter()
