"""All that a puzzle declares. No shared screen names a puzzle: each asks here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:  # the title's first frame does not wait for these
    from pathlib import Path

    from PIL.Image import Image

    from game.core.kind import Kind
    from game.core.record import Record
    from game.core.rules import AnyRules
    from game.core.session import AnySession
    from scenes.board.controls import AnyControls, Play
    from scenes.board.hud import Ending, Hud, Past, Tip
    from scenes.board.view import AnyView
    from scenes.render.art import Art
    from scenes.shell.player import Player
    from scenes.shell.screen import Nav, Screen
    from scenes.ui.cards import Card
    from scenes.ui.form import Form
    from scenes.ui.look import Look
    from scenes.ui.widgets import Command


class Topic(NamedTuple):
    """One entry of the help."""

    picture: str | Callable[[int], Art]
    """An icon, a sprite in assets/, or art for a given side."""
    title: str
    text: str


class Parts(NamedTuple):
    """`Any` is the puzzle's own view."""

    view: Callable[[AnySession, Look], AnyView]
    controls: Callable[[Any, Play], AnyControls]
    hud: Callable[[AnySession, Any, Past], Hud]
    ending: Callable[[AnySession], Ending | None]
    """None if the game needs no result screen."""
    tips: Callable[[Any], Iterable[Tip]]
    """Those that are true now, the most pressing first."""
    ways: Callable[[Nav, Player, Kind], list[Card]]
    options: Callable[[Form, Player, Kind, Callable[[Kind], None]], None]
    option_words: Mapping[str, str]
    help: Callable[[], Mapping[str, Sequence[Topic]]]
    demo_moves: Callable[[AnySession], Sequence[str]] | None = None
    commands: Callable[[Nav, Player, Any], list[Command]] = lambda *_args: []
    settings: Callable[[Form, Player], None] = lambda *_args: None
    offers_show_me: bool = False
    dress: Callable[[AnySession, Player], None] = lambda *_args: None
    """Gives a game that is about to be played what it takes from the settings."""
    next_picture: Callable[[AnySession, Player], str | None] = lambda *_args: None
    """For the deal after this one."""
    ghost: Callable[[Parts, AnySession, Any], Any] | None = None
    """A kind of Ghost, for races."""
    pasted: Callable[[AnySession, str], AnyRules | None] = lambda *_args: None
    """What pasted text means during that game, if it is not what it means anywhere else."""
    harder: Callable[[Kind], Kind | None] = lambda _kind: None
    level_hud: Callable[[Kind], Hud] | None = None
    album: Callable[[Nav, Player, Kind], list[Card]] | None = None
    open_picture: Callable[[Nav, Player, Kind, Image, Path], Screen] | None = None


class Puzzle(NamedTuple):
    title: str
    first_kind: Kind
    """What a new player is dealt."""
    demo: Record
    """The game on the title."""
    world: int
    """Of its picture on the title."""
    colour: str
    """Of its trail on the map, and of its stamp."""
    parts: Callable[[], Parts]
    """Imports the rest, which the title's first frame does not wait for."""

    def name_of(self, kind: Kind, most_options: int | None = None) -> str:
        return kind.with_options(*kind.options[:most_options]).name(self.parts().option_words)
