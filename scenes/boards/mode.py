"""What the shared screens need to know about a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import pygame

from game.core.session import AnySession
from scenes.boards.board import AnyBoard
from scenes.context import Context
from scenes.ui.form import Form
from scenes.ui.widgets import Command


class Topic(NamedTuple):
    """One entry of the help."""

    picture: str | Callable[[int], pygame.Surface]
    """An icon's name, or art for a given side."""
    title: str
    text: str


class Mode(NamedTuple):
    title: str
    tagline: str
    accent: str
    first_kind: str
    """What a new player is dealt."""
    demo: str
    """The code of the game on the title menu."""
    board: Callable[[Context, AnySession], AnyBoard]
    options: Callable[[Context, Form, Any, Callable[[str], None]], None]
    """Fills a form for the given rules, and calls back with the kind that is chosen."""
    help: Callable[[], Mapping[str, Sequence[Topic]]]
    shortcut: Callable[[Context], Command] | None = None
    """A second button for the title menu's card."""
