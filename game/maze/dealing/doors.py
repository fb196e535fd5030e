"""Adds doors and their keys to a draft."""

from game.maze.dealing.draft import Draft, DraftRejected
from game.maze.dealing.tree import Tree, split_off_subtree
from game.maze.layout import KEY_SHAPES

ROOMS_FOR_A_THIRD_DOOR = 70


def add_doors_and_keys(draft: Draft, tree: Tree, route: list[int]) -> None:
    """Add two or three doors, which part the maze about evenly. Raises DraftRejected.

    They are placed from the last to the first: one bars the exit, and each other bars the key to
    the door placed before it.
    """
    shapes = list(KEY_SHAPES)
    draft.random.shuffle(shapes)
    door_count = 3 if len(draft.rooms) >= ROOMS_FOR_A_THIRD_DOOR else 2
    unlocked = tree.preorder
    path_to_bar = route
    walked = set(route)
    for placed, shape in enumerate(shapes[:door_count]):
        sizes = tree.subtree_sizes(unlocked)
        wanted_size = len(unlocked) // (door_count + 1 - placed)
        sites = [room for room in path_to_bar[2:] if draft.is_plain_link(room, tree.parent[room])]
        if not sites:
            raise DraftRejected
        _error, behind = min((abs(sizes[room] - wanted_size), room) for room in sites)
        draft.add_door(tree.parent[behind], behind, shape)
        _locked, unlocked = split_off_subtree(unlocked, behind, sizes[behind])

        key_room = _remotest_dead_end(draft, tree, unlocked, walked)
        draft.add_key(key_room, shape)
        path_to_bar = tree.path_to(key_room)
        walked.update(path_to_bar)


def _remotest_dead_end(draft: Draft, tree: Tree, rooms: list[int], walked: set[int]) -> int:
    """The dead end among `rooms` that is farthest from the walked rooms. Raises DraftRejected."""
    detours: dict[int, int] = {}
    for room in rooms:
        detours[room] = 0 if room in walked else detours[tree.parent[room]] + 1
    dead_ends = [room for room in draft.dead_ends(rooms) if room not in walked]
    if not dead_ends:
        raise DraftRejected
    return max(dead_ends, key=lambda room: detours[room])
