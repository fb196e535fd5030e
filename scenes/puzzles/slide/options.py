"""Choosing a game of Slide: the variants' cards under More ways, and the rows of Your way."""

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
from scenes.puzzles.slide.settings import HOVER_MOVES, NUMBERS
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.shell.switches import puzzle_switch
from scenes.ui import pictures
from scenes.ui.cards import Card
from scenes.ui.colours import GOLD
from scenes.ui.form import Form
from scenes.ui.layout import box_at, columns
from scenes.ui.widgets import Command


class Variant(NamedTuple):
    """How menus present one variant."""

    title: str
    description: str
    picture: str


VARIANTS = {
    None: Variant(N_("Classic"), N_("Slide the tiles until the picture is whole"), "cards/slide"),
    "swap": Variant(N_("Swap"), N_("For young children: any two tiles swap"), "cards/swap"),
    "speed": Variant(N_("Speed"), N_("Exact times and averages, for racers"), "cards/speed"),
}
"""The variants by their option in a kind. The classic game has none."""
FIRST_PICTURES = ILLUSTRATIONS[:6]
"""The pictures that Your way offers. The rest are earned, and chosen in the Album."""


def variant_cards(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    """A card that plays each variant at this kind's size, and one that opens the lessons."""
    cards = []
    for option, variant in VARIANTS.items():
        play = partial(play_variant, nav, player, kind.with_options(option))
        cards.append(Card(_(variant.title), _(variant.description), variant.picture, play))
    description = _("Six short lessons, and drills")
    cards.append(Card(_("Learn"), description, "cards/learn", partial(open_lessons, nav, player)))
    return cards


def fill_options(form: Form, player: Player, kind: Kind) -> None:
    """Add the rows of Your way: the variant, the size, the picture and one switch."""

    def choose_variant(option: str | None) -> None:
        player.choose_kind(kind.with_options(option))

    option = kind.options[0] if kind.options else None
    titles = {each: _(variant.title) for each, variant in VARIANTS.items()}
    form.choice(_("Way to play"), titles, option, choose_variant)
    form.note(_(VARIANTS[option].description))

    presets = {(3, 3): _("Easy"), (4, 4): _("Medium"), (5, 5): _("Hard")}
    form.size(presets, SIDES, kind.size, lambda size: player.choose_kind(replace(kind, size=size)))

    is_speed = option == "speed"
    picture = player.settings.picture
    if not is_speed:
        _add_picture_row(form, player)
    elif picture not in PLAIN_PICTURES:
        picture = "fringe"
    plain_pictures = {"rows": _("Numbers by row"), "fringe": _("Numbers by fringe")}
    form.choice("", plain_pictures, picture, lambda name: player.change(picture=name))
    form.commands("", [hover_switch(player) if is_speed else numbers_switch(player)])


def _add_picture_row(form: Form, player: Player) -> None:
    """Add a row of thumbnails to choose from: the first pictures, and the player's present one."""
    page = form.page
    chosen = player.settings.picture
    offered = list(FIRST_PICTURES)
    if chosen not in offered and chosen not in PLAIN_PICTURES:
        offered.append(chosen)
    places = columns(form.row(_("Picture"), 62), len(offered))
    for place, name in zip(places, offered, strict=True):
        box = box_at(place.center, 60, 62)
        is_hovered = page.add_hotspot(box, partial(player.change, picture=name))
        page.image(pictures.thumbnail(name, page.px(60)), box.center)
        if name == chosen or is_hovered:
            page.outline(box.inflate(10, 8), GOLD, 8)


def numbers_switch(player: Player) -> Command:
    """The command that turns the tiles' numbers on and off."""
    return replace(puzzle_switch(player, NUMBERS, _("Numbers")), action=SlideAction.NUMBERS)


def hover_switch(player: Player) -> Command:
    """The command that turns Speed's moving on hover on and off."""
    return replace(puzzle_switch(player, HOVER_MOVES, _("Move on hover")), action=SlideAction.HOVER)
