"""Maze's ways to play, its options, and its own commands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from game import catalog
from game.core.kind import Kind
from game.core.language import _, later
from game.maze.rules import MazeRules
from scenes.board.ways import play_way
from scenes.devices.keymap import Action
from scenes.puzzles.maze import art
from scenes.puzzles.maze.printing import Printing
from scenes.puzzles.maze.view import MazeView
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import text
from scenes.ui.cards import Card
from scenes.ui.colours import GOLD
from scenes.ui.form import Form, switch
from scenes.ui.layout import columns
from scenes.ui.widgets import Command

SIDES = (*range(2, 20), *range(20, 40, 2), *range(40, 100, 10), *range(100, 201, 20))
CORRIDORS = {"dfs": later("Winding"), "prim": later("Bushy"), "kruskal": later("Tangled")}
EXTRAS = {"loops": later("Loops"), "fog": later("Fog"), "gems": later("Gems")}
WORDS = CORRIDORS | EXTRAS
ABOUT = {
    "loops": later("More than one way"),
    "fog": later("Only your lamp"),
    "gems": later("Collect them all"),
}
GIANT = (60, 60)


def ways(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    usual = replace(kind, size=(12, 10)) if kind.size == GIANT else kind

    def way(kind: Kind, *options: str) -> Callable[[], None]:
        return partial(play_way, nav, player, kind.with_options(*options))

    def print_chosen() -> None:
        nav.push(Printing(nav, cast("MazeRules", catalog.new_game(str(kind)))))

    return [
        Card(_("Classic"), _("Find the way to the gate"), "cards/maze", way(usual)),
        Card(
            _("Gem hunt"),
            _("Collect every gem to open the gate"),
            "cards/hunt",
            way(usual, "loops", "gems"),
        ),
        Card(
            _("Night walk"),
            _("You see only what Pip’s lamp lights"),
            "cards/night",
            way(usual, "fog"),
        ),
        Card(
            _("Giant"),
            _("Far larger than the window"),
            "cards/giant",
            way(replace(kind, size=GIANT)),
        ),
        Card(_("Print"), _("Mazes on paper, with answers"), "cards/print", print_chosen),
    ]


def fill_form(form: Form, player: Player, kind: Kind, choose: Callable[[Kind], None]) -> None:
    extras, page = EXTRAS.keys() & kind.options, form.page
    corridors = next((option for option in kind.options if option in CORRIDORS), "dfs")
    presets = {(12, 10): _("Small"), (20, 16): _("Medium"), (30, 26): _("Large")}
    form.size(presets, SIDES, kind.size, lambda size: choose(replace(kind, size=size)))
    for box, name in zip(
        columns(form.row(_("Corridors"), 112), len(CORRIDORS)), CORRIDORS, strict=True
    ):
        hovered = page.spot(box, partial(choose, kind.with_options(name, *extras)))
        page.fill(box)
        code = f"{replace(kind, size=(14, 8)).with_options(name)}-SAMPLE"
        page.image(art.sample(code, (29 * page.px(4), 17 * page.px(4))), (box.centerx, box.y + 44))
        page.text(
            _(CORRIDORS[name]), (box.centerx, box.bottom - 18), text.BODY, width=box.width - 8
        )
        if name == corridors or hovered:
            page.outline(box.inflate(6, 6), GOLD, 12)
    switches = [
        switch(
            _(label),
            name in extras,
            partial(choose, kind.with_options(corridors, *extras ^ {name})),
            _(ABOUT[name]),
        )
        for name, label in EXTRAS.items()
    ]
    form.commands(_("Extras"), switches, 58)


def commands(nav: Nav, player: Player, view: MazeView) -> list[Command]:
    flip = partial(setattr, view, "whole_view", not view.whole_view)
    return [
        Command(
            _("See all"),
            flip,
            "fullscreen",
            Action.SEE_ALL,
            not view.fits or view.zoom > 0,
            view.whole_view,
        ),
        Command(_("Zoom in"), partial(view.zoom_by, 1), "plus", Action.ZOOM_IN),
        Command(_("Zoom out"), partial(view.zoom_by, -1), "minus", Action.ZOOM_OUT),
        Command(_("Print"), lambda: nav.push(Printing(nav, view.rules)), "print", Action.PRINT),
    ]
