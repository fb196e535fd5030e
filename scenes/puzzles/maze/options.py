"""Maze's ways to play, its options, and its own commands."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.grid import Size
from game.core.kind import Kind
from game.core.language import N_, _
from game.maze.rules import MazeRules
from game.maze.rules2 import has_room, smallest_for
from scenes.board.variants import play_variant
from scenes.devices.keymap import Action
from scenes.puzzles.maze import art, pickers
from scenes.puzzles.maze.actions import MazeAction
from scenes.puzzles.maze.pickers import SHAPES
from scenes.puzzles.maze.tricks import TRICKS
from scenes.puzzles.maze.view import MazeView
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.form import Form, switch
from scenes.ui.layout import columns
from scenes.ui.widgets import Command

SIDES = (*range(2, 20), *range(20, 40, 2), *range(40, 100, 10), *range(100, 201, 20))
CORRIDORS = {"dfs": N_("Winding"), "prim": N_("Bushy"), "kruskal": N_("Tangled")}
EXTRAS = {"loops": N_("Loops"), "fog": N_("Fog"), "gems": N_("Gems")}
WORDS = CORRIDORS | SHAPES | EXTRAS | {name: trick.title for name, trick in TRICKS.items()}
ABOUT = {
    "loops": N_("More than one way"),
    "fog": N_("Only your lamp"),
    "gems": N_("Collect them all"),
}
GIANT = (60, 60)


def ways(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    usual = replace(kind, size=(12, 10)) if kind.size == GIANT else kind

    def way(kind: Kind, *options: str) -> Callable[[], None]:
        return partial(play_variant, nav, player, _with_room(kind.with_options(*options)))

    def open_tricks() -> None:
        nav.push(PickerScreen(nav, _("Tricks"), partial(_tricks, partial(way, usual))))

    return [
        Card(_("Classic"), _("Find the way to the gate"), "cards/maze", way(usual)),
        Card(
            _("Tricks"),
            _("Doors, bridges, wind, ice, portals and shapes"),
            "cards/tricks",
            open_tricks,
        ),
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
        Card(
            _("Worksheets"),
            _("Mazes on paper, with answers"),
            "cards/print",
            partial(_print, nav, player),
        ),
    ]


def _print(nav: Nav, player: Player, maze: MazeRules | None = None) -> None:
    from scenes.puzzles.maze.printing import PrintingScreen  # its fonts are slow to import

    nav.push(PrintingScreen(nav, player, maze))


def _tricks(way: Callable[..., Callable[[], None]]) -> list[Card]:
    shape = random.choice(list(SHAPES))
    return [
        *(Card(_(i.title), _(i.about), f"cards/{name}", way(name)) for name, i in TRICKS.items()),
        Card(_("Shapes"), _("A heart, a star, a fish…"), "cards/shapes", way(shape)),
        Card(_("All at once"), _("Every trick in one maze"), "cards/tricks", way(*TRICKS)),
    ]


def harder(kind: Kind) -> Kind | None:
    size = [side + 1 + side // 6 for side in kind.size]
    return replace(kind, size=(size[0], size[1])) if max(size) <= SIDES[-1] else None


def _with_room(kind: Kind) -> Kind:
    """Made just large enough for its shape and ideas."""
    count = len((SHAPES.keys() | TRICKS.keys()) & set(kind.options))
    (width, height), least = kind.size, smallest_for(count)
    fitted = max(width, least[0]), max(height, least[1])
    return kind if has_room(kind.size, count) else replace(kind, size=fitted)


def fill_form(form: Form, player: Player, kind: Kind, choose: Callable[[Kind], None]) -> None:
    page, on = form.page, set(kind.options)

    def change(options: set[str]) -> None:
        choose(_with_room(kind.with_options(*options)))

    def resize(size: Size) -> None:
        choose(_with_room(replace(kind, size=size)))

    presets = {(12, 10): _("Small"), (20, 16): _("Medium"), (30, 26): _("Large")}
    roomy = [_(WORDS[name]) for name in kind.options if name in SHAPES or name in TRICKS]
    least = _("Size: at least {}×{} for {}").format(*smallest_for(len(roomy)), ", ".join(roomy))
    form.size(presets, SIDES, kind.size, resize, least if roomy else "")
    corridors = next(iter(on & CORRIDORS.keys()), "dfs")
    for box, name in zip(columns(form.row(_("Corridors"), 48), 3), CORRIDORS, strict=True):
        pickers.tile(page, box, name == corridors, partial(change, on - CORRIDORS.keys() | {name}))
        code = f"{replace(kind, size=(7, 4)).with_options(name)}-SAMPLE"
        page.image(art.sample(code, (15 * page.px(4), 9 * page.px(4))), (box.x + 38, box.centery))
        page.text(_(CORRIDORS[name]), (box.centerx + 33, box.centery), width=box.width - 80)
    pickers.shapes(form, on, change)
    pickers.tricks(form, on, change)
    form.commands(
        "",
        [switch(_(EXTRAS[n]), n in on, partial(change, on ^ {n}), _(ABOUT[n])) for n in EXTRAS],
        54,
    )


def commands(nav: Nav, player: Player, view: MazeView) -> list[Command]:
    flip = partial(setattr, view, "whole_view", not view.whole_view)
    return [
        Command(
            _("See all"),
            flip,
            "fullscreen",
            MazeAction.SEE_ALL,
            not view.fits or view.zoom > 0,
            view.whole_view,
        ),
        Command(_("Zoom in"), partial(view.zoom_by, 1), "plus", Action.ZOOM_IN),
        Command(_("Zoom out"), partial(view.zoom_by, -1), "minus", Action.ZOOM_OUT),
        Command(_("Print"), partial(_print, nav, player, view.rules), "print", MazeAction.PRINT),
    ]
