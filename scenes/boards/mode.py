"""What the shared screens need to know about a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame

from game.core.session import AnySession
from scenes.context import Context
from scenes.ui.form import Form

if TYPE_CHECKING:
    from scenes.boards.board import AnyBoard


class Topic(NamedTuple):
    """One entry of the help."""

    picture: str | Callable[[int], pygame.Surface]
    """An icon's name, or art for a given side."""
    title: str
    text: str


class View(NamedTuple):
    board: Callable[[Context, AnySession], "AnyBoard"]
    options: Callable[[Context, Form, Any, Callable[[str], None]], None]
    """Fills a form for the given rules, and calls back with the kind that is chosen."""
    help: Callable[[], Mapping[str, Sequence[Topic]]]
    shortcut: Callable[[Context], None] = lambda context: None


class Mode(NamedTuple):
    title: str
    tagline: str
    accent: str
    first_kind: str
    """What a new player is dealt."""
    demo: str
    """The code of the game on the title menu."""
    view: Callable[[], View]
    """Imports the rest, which the title's first picture does not wait for."""
    shortcut: tuple[str, str] | None = None
    """The label and icon of a button on the title's card, which runs the view's shortcut."""
