"""Picking a way to play."""

from game.core.kind import Kind
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav


def play_way(nav: Nav, player: Player, kind: Kind) -> None:
    """It is remembered, so that the title offers it next time."""
    player.choose_kind(kind)
    nav.ask(PlayKind(player.settings.kinds[kind.mode]))
