"""One-way passages that strand nobody.

Rooms are ranked from the start outward, with the route's next room after every side branch. A new
passage blows toward the lower rank, so it is never a short cut to the exit. A passage of the tree
may blow away from the start if a new one leads back out of all that lies beyond it.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.maze.dealing.draft import Draft, Link, Unfit
from game.maze.dealing.tree import Tree

ROOMS_PER_OPENING = 24
CANDIDATES_PER_OPENING = 3
"""Of these, the one that looks like the greatest short cut is taken."""
SHORTEST_ROUND = 5
"""In ranks. An opening to the room just behind would cost nothing to walk round."""


def blow(draft: Draft, tree: Tree, route: list[int]) -> None:
    leaves_route_at = tree.zones(set(route))
    ranks = {
        room: tree.depth[leaves_route_at[room]] * len(tree.order) + place
        for place, room in enumerate(tree.order)
    }
    wanted, lowest = 1 + len(draft.rooms) // ROOMS_PER_OPENING, dict(ranks)
    candidates = _walls(draft, tree, ranks)[: CANDIDATES_PER_OPENING * wanted]
    candidates.sort(key=lambda wall: ranks[wall[1]] - ranks[wall[0]])
    windy: set[int] = set()
    for high, low in islice(_apart(candidates, windy), wanted):
        draft.link(high, low)
        draft.winds[(high + low) // 2] = (low - high) // 2
        lowest[high] = min(lowest[high], ranks[low])
    for room in reversed(tree.order):
        lowest[tree.parent[room]] = min(lowest[tree.parent[room]], lowest[room])
    safe = [
        room
        for room in tree.order
        if lowest[room] < ranks[room] and draft.is_doorway(room, tree.parent[room])
    ]
    draft.random.shuffle(safe)
    if not (on_route := [room for room in safe if leaves_route_at[room] == room]):
        raise Unfit
    draft.needed.add(
        needed := min(on_route, key=lambda room: bool({room, tree.parent[room]} & windy))
    )
    windy.update(first := (needed, tree.parent[needed]))
    others = _apart(((room, tree.parent[room]) for room in safe), windy)
    for room, parent in first, *islice(others, wanted - 1):
        draft.winds[(room + parent) // 2] = (room - parent) // 2


def _apart(links: Iterable[Link], windy: set[int]) -> Iterator[Link]:
    """Those whose rooms have no wind yet, since winds that touch are hard to read."""
    for link in links:
        if windy.isdisjoint(link):
            windy.update(link)
            yield link


def _walls(draft: Draft, tree: Tree, ranks: dict[int, int]) -> list[Link]:
    """Those that could be opened without leading past a door, in random order, from high to low."""
    zones, plain, rooms = tree.zones(draft.doors), draft.plain, len(tree.order)
    walls = [
        (room, other) if ranks[room] > ranks[other] else (other, room)
        for way in (1, draft.stride)
        for room in draft.rooms
        if draft.terrain[room + way]
        and room in plain
        and (other := room + 2 * way) in plain
        and zones[room] == zones[other]
        and abs(ranks[room] % rooms - ranks[other] % rooms) >= SHORTEST_ROUND
    ]
    draft.random.shuffle(walls)
    return walls
