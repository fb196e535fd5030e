"""Adds portals to a draft."""

from game.maze.dealing.draft import Draft, DraftRejected
from game.maze.dealing.tree import Tree, split_off_subtree
from game.maze.layout import PORTAL_SIGNS

ROOMS_PER_PORTAL_PAIR = 45
SMALLEST_ISLAND = 4
FEWEST_ROOMS_APART = 3
"""The least distance between the two portals of a pair."""


def add_portals(draft: Draft) -> None:
    """Cut the maze into islands, and chain them in another order by portals in their dead ends.

    Raises DraftRejected.
    """
    islands = _cut_into_islands(draft)
    draft.random.shuffle(islands)
    signs = list(PORTAL_SIGNS)
    draft.random.shuffle(signs)
    for sign, island, next_island in zip(signs, islands, islands[1:], strict=False):
        first = _choose_or_reject(draft, _portal_sites(draft, island))
        first_cell = draft.cell(first)
        distant = [
            room
            for room in _portal_sites(draft, next_island)
            if draft.cells_apart(room, first_cell) >= 2 * FEWEST_ROOMS_APART
        ]
        draft.add_portal_pair(first, _choose_or_reject(draft, distant), sign)


def _cut_into_islands(draft: Draft) -> list[list[int]]:
    """Wall up links to part the maze into islands of about one size. Returns each one's rooms."""
    tree = Tree(draft.linked, draft.random.choice(draft.rooms))
    pair_count = min(len(PORTAL_SIGNS), 1 + len(draft.rooms) // ROOMS_PER_PORTAL_PAIR)
    rest = tree.preorder
    islands = []
    for islands_left in range(pair_count + 1, 1, -1):
        sizes = tree.subtree_sizes(rest)
        wanted_size = len(rest) // islands_left
        cuts = [
            (abs(sizes[room] - wanted_size), room)
            for room in rest
            if draft.is_plain_link(room, tree.parent[room])
        ]
        if not cuts:
            raise DraftRejected
        _error, head = min(cuts)
        if sizes[head] < SMALLEST_ISLAND:
            raise DraftRejected
        draft.unlink(head, tree.parent[head])
        island, rest = split_off_subtree(rest, head, sizes[head])
        islands.append(island)
    islands.append(rest)
    return islands


def _portal_sites(draft: Draft, island: list[int]) -> list[int]:
    """The island's dead ends that are entered from a plain room, and so can hold a portal."""
    dead_ends = draft.dead_ends(island)
    return [room for room in dead_ends if draft.is_plain_link(room, draft.linked[room][0])]


def _choose_or_reject(draft: Draft, rooms: list[int]) -> int:
    """A random one of the rooms. Raises DraftRejected if there are none."""
    if not rooms:
        raise DraftRejected
    return draft.random.choice(rooms)
