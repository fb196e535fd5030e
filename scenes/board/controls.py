"""The base of every puzzle's controls, which turn a player's events into moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from scenes.board.view import AnyView
from scenes.devices.events import Event, Point
from scenes.devices.keymap import IN_A_GAME
from scenes.ui.page import Page
from scenes.ui.widgets import Command

V = TypeVar("V", bound=AnyView)

MakeMoves = Callable[[Sequence[str]], bool]
"""Makes the moves as one turn. Returns False, with a sound, if there are none or one is illegal."""


class Controls(ABC, Generic[V]):
    """Turns events into moves, for one seat. A subclass need only `handle` them.

    Controls ask the view what lies under the pointer, and tell it what to mark. They change the
    game only through `make_moves`.
    """

    keymap = IN_A_GAME
    """The keys of the screen that this game is played on."""
    picking_advice = ""
    """What Space does, for a player who shares the keyboard. Its `{}` is their key for that."""

    def __init__(self, view: V, make_moves: MakeMoves) -> None:
        self.view = view
        self.make_moves = make_moves

    @abstractmethod
    def handle(self, event: Event) -> None:
        """Act on one event, or ignore it."""

    def can_grab(self, pixel: Point) -> bool:
        """Whether a click there would do something, so that the pointer shows as a hand."""
        return self.view.cell_at(pixel) in self.view.grid.pieces

    def let_go(self) -> None:
        """Forget held keys and drags, since their release may go to another screen."""
        return

    def update(self, dt: float) -> None:
        """Make any move that a held key or button makes in this frame."""
        return

    def buttons(self) -> list[Command]:
        """The two round buttons that take the places of Hint and Undo, or none to keep those."""
        return []

    @property
    def advice(self) -> str:
        """What Pip says while the controls wait for something, or "" for nothing."""
        return ""

    def lay_out(self, page: Page) -> None:
        """Put any marks of the controls' own over the board."""
        return


AnyControls = Controls[Any]
