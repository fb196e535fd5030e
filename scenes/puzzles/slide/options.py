"""Slide's ways to play, its pictures, and its options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import N_, _
from game.core.session import AnySession
from game.pictures.library import ILLUSTRATIONS, PLAIN, board_for, photos
from game.player.album import largest_solved, picture_after
from game.player.progress import Progress
from game.slide.tiles import SIDES
from scenes.board.variants import play_variant
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.learning import lessons
from scenes.puzzles.slide.photo import PhotoScreen, files
from scenes.puzzles.slide.settings import ARROWS_MOVE_GAP, HOVER_MOVES, NUMBERS
from scenes.puzzles.slide.times import TimesScreen
from scenes.puzzles.slide.view import SlideView
from scenes.shell.browser import BrowserScreen
from scenes.shell.player import Player
from scenes.shell.requests import Deal
from scenes.shell.screen import Nav
from scenes.shell.switches import puzzle_switch, setting_switch
from scenes.ui import pictures
from scenes.ui.cards import Card
from scenes.ui.colours import GOLD
from scenes.ui.form import Form
from scenes.ui.layout import box_at, columns
from scenes.ui.widgets import Command

WAYS = {
    None: (N_("Classic"), N_("Slide the tiles until the picture is whole")),
    "swap": (N_("Swap"), N_("For young children: any two tiles swap")),
    "speed": (N_("Speed"), N_("Exact times and averages, for racers")),
}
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
FIRST_PICTURES = ILLUSTRATIONS[:6]
"""The rest are earned, and chosen in the Album."""


def ways(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    def way_to_play(way: str | None) -> Card:
        play = partial(play_variant, nav, player, kind.with_options(way))
        return Card(_(WAYS[way][0]), _(WAYS[way][1]), f"cards/{way or 'slide'}", play)

    about = _("Six short lessons, and drills")
    learn = Card(_("Learn"), about, "cards/learn", lambda: nav.push(lessons(nav, player)))
    return [*map(way_to_play, WAYS), learn]


def album(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    progress, solved = Progress.of(player.store), largest_solved(player.store)

    kind = kind.with_options() if "speed" in kind.options else kind

    def play(picture: str, kind: Kind = kind) -> None:
        player.change(picture=picture)
        nav.ask(Deal(str(kind), picture))

    def card(name: str, title: str) -> Card:
        badge = "{}×{}".format(*solved[name]) if name in solved else ""
        picture, locked = partial(pictures.thumbnail, name), progress.stars_to_open(name)
        return Card(_(title), "", picture, partial(play, name), False, locked, badge)

    def photo_card(name: str) -> Card:
        def look() -> None:
            whole = replace(kind, size=board_for(name, SIDES, kind.size))
            nav.push(PhotoScreen(nav, player, whole, name, partial(play, name, whole)))

        return card(name, N_("My photo"))._replace(run=look)

    return [
        *map(card, ILLUSTRATIONS, TITLES),
        Card(_("Use my photo"), "", "cards/photo", lambda: nav.push(BrowserScreen(nav, player))),
        *map(photo_card, photos(player.profile.id)),
    ]


def next_picture(session: AnySession, player: Player) -> str | None:
    if (shown := session.record.picture) not in ILLUSTRATIONS or session.rules.typed_kind.level:
        return shown
    player.change(picture=picture_after(shown, Progress.of(player.store)))
    return player.settings.picture


def harder(kind: Kind) -> Kind | None:
    """One more column, or if it is wide already, one more row."""
    width, height = kind.size
    size = (width + 1, height) if width <= height else (width, height + 1)
    return replace(kind, size=size) if max(size) in SIDES else None


def fill_form(form: Form, player: Player, kind: Kind, choose: Callable[[Kind], None]) -> None:
    way, names = (*kind.options, None)[0], {way: _(name) for way, (name, _about) in WAYS.items()}
    form.choice(_("Way to play"), names, way, lambda other: choose(kind.with_options(other)))
    form.note(_(WAYS[way][1]))
    presets = {(3, 3): _("Easy"), (4, 4): _("Medium"), (5, 5): _("Hard")}
    form.size(presets, SIDES, kind.size, lambda size: choose(replace(kind, size=size)))
    chosen, page = player.settings.picture, form.page
    if way == "speed":
        chosen = chosen if chosen in PLAIN else "fringe"
    else:
        offered = dict.fromkeys([*FIRST_PICTURES, *[chosen] * (chosen not in PLAIN)])
        for cell, name in zip(
            columns(form.row(_("Picture"), 62), len(offered)), offered, strict=True
        ):
            box = box_at(cell.center, 60, 62)
            hovered = page.spot(box, partial(player.change, picture=name))
            page.image(pictures.thumbnail(name, page.px(60)), box.center)
            if name == chosen or hovered:
                page.outline(box.inflate(10, 8), GOLD, 8)
    plain = {"rows": _("Numbers by row"), "fringe": _("Numbers by fringe")}
    form.choice("", plain, chosen, lambda name: player.change(picture=name))
    form.commands("", [_switch(player, way == "speed")])


def _switch(player: Player, is_speed: bool) -> Command:
    label, setting = (_("Move on hover"), HOVER_MOVES) if is_speed else (_("Numbers"), NUMBERS)
    command = puzzle_switch(player, setting, label)
    return replace(command, action=SlideAction.HOVER if is_speed else SlideAction.NUMBERS)


def commands(nav: Nav, player: Player, view: SlideView) -> list[Command]:
    rules = view.rules
    other = Command(_("Lessons"), lambda: nav.push(lessons(nav, player)), "book", SlideAction.LEARN)
    if rules.is_timed:
        other = Command(
            _("Session"),
            lambda: nav.push(TimesScreen(nav, player, rules.kind)),
            "clock",
            SlideAction.TIMES,
        )
    return [
        *[_switch(player, rules.is_timed)] * view.offers_numbers,
        *[other] * (rules.variant != "swap"),
        *(() if rules.is_timed else files(nav, rules, view.picture)),
    ]


def settings(form: Form, player: Player) -> None:
    switches = [
        puzzle_switch(player, ARROWS_MOVE_GAP, _("Arrows move the gap")),
        setting_switch(player, "shortest_hints", _("Shortest hints")),
    ]
    form.commands(_("Slide"), switches)
