"""Slide's pictures in the Album: the player's photos, and the illustrations."""

from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import _
from game.pictures.library import ILLUSTRATIONS, board_that_fits_photo, photo_names
from game.player.album import largest_solved
from game.player.progress import Progress
from game.slide.tiles import SIDES
from scenes.board.album_picture import TITLES, AlbumPicture
from scenes.puzzles.slide.photo import PhotoScreen
from scenes.shell.player import Player
from scenes.shell.requests import Deal
from scenes.shell.screen import Nav

SQUARE = (4, 4)


def album_pictures(nav: Nav, player: Player, kind: Kind) -> list[AlbumPicture]:
    """The player's photos from the newest, then their illustrations, and the next to be won."""
    progress = Progress.of(player.store)
    solved_sizes = largest_solved(player.store)
    if "speed" in kind.options:  # Speed shows no pictures
        kind = kind.with_options()

    def play(picture: str, kind: Kind) -> None:
        player.change(picture=picture)
        nav.ask(Deal(str(kind), picture))

    def photo(name: str) -> AlbumPicture:
        fitted = replace(kind, size=board_that_fits_photo(name, SIDES, kind.size))
        play_it = partial(play, name, fitted)

        def manage() -> None:
            nav.push(PhotoScreen(nav, player, fitted, name, play_it))

        solved = solved_sizes.get(name)
        return AlbumPicture(name, _("My photo"), fitted.size, play_it, solved, manage=manage)

    def illustration(name: str) -> AlbumPicture:
        play_it = partial(play, name, kind)
        cost = progress.stars_to_open(name)
        title = _("A surprise") if cost else _(TITLES[name])
        return AlbumPicture(name, title, SQUARE, play_it, solved_sizes.get(name), cost)

    photos = map(photo, photo_names(player.profile.id))
    owned = [name for name in ILLUSTRATIONS if progress.owns(name)]
    for_sale = [name for name in ILLUSTRATIONS if progress.stars_to_open(name)]
    return [*photos, *map(illustration, owned + for_sale[:1])]
