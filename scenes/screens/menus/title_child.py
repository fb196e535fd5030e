"""The cards of a small child's title: each puzzle's easiest game, and the child's photos."""

from functools import partial

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _
from game.pictures.library import photo_names
from scenes.screens.menus import title_links
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav
from scenes.ui import pictures
from scenes.ui.cards import Card, Picture, toy_colour


def child_cards(nav: Nav, player: Player) -> list[Card]:
    cards = []
    for puzzle in PUZZLES.values():
        if puzzle.child_game is None:
            continue
        title, picture, first_kind = puzzle.child_game
        kind = player.chosen_kind(puzzle.mode)
        if not first_kind.options or kind.options != first_kind.options:
            kind = first_kind  # only A bit harder takes a child's own variant to another size
        play = partial(nav.ask, PlayKind(str(kind)))
        cards.append(Card(_(title), "", picture, play, colour=puzzle.colour))
        if puzzle.takes_picture:
            cards.append(_photos_card(nav, player, kind))
    return cards


def _photos_card(nav: Nav, player: Player, kind: Kind) -> Card:
    """The way to the Album, with the newest photo on it. Its pictures are then played as `kind`."""

    def open_album() -> None:
        player.choose_kind(kind)
        title_links.open_album(nav, player)

    picture: Picture = "cards/album"
    if photos := photo_names(player.profile.id):
        picture = partial(pictures.thumbnail, photos[0])
    return Card(_("My photos"), "", picture, open_album, colour=toy_colour(1))
