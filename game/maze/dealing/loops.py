"""Adds loops to a draft, so that it has more than one route."""

import math

from game.maze.carving import DEAD_ENDS_PER_LOOP
from game.maze.dealing.draft import Draft, DraftRejected
from game.maze.dealing.tree import Tree


def add_loops(draft: Draft, tree: Tree) -> None:
    """Open some dead ends into a neighbour. Raises DraftRejected if none can be opened.

    No loop leads round a door, or round a trick that the route has to meet.
    """
    zones = tree.nearest_ancestors(draft.rooms_behind_doors | draft.required_rooms)
    dead_ends = draft.dead_ends(draft.rooms)
    draft.random.shuffle(dead_ends)
    wanted = math.ceil(len(dead_ends) / DEAD_ENDS_PER_LOOP)
    opened = 0
    for room in dead_ends:
        if opened == wanted:
            break
        linked = draft.linked[room]
        if len(linked) > 1:  # a neighbour has opened into this dead end
            continue
        others = [
            other
            for other in draft.plain_rooms_beside(room)
            if other not in linked and zones[other] == zones[room]
        ]
        if others:
            draft.link(room, draft.random.choice(others))
            opened += 1
    if not opened:
        raise DraftRejected
