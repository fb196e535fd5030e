"""One-way passages that strand nobody.

Rooms are ranked from the start outward, with the route's next room after every side branch. A new
passage blows toward the lower rank, so it is never a short cut to the exit. A passage of the tree
may blow away from the start if a new one leads back out of all that lies beyond it.

Dead ends are opened first, so a wrong turn cannot be seen to end: it runs on, and blows the walker
back. A few side branches do hide a short cut, so no wind can be ruled out without tracing it.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.maze.dealing.draft import Draft, Link, Unfit
from game.maze.dealing.tree import Tree

ROOMS_PER_OPENING, ROOMS_PER_OPENING_IF_CROWDED = 14, 28
OPENINGS_PER_SHORT_CUT = 3
SHORTEST_ROUND = 5
"""In ranks. An opening to the room just behind would cost nothing to walk round."""


def blow(draft: Draft, tree: Tree, route: list[int], crowded: bool) -> None:
    leaves_route_at = tree.zones(set(route))
    ranks = {
        room: tree.depth[leaves_route_at[room]] * len(tree.order) + place
        for place, room in enumerate(tree.order)
    }
    wanted = 1 + len(draft.rooms) // (
        ROOMS_PER_OPENING_IF_CROWDED if crowded else ROOMS_PER_OPENING
    )
    lowest, candidates = dict(ranks), _walls(draft, tree, ranks)
    candidates.sort(key=lambda wall: -sum(len(draft.near[room]) == 1 for room in wall))
    windy = {route[0], route[-1]}  # or the walker and the gate would hide one
    for high, low in islice(_apart(candidates, windy), wanted):
        _open(draft, high, low)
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
    for room, parent in first, *islice(others, wanted // 2):
        draft.winds[(room + parent) // 2] = (room - parent) // 2
    short_cuts = _apart(_short_cuts(draft, tree, route, candidates), windy)
    for low, high in islice(short_cuts, 1 + wanted // OPENINGS_PER_SHORT_CUT):
        _open(draft, low, high)


def _open(draft: Draft, upwind: int, downwind: int) -> None:
    draft.link(upwind, downwind)
    draft.winds[(upwind + downwind) // 2] = (downwind - upwind) // 2


def _short_cuts(draft: Draft, tree: Tree, route: list[int], walls: list[Link]) -> Iterator[Link]:
    """From a side branch to further on. None saves much, or leads past an idea or a door."""
    zones, forks = tree.zones(draft.doors | draft.needed), tree.zones(set(route))
    for high, low in walls:
        walked = tree.depth[low] + 1 + tree.depth[high] - tree.depth[forks[high]]
        saved = tree.depth[forks[high]] - walked
        if forks[low] != low and zones[low] == zones[high] and 0 < saved <= len(route) // 4:
            yield low, high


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
