"""Maze's rows on the Your way screen: its size, corridors, shape, tricks and extras."""

from dataclasses import replace
from functools import partial

from game.core.grid import Size
from game.core.kind import Kind
from game.core.language import N_, _
from game.maze.carving import DEFAULT_GENERATOR
from game.maze.rules2 import is_large_enough, smallest_size_for
from scenes.puzzles.maze import pickers
from scenes.puzzles.maze.pickers import SHAPES, ChooseOptions
from scenes.puzzles.maze.tricks import EXTRAS, TRICKS
from scenes.shell.player import Player
from scenes.ui.cards import place_tick, place_tile
from scenes.ui.form import AddRows, Form

SIDES = (*range(2, 20), *range(20, 40, 2), *range(40, 100, 10), *range(100, 201, 20))
SIZE_PRESETS = {(12, 10): N_("Small"), (20, 16): N_("Medium"), (30, 26): N_("Large")}
CORRIDORS = {"dfs": N_("Winding"), "prim": N_("Bushy"), "kruskal": N_("Tangled")}
OPTION_LABELS = CORRIDORS | SHAPES | {name: each.title for name, each in (EXTRAS | TRICKS).items()}
CORRIDOR_TILE_HEIGHT = 130
SAMPLE_ROOMS = (5, 3)
TRICKS_ACROSS = 4
TRICK_TILE_HEIGHT = 136


def grown_to_fit_options(kind: Kind) -> Kind:
    """The kind itself, or if it is too small for its shape and tricks, one just large enough."""
    feature_count = len(_shapes_and_tricks_in(kind))
    if is_large_enough(kind.size, feature_count):
        return kind
    width, height = kind.size
    least_width, least_height = smallest_size_for(feature_count)
    return replace(kind, size=(max(width, least_width), max(height, least_height)))


def option_tabs(player: Player, kind: Kind) -> dict[str, AddRows]:
    """Maze's tabs in Your way. Each choice grows the maze if it needs the room."""
    chosen = set(kind.options)

    def choose_size(size: Size) -> None:
        player.choose_kind(grown_to_fit_options(replace(kind, size=size)))

    def choose_options(options: set[str]) -> None:
        player.choose_kind(grown_to_fit_options(kind.with_options(*options)))

    def add_maze_rows(form: Form) -> None:
        _add_corridor_row(form, kind, choose_options)
        pickers.add_shape_row(form, chosen, choose_options)
        presets = {size: _(name) for size, name in SIZE_PRESETS.items()}
        form.size(presets, SIDES, kind.size, choose_size)
        _add_least_size_note(form, kind)

    def add_trick_rows(form: Form) -> None:
        tiles = pickers.option_tiles([*TRICKS, *EXTRAS], chosen, choose_options)
        form.tiles(tiles, TRICKS_ACROSS, TRICK_TILE_HEIGHT)

    return {_("Game"): add_maze_rows, _("Tricks"): add_trick_rows}


def _shapes_and_tricks_in(kind: Kind) -> list[str]:
    return [name for name in kind.options if name in SHAPES or name in TRICKS]


def _add_least_size_note(form: Form, kind: Kind) -> None:
    """Say what size the kind's shape and tricks need, if it has any."""
    labels = [_(OPTION_LABELS[name]) for name in _shapes_and_tricks_in(kind)]
    if labels:
        width, height = smallest_size_for(len(labels))
        form.note(_("Size: at least {}×{} for {}").format(width, height, _(", ").join(labels)))


def _add_corridor_row(form: Form, kind: Kind, choose: ChooseOptions) -> None:
    """Add a tile for each generator, with a small sample of its corridors."""
    page = form.page
    current = next((name for name in kind.options if name in CORRIDORS), DEFAULT_GENERATOR)
    other_options = set(kind.options).difference(CORRIDORS)
    cells = form.cells(len(CORRIDORS), len(CORRIDORS), CORRIDOR_TILE_HEIGHT)
    for cell, (name, label) in zip(cells, CORRIDORS.items(), strict=True):
        is_on = name == current
        room = place_tile(page, cell, _(label), is_on, partial(choose, other_options | {name}))
        code = f"{replace(kind, size=SAMPLE_ROOMS).with_options(name)}-SAMPLE"
        pickers.place_sample(page, room, code, SAMPLE_ROOMS)
        if is_on:
            place_tick(page, cell)
