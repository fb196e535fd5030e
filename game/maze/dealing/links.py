"""Links between rooms that are not side by side: tunnels under bridges, and portals."""

from game.maze.dealing.draft import Draft, Unfit
from game.maze.dealing.tree import Tree
from game.maze.layout import PORTAL_SIGNS

ROOMS_PER_BRIDGE, ROOMS_PER_BRIDGE_IF_CROWDED = 16, 50
ROOMS_PER_PORTAL_PAIR = 45
SMALLEST_ISLAND = 4
NEAREST_FAR_END = 3


def build_bridges(draft: Draft, crowded: bool) -> None:
    """A straight corridor becomes a deck, and the rooms on its two sides are joined beneath it."""
    near = draft.near
    straight = [
        room for room in draft.rooms if len(near[room]) == 2 and sum(near[room]) == 2 * room
    ]
    draft.random.shuffle(straight)
    wanted = 1 + len(draft.rooms) // (ROOMS_PER_BRIDGE_IF_CROWDED if crowded else ROOMS_PER_BRIDGE)
    for room in straight:
        if room in draft.plain and len(sides := draft.beside(room)) == 4 and len(near[room]) == 2:
            first, second = (side for side in sides if side not in near[room])
            draft.link(first, second)
            draft.fixed += [(first, second), (min(near[room]), room), (room, max(near[room]))]
            draft.plain.remove(room)
            draft.bridges[room] = room + 2 in near[room]
            if len(draft.bridges) == wanted:
                return
    if not draft.bridges:
        raise Unfit


def open_portals(draft: Draft) -> None:
    """The tree is cut into islands, and portals in their dead ends join these in another order."""
    islands = _cut_into_islands(draft)
    draft.random.shuffle(islands)
    draft.random.shuffle(signs := list(PORTAL_SIGNS))
    for sign, this, other in zip(signs, islands, islands[1:], strict=False):
        first = _any_of(draft, _sites(draft, this))
        x, y = draft.cell(first)
        distant = [
            room
            for room in _sites(draft, other)
            if abs(room % draft.stride - x) + abs(room // draft.stride - y) >= 2 * NEAREST_FAR_END
        ]
        second = _any_of(draft, distant)
        draft.portals |= {first: (sign, second), second: (sign, first)}
        draft.plain -= {first, second}
        draft.link(first, second)


def _cut_into_islands(draft: Draft) -> list[list[int]]:
    tree = Tree(draft.near, draft.random.choice(draft.rooms))
    pairs = min(len(PORTAL_SIGNS), 1 + len(draft.rooms) // ROOMS_PER_PORTAL_PAIR)
    rest, islands = tree.order, []
    for left in range(pairs + 1, 1, -1):
        sizes, wanted = tree.sizes(rest), len(rest) // left
        cuts = [(abs(sizes[r] - wanted), r) for r in rest if draft.is_doorway(r, tree.parent[r])]
        if not cuts or sizes[head := min(cuts)[1]] < SMALLEST_ISLAND:
            raise Unfit
        draft.unlink(head, tree.parent[head])
        first, last = rest.index(head), rest.index(head) + sizes[head]
        islands.append(rest[first:last])
        rest = rest[:first] + rest[last:]
    return [*islands, rest]


def _sites(draft: Draft, island: list[int]) -> list[int]:
    return [room for room in draft.dead_ends(island) if draft.is_doorway(room, *draft.near[room])]


def _any_of(draft: Draft, rooms: list[int]) -> int:
    if not rooms:
        raise Unfit
    return draft.random.choice(rooms)
