"""Controls turn events into moves. They read a view, and mark on it what is in hand."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from scenes.board.view import AnyView
from scenes.devices.events import Event, Point
from scenes.devices.keymap import IN_A_GAME

V = TypeVar("V", bound=AnyView)
Play = Callable[[Sequence[str]], bool]
"""Makes one gesture of the moves. False if the rules refuse it."""


class Controls(Generic[V]):
    keymap = IN_A_GAME

    def __init__(self, view: V, play: Play) -> None:
        self.view, self.play = view, play

    def handle(self, event: Event) -> None:
        raise NotImplementedError

    def can_grab(self, position: Point) -> bool:
        raise NotImplementedError

    def let_go(self) -> None:
        """Forget held keys and drags: their release may go to another screen."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        """For moves that a held key or button makes."""


AnyControls = Controls[Any]
