"""Maze's rows on the Your way screen: its size, corridors, shape, tricks and extras."""

from dataclasses import replace
from functools import partial

from game.core.grid import Size
from game.core.kind import Kind
from game.core.language import N_, _
from game.maze.carving import DEFAULT_GENERATOR
from game.maze.rules2 import is_large_enough, smallest_size_for
from scenes.puzzles.maze import art, pickers
from scenes.puzzles.maze.pickers import SHAPES, ChooseOptions
from scenes.puzzles.maze.tricks import TRICKS
from scenes.shell.player import Player
from scenes.ui.form import Form, switch
from scenes.ui.layout import columns

SIDES = (*range(2, 20), *range(20, 40, 2), *range(40, 100, 10), *range(100, 201, 20))
SIZE_PRESETS = {(12, 10): N_("Small"), (20, 16): N_("Medium"), (30, 26): N_("Large")}
CORRIDORS = {"dfs": N_("Winding"), "prim": N_("Bushy"), "kruskal": N_("Tangled")}
EXTRAS = {"loops": N_("Loops"), "fog": N_("Fog"), "gems": N_("Gems")}
ABOUT_EXTRAS = {
    "loops": N_("More than one way"),
    "fog": N_("Only your lamp"),
    "gems": N_("Collect them all"),
}
OPTION_LABELS = CORRIDORS | SHAPES | EXTRAS | {name: trick.title for name, trick in TRICKS.items()}


def grown_to_fit_options(kind: Kind) -> Kind:
    """The kind itself, or if it is too small for its shape and tricks, one just large enough."""
    feature_count = len(_shapes_and_tricks_in(kind))
    if is_large_enough(kind.size, feature_count):
        return kind
    width, height = kind.size
    least_width, least_height = smallest_size_for(feature_count)
    return replace(kind, size=(max(width, least_width), max(height, least_height)))


def fill_options(form: Form, player: Player, kind: Kind) -> None:
    """Add Maze's rows to Your way. Each choice grows the maze if it needs the room."""

    def choose_size(size: Size) -> None:
        player.choose_kind(grown_to_fit_options(replace(kind, size=size)))

    def choose_options(options: set[str]) -> None:
        player.choose_kind(grown_to_fit_options(kind.with_options(*options)))

    chosen = set(kind.options)
    presets = {size: _(name) for size, name in SIZE_PRESETS.items()}
    form.size(presets, SIDES, kind.size, choose_size, _least_size_note(kind))
    _add_corridor_row(form, kind, choose_options)
    pickers.add_shape_row(form, chosen, choose_options)
    pickers.add_trick_row(form, chosen, choose_options)
    _add_extras_row(form, chosen, choose_options)


def _shapes_and_tricks_in(kind: Kind) -> list[str]:
    return [name for name in kind.options if name in SHAPES or name in TRICKS]


def _least_size_note(kind: Kind) -> str:
    """The text that says what size the kind's shape and tricks need, or "" if it has none."""
    labels = [_(OPTION_LABELS[name]) for name in _shapes_and_tricks_in(kind)]
    if not labels:
        return ""
    width, height = smallest_size_for(len(labels))
    return _("Size: at least {}×{} for {}").format(width, height, ", ".join(labels))


def _add_corridor_row(form: Form, kind: Kind, choose: ChooseOptions) -> None:
    """Add a tile for each generator, with a small sample of its corridors."""
    page = form.page
    current = next((name for name in kind.options if name in CORRIDORS), DEFAULT_GENERATOR)
    other_options = set(kind.options).difference(CORRIDORS)
    boxes = columns(form.row(_("Corridors"), 48), len(CORRIDORS))
    for box, (name, label) in zip(boxes, CORRIDORS.items(), strict=True):
        pickers.add_tile(page, box, name == current, partial(choose, other_options | {name}))
        code = f"{replace(kind, size=(7, 4)).with_options(name)}-SAMPLE"
        sample = art.sample_maze(code, (15 * page.px(4), 9 * page.px(4)))
        page.image(sample, (box.x + 38, box.centery))
        page.text(_(label), (box.centerx + 33, box.centery), width=box.width - 80)


def _add_extras_row(form: Form, chosen: set[str], choose: ChooseOptions) -> None:
    """Add the switches for loops, fog and gems."""
    switches = [
        switch(_(label), name in chosen, partial(choose, chosen ^ {name}), _(ABOUT_EXTRAS[name]))
        for name, label in EXTRAS.items()
    ]
    form.commands("", switches, 54)
