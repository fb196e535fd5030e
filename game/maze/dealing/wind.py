"""Adds wind to a draft: one-way passages that strand nobody.

Rooms are ranked from the start outward, with the route's next room after every side branch. A new
passage blows toward the lower rank, so it is never a short cut to the exit. A passage of the tree
may blow away from the start if a new one leads back out of all that lies beyond it.

Dead ends are opened first, so a wrong turn cannot be seen to end: it runs on, and blows the walker
back. A few side branches do hide a short cut, so no wind can be ruled out without tracing it.
"""

from collections.abc import Iterable, Iterator, Mapping

from game.core.grid import SOLID
from game.maze.dealing.draft import Draft, DraftRejected, Link
from game.maze.dealing.tree import Tree

ROOMS_PER_OPENING = 14
ROOMS_PER_OPENING_IF_CROWDED = 28
OPENINGS_PER_OUTWARD_WIND = 2
OPENINGS_PER_SHORT_CUT = 3
SMALLEST_GAP_IN_PREORDER = 5
"""How far apart in the tree's order an opening's rooms must be.

An opening to the room just behind would cost nothing to walk round.
"""


def add_wind(draft: Draft, tree: Tree, route: list[int], crowded: bool) -> None:
    """Add winds that blow back, winds that blow outward, and short cuts. Raises DraftRejected."""
    rooms_per_opening = ROOMS_PER_OPENING_IF_CROWDED if crowded else ROOMS_PER_OPENING
    wanted = 1 + len(draft.rooms) // rooms_per_opening
    forks = tree.nearest_ancestors(set(route))  # where each room's branch leaves the route
    ranks = {
        room: tree.depth[forks[room]] * len(tree.preorder) + place
        for place, room in enumerate(tree.preorder)
    }
    walls = _openable_walls(draft, tree, ranks)
    # The ends count as taken, since the walker and the gate would hide a wind beside them.
    taken = {route[0], route[-1]}

    openings = _claim_links(walls, wanted, taken)
    for high, low in openings:
        _open_windy_passage(draft, high, low)

    safe_links = _links_with_a_route_back(draft, tree, ranks, openings)
    draft.random.shuffle(safe_links)
    on_route = [(parent, room) for parent, room in safe_links if forks[room] == room]
    if not on_route:
        raise DraftRejected
    # One wind must lie on the route, even if it has to touch another.
    untaken = (link for link in on_route if taken.isdisjoint(link))
    parent, room = next(untaken, on_route[0])
    draft.add_wind(parent, room)
    draft.require_room(room)
    taken.update((parent, room))
    for parent, room in _claim_links(safe_links, wanted // OPENINGS_PER_OUTWARD_WIND, taken):
        draft.add_wind(parent, room)

    short_cuts = _short_cuts(draft, tree, route, walls)
    for low, high in _claim_links(short_cuts, 1 + wanted // OPENINGS_PER_SHORT_CUT, taken):
        _open_windy_passage(draft, low, high)


def _open_windy_passage(draft: Draft, upwind: int, downwind: int) -> None:
    """Remove the wall between two rooms, and put in its doorway a wind that blows one way."""
    draft.link(upwind, downwind)
    draft.add_wind(upwind, downwind)


def _claim_links(links: Iterable[Link], most: int, taken: set[int]) -> list[Link]:
    """The first `most` links that have no room in `taken`, to which their rooms are added.

    No room gets two winds, since winds that touch are hard to read.
    """
    claimed: list[Link] = []
    for link in links:
        if len(claimed) == most:
            break
        if taken.isdisjoint(link):
            taken.update(link)
            claimed.append(link)
    return claimed


def _openable_walls(draft: Draft, tree: Tree, ranks: Mapping[int, int]) -> list[Link]:
    """The walls that could be opened without leading past a door, each as its two rooms.

    The room of higher rank comes first. The walls of dead ends lead the list, which is otherwise
    in random order.
    """
    zones = tree.nearest_ancestors(draft.rooms_behind_doors)
    plain = draft.plain_rooms
    places = {room: place for place, room in enumerate(tree.preorder)}
    walls = []
    for offset in (1, draft.row_length):
        for room in draft.rooms:
            other = room + 2 * offset
            if (
                draft.terrain[room + offset] == SOLID
                and room in plain
                and other in plain
                and zones[room] == zones[other]
                and abs(places[room] - places[other]) >= SMALLEST_GAP_IN_PREORDER
            ):
                walls.append((room, other) if ranks[room] > ranks[other] else (other, room))
    draft.random.shuffle(walls)
    dead_ends = set(draft.dead_ends(draft.rooms))
    walls.sort(key=lambda wall: len(dead_ends.intersection(wall)), reverse=True)
    return walls


def _links_with_a_route_back(
    draft: Draft, tree: Tree, ranks: Mapping[int, int], openings: Iterable[Link]
) -> list[Link]:
    """The tree's links, as (parent, child), that can blow outward without stranding anyone.

    Beyond each, one of the openings blows back to a room of lower rank than the child.
    """
    lowest_reached = dict(ranks)
    for high, low in openings:
        lowest_reached[high] = min(lowest_reached[high], ranks[low])
    for room in reversed(tree.preorder):
        parent = tree.parent[room]
        lowest_reached[parent] = min(lowest_reached[parent], lowest_reached[room])
    return [
        (tree.parent[room], room)
        for room in tree.preorder
        if lowest_reached[room] < ranks[room] and draft.is_plain_link(room, tree.parent[room])
    ]


def _short_cuts(draft: Draft, tree: Tree, route: list[int], walls: list[Link]) -> Iterator[Link]:
    """The walls, as (from, to), that would be a short cut from a side branch to further on.

    None saves more than a quarter of the route, or leads past a door or a required trick.
    """
    zones = tree.nearest_ancestors(draft.rooms_behind_doors | draft.required_rooms)
    forks = tree.nearest_ancestors(set(route))
    for high, low in walls:
        length_by_route = tree.depth[forks[high]]
        length_by_short_cut = tree.depth[low] + 1 + tree.depth[high] - length_by_route
        saved = length_by_route - length_by_short_cut
        is_on_a_side_branch = forks[low] != low
        if is_on_a_side_branch and zones[low] == zones[high] and 0 < saved <= len(route) // 4:
            yield low, high
