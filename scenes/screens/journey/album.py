"""The Album: the pictures of every puzzle that takes one."""

from game.core.language import _
from scenes.puzzles import PUZZLES
from scenes.shell.picker import Picker
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card


def album(nav: Nav, player: Player) -> Picker:
    def cards() -> list[Card]:
        albums = ((p.parts().album, player.chosen_kind(p.first_kind)) for p in PUZZLES.values())
        return [card for own, kind in albums if own for card in own(nav, player, kind)]

    return Picker(nav, _("Album"), cards)
