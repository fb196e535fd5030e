"""More than one way, but none round a door or round the ideas that the route has to meet."""

from game.maze.carving import LOOP_SHARE
from game.maze.dealing.draft import Draft, Unfit
from game.maze.dealing.tree import Tree


def open_dead_ends(draft: Draft, tree: Tree) -> None:
    zones, ends = tree.zones(draft.doors | draft.needed), draft.dead_ends(draft.rooms)
    draft.random.shuffle(ends)
    wanted, opened = -(-len(ends) // LOOP_SHARE), 0
    for room in ends:
        near = draft.near[room]
        others = [o for o in draft.beside(room) if o not in near and zones[o] == zones[room]]
        if others and len(near) == 1 and opened < wanted:
            draft.link(room, draft.random.choice(others))
            opened += 1
    if not opened:
        raise Unfit
