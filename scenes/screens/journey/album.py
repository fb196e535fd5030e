"""The Album: the pictures of every puzzle that takes one."""

from game.catalog import PUZZLES
from game.core.language import _
from scenes.puzzles import ui_of
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card


def open_album(nav: Nav, player: Player) -> None:
    """Open the Album, as a screen of picture cards."""

    def all_cards() -> list[Card]:
        cards = []
        for mode, puzzle in PUZZLES.items():
            if puzzle.takes_picture:
                cards += ui_of(mode).album_cards(nav, player, player.chosen_kind(mode))
        return cards

    nav.push(PickerScreen(nav, _("Album"), all_cards))
