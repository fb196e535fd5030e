"""Choosing a game of Slide: the variants' cards under More ways, and the rows of Your way."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core.kind import Kind
from game.core.language import N_, _
from game.pictures.library import ILLUSTRATIONS, PLAIN_PICTURES
from game.slide.tiles import SIDES
from scenes.board.variants import play_variant
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.learning import open_lessons
from scenes.puzzles.slide.settings import HIDES_CLOCK, HOVER_MOVES, NUMBERS
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.shell.switches import puzzle_switch
from scenes.ui import pictures
from scenes.ui.cards import Card
from scenes.ui.form import AddRows, Form
from scenes.ui.widgets import Command


class Variant(NamedTuple):
    """How menus present one variant."""

    title: str
    description: str
    picture: str


VARIANTS = {
    None: Variant(N_("Classic"), N_("Make the picture whole"), "cards/slide"),
    "swap": Variant(N_("Swap"), N_("Easy: any two tiles swap"), "cards/swap"),
    "speed": Variant(N_("Speed"), N_("Exact times and averages"), "cards/speed"),
}
"""The variants by their option in a kind. The classic game has none."""
FIRST_PICTURES = ILLUSTRATIONS[:6]
"""The pictures that Your way offers. The rest are earned, and chosen in the Album."""
VARIANT_TILE_HEIGHT = 170


def variant_cards(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    """A card that plays each variant at this kind's size, and one that opens the lessons."""
    cards = []
    for option, variant in VARIANTS.items():
        play = partial(play_variant, nav, player, kind.with_options(option))
        cards.append(Card(_(variant.title), _(variant.description), variant.picture, play))
    description = _("Six short lessons, and drills")
    cards.append(Card(_("Learn"), description, "cards/learn", partial(open_lessons, nav, player)))
    return cards


def option_tabs(player: Player, kind: Kind) -> dict[str, AddRows]:
    """The tabs of Your way: the variant and size, and what the tiles show."""
    return {
        _("Game"): partial(_add_game_rows, player, kind),
        _("Picture"): partial(_add_picture_rows, player, "speed" in kind.options),
    }


def _add_game_rows(player: Player, kind: Kind, form: Form) -> None:
    """Add a tile for each variant, a note on the chosen one, and the size."""
    chosen = kind.options[0] if kind.options else None
    tiles = []
    for option, variant in VARIANTS.items():
        choose = partial(player.choose_kind, kind.with_options(option))
        tiles.append(Card(_(variant.title), "", variant.picture, choose, option == chosen))
    form.tiles(tiles, len(tiles), VARIANT_TILE_HEIGHT)
    form.note(_(VARIANTS[chosen].description))
    presets = {(3, 3): _("Easy"), (4, 4): _("Medium"), (5, 5): _("Hard")}
    form.size(presets, SIDES, kind.size, lambda size: player.choose_kind(replace(kind, size=size)))


def _add_picture_rows(player: Player, is_speed: bool, form: Form) -> None:
    """Add the pictures and the plain numbers, which are all that Speed has, and one switch."""
    chosen = player.settings.picture
    if not is_speed:
        _add_thumbnails(form, player)
    elif chosen not in PLAIN_PICTURES:
        chosen = "fringe"
    plain_pictures = {"rows": _("Numbers by row"), "fringe": _("Numbers by fringe")}
    form.choice("", plain_pictures, chosen, lambda name: player.change(picture=name))
    if is_speed:
        form.switch(hover_switch(player), "cards/speed")
    else:
        form.switch(numbers_switch(player), "cards/slide")


def _add_thumbnails(form: Form, player: Player) -> None:
    """Add two rows of thumbnails to choose from: the first pictures, and the present one."""
    chosen = player.settings.picture
    offered = list(FIRST_PICTURES)
    if chosen not in offered and chosen not in PLAIN_PICTURES:
        offered.append(chosen)
    tiles = []
    for name in offered:
        choose = partial(player.change, picture=name)
        tiles.append(Card("", "", partial(pictures.thumbnail, name), choose, name == chosen))
    form.tiles(tiles, math.ceil(len(tiles) / 2))


def numbers_switch(player: Player) -> Command:
    """The command that turns the tiles' numbers on and off."""
    return replace(puzzle_switch(player, NUMBERS, _("Numbers")), action=SlideAction.NUMBERS)


def hover_switch(player: Player) -> Command:
    """The command that turns Speed's moving on hover on and off."""
    return replace(puzzle_switch(player, HOVER_MOVES, _("Move on hover")), action=SlideAction.HOVER)


def clock_switch(player: Player) -> Command:
    """The command that hides Speed's running clock, or shows it."""
    return puzzle_switch(player, HIDES_CLOCK, _("Hide the clock"))
