"""Deals a `maze2`. The deal is frozen, so no solver has a say in it: solvers may change.

The maze is first one tree, through its rinks, bridges and portals, and the exit is put beyond one
of each. Doors, wind and loops are then added so that they neither strand the player nor let the
player bypass those tricks.
"""

from functools import lru_cache
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.grid import Size
from game.core.language import _
from game.core.rng import Random
from game.maze.dealing.bridges import add_bridges
from game.maze.dealing.doors import add_doors_and_keys
from game.maze.dealing.draft import Draft, DraftRejected
from game.maze.dealing.ends import choose_start_and_exit
from game.maze.dealing.loops import add_loops
from game.maze.dealing.portals import add_portals
from game.maze.dealing.rinks import add_open_rinks, make_rinks_into_puzzles
from game.maze.dealing.wind import add_wind
from game.maze.layout import Layout
from game.maze.shapes import rooms_in_shape

TRICKS = ("doors", "bridges", "wind", "ice", "portals")
MOST_DRAFTS = 20_000
TRICKS_THAT_CROWD = 3
"""A maze with this many tricks is crowded, and gets less of each."""


class MazeOptions(NamedTuple):
    """The parts of a code, other than its seed, that decide the deal."""

    size: Size
    generator: str
    shape: str | None
    tricks: tuple[str, ...]
    loops: bool
    gems: bool


@lru_cache(maxsize=2)  # the cache lets a thread deal a large maze before the window asks for it
def deal(options: MazeOptions, seed: str) -> Layout:
    """The maze for these options and this seed: the first draft that has room for every option.

    Loops and gems are laid over the same corridors. Any other option gives other corridors.
    Raises BadInput if every draft is rejected.
    """
    rooms = rooms_in_shape(options.shape, *options.size)
    for attempt in range(MOST_DRAFTS):
        attempt_seed = " ".join([seed, *options.tricks, options.shape or "", str(attempt)])
        draft = Draft(options.size, rooms, options.generator, Random.from_seed(attempt_seed))
        try:
            return _complete_draft(draft, options)
        except DraftRejected:
            continue
    raise BadInput(_("no maze with {} fits this size and shape").format(", ".join(options.tricks)))


def _complete_draft(draft: Draft, options: MazeOptions) -> Layout:
    """Add the start, the exit and each option to bare corridors. Raises DraftRejected."""
    tricks = options.tricks
    crowded = len(tricks) >= TRICKS_THAT_CROWD
    if "ice" in tricks:
        add_open_rinks(draft, crowded=crowded or options.shape is not None)
    if "bridges" in tricks:
        add_bridges(draft, crowded)
    if draft.fixed_links:
        draft.break_cycles()
    if "portals" in tricks:
        add_portals(draft)
    tree, route = choose_start_and_exit(draft)
    if "doors" in tricks:
        add_doors_and_keys(draft, tree, route)
    if "wind" in tricks:
        add_wind(draft, tree, route, crowded)
    make_rinks_into_puzzles(draft, tree, route)
    if options.loops:
        add_loops(draft, tree)
    return draft.to_layout(route[0], route[-1], with_gems=options.gems)
