"""Deals a `maze2`. It is frozen, and no solver has a say in it.

The maze is first one tree, through its rinks, bridges and portals, and the exit is put beyond one
of each. Doors, wind and loops then join in ways that neither strand the player nor bypass those.
"""

from functools import lru_cache
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.grid import Size
from game.core.language import _
from game.core.rng import Random
from game.maze.dealing import doors, ends, links, loops, rinks, wind
from game.maze.dealing.draft import Draft, Unfit
from game.maze.layout import Layout
from game.maze.shapes import rooms_in

TRICKS = ("doors", "bridges", "wind", "ice", "portals")
MOST_DRAFTS = 20_000


class Order(NamedTuple):
    size: Size
    generator: str
    shape: str | None
    tricks: tuple[str, ...]
    loops: bool
    gems: bool


@lru_cache(maxsize=2)  # so a large one can be dealt ahead, in a thread
def deal(order: Order, seed: str) -> Layout:
    """Loops and gems are laid over the same corridors. Any other option gives other corridors."""
    rooms = rooms_in(order.shape, *order.size)
    for number in range(MOST_DRAFTS):
        random = Random.from_seed(" ".join([seed, *order.tricks, order.shape or "", str(number)]))
        try:
            return _finished(Draft(order.size, rooms, order.generator, random), order)
        except Unfit:
            continue
    raise BadInput(_("no maze with {} fits this size and shape").format(", ".join(order.tricks)))


def _finished(draft: Draft, order: Order) -> Layout:
    tricks = order.tricks
    if "ice" in tricks:
        rinks.place(draft, crowded=len(tricks) > 2 or bool(order.shape))
    if "bridges" in tricks:
        links.build_bridges(draft, crowded=len(tricks) > 2)
    if draft.fixed:
        draft.break_cycles()
    if "portals" in tricks:
        links.open_portals(draft)
    tree, route = ends.choose(draft)
    if "doors" in tricks:
        doors.lock(draft, tree, route)
    if "wind" in tricks:
        wind.blow(draft, tree, route, crowded=len(tricks) > 2)
    rinks.furnish(draft, tree, route)
    if order.loops:
        loops.open_dead_ends(draft, tree)
    return draft.layout(route, order.gems)
