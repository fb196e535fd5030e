"""Starting one of a puzzle's variants from its card."""

from game.core.kind import Kind
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav


def play_variant(nav: Nav, player: Player, kind: Kind) -> None:
    """Play a game of that kind, and remember the choice so that the title offers it next time."""
    player.choose_kind(kind)
    nav.ask(PlayKind(player.settings.kinds[kind.mode]))
