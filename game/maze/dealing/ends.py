"""Chooses a draft's start and exit: far apart, with every trick between them and much beside."""

from game.maze.dealing.draft import Draft, DraftRejected, doorway_between
from game.maze.dealing.tree import Tree

TINY_BELOW = 12
"""A maze of fewer rooms may be all one corridor, so its ends need not be dead ends."""
START_CANDIDATES = 4
ROOMS_PER_DEAD_END = 9
FEWEST_DEAD_ENDS = 3
AMPLE_DEAD_ENDS = 6
"""This many dead ends are enough for a maze of any size."""

# A set of tricks is an integer with one bit for each.
ICE = 1
BRIDGE = 2
PORTAL = 4


def choose_start_and_exit(draft: Draft) -> tuple[Tree, list[int]]:
    """Returns the tree whose root is the start, and the rooms from the start to the exit.

    The room in which that route first meets each trick becomes required. Raises DraftRejected.
    """
    width, height = draft.size
    room_count = len(draft.rooms)
    if room_count < TINY_BELOW:
        candidates = draft.rooms
        depth_limit = room_count
    else:
        candidates = draft.dead_ends(draft.rooms)
        depth_limit = room_count * 3 // 5  # the other rooms are left for wrong turns
    needed = max(FEWEST_DEAD_ENDS, min(AMPLE_DEAD_ENDS, room_count // ROOMS_PER_DEAD_END))
    if len(candidates) < needed:
        raise DraftRejected

    middle = (width, height)  # in cells, of which there are two to a room
    starts = [draft.random.choice(candidates) for _ in range(START_CANDIDATES)]
    tree = Tree(draft.linked, max(starts, key=lambda room: draft.cells_apart(room, middle)))

    start = draft.cell(tree.root)
    all_tricks = _tricks_in(draft)
    met = _tricks_met_before_each_room(draft, tree)
    exits = [
        room
        for room in candidates
        if met[room] == all_tricks
        and tree.depth[room] < depth_limit
        and draft.cells_apart(room, start) >= width + height - 2
    ]
    if not exits:
        raise DraftRejected
    route = tree.path_to(max(exits, key=lambda room: tree.depth[room]))
    for room in route:
        if met[room] != met[tree.parent[room]]:
            draft.require_room(room)
    return tree, route


def _tricks_in(draft: Draft) -> int:
    """Which of ICE, BRIDGE and PORTAL the draft has, as bits."""
    tricks = 0
    if draft.ice:
        tricks |= ICE
    if draft.bridges:
        tricks |= BRIDGE
    if draft.portals:
        tricks |= PORTAL
    return tricks


def _tricks_met_before_each_room(draft: Draft, tree: Tree) -> dict[int, int]:
    """For each room, which of ICE, BRIDGE and PORTAL the path from the start uses, as bits."""
    met = dict.fromkeys(tree.preorder, 0)
    if not _tricks_in(draft):
        return met
    for room in tree.preorder[1:]:
        parent = tree.parent[room]
        met[room] = met[parent]
        if parent in draft.ice and room not in draft.ice:
            met[room] |= ICE
        elif parent in draft.portals and room in draft.portals:
            met[room] |= PORTAL
        elif room in draft.bridges or doorway_between(room, parent) in draft.bridges:
            met[room] |= BRIDGE
    return met
