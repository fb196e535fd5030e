"""Slide's cards in the Album: the illustrations, and the player's photos."""

from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import N_, _
from game.pictures.library import ILLUSTRATIONS, board_that_fits_photo, photo_names
from game.player.album import largest_solved
from game.player.progress import Progress
from game.slide.tiles import SIDES
from scenes.puzzles.slide.photo import PhotoScreen
from scenes.shell.browser import BrowserScreen
from scenes.shell.player import Player
from scenes.shell.requests import Deal
from scenes.shell.screen import Nav
from scenes.ui import pictures
from scenes.ui.cards import Card

TITLES = (
    N_("Lighthouse"),
    N_("Balloons"),
    N_("Koi"),
    N_("Glass bird"),
    N_("Fox"),
    N_("Rocket"),
    N_("Whale"),
    N_("Owl"),
    N_("Panda"),
    N_("Train"),
    N_("Peacock"),
    N_("Robot"),
)
"""The title of each of `ILLUSTRATIONS`, in the same order."""


def album_cards(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    """A card to play each illustration, one to add a photo, and one to open each photo."""
    progress = Progress.of(player.store)
    solved_sizes = largest_solved(player.store)
    if "speed" in kind.options:  # Speed shows no pictures
        kind = kind.with_options()

    def play(picture: str, kind: Kind) -> None:
        player.change(picture=picture)
        nav.ask(Deal(str(kind), picture))

    def open_photo(name: str) -> None:
        fitted = replace(kind, size=board_that_fits_photo(name, SIDES, kind.size))
        nav.push(PhotoScreen(nav, player, fitted, name, partial(play, name, fitted)))

    def picture_card(name: str, title: str) -> Card:
        return Card(
            _(title),
            description="",
            picture=partial(pictures.thumbnail, name),
            run=partial(play, name, kind),
            stars_to_open=progress.stars_to_open(name),
            badge="{}×{}".format(*solved_sizes[name]) if name in solved_sizes else "",
        )

    cards = [picture_card(name, title) for name, title in zip(ILLUSTRATIONS, TITLES, strict=True)]
    cards.append(
        Card(_("Use my photo"), "", "cards/photo", lambda: nav.push(BrowserScreen(nav, player)))
    )
    for name in photo_names(player.profile.id):
        cards.append(picture_card(name, N_("My photo"))._replace(run=partial(open_photo, name)))
    return cards
