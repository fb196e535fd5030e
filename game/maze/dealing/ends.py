"""The start and the exit: far apart, with every idea between them and much else beside."""

from game.maze.dealing.draft import Draft, Unfit
from game.maze.dealing.tree import Tree

TINY = 12
"""With fewer rooms, one corridor may be all that there is room for."""
START_CANDIDATES = 4
ROOMS_PER_DEAD_END, FEWEST_DEAD_ENDS, AMPLE_DEAD_ENDS = 9, 3, 6
ICE, BRIDGE, PORTAL = 1, 2, 4


def choose(draft: Draft) -> tuple[Tree, list[int]]:
    """The tree that hangs from the start, and its route to the exit."""
    count, (width, height) = len(draft.rooms), draft.size
    ends = draft.rooms if count < TINY else draft.dead_ends(draft.rooms)
    if len(ends) < max(FEWEST_DEAD_ENDS, min(AMPLE_DEAD_ENDS, count // ROOMS_PER_DEAD_END)):
        raise Unfit

    def distance(room: int, x: int, y: int) -> int:
        return abs(room % draft.stride - x) + abs(room // draft.stride - y)

    starts = [draft.random.choice(ends) for _ in range(START_CANDIDATES)]
    tree = Tree(draft.near, max(starts, key=lambda room: distance(room, width, height)))
    met, wanted = _ideas_met(draft, tree)
    longest, start = count if count < TINY else count * 3 // 5, draft.cell(tree.root)
    exits = [
        room
        for room in ends
        if met[room] == wanted
        and tree.depth[room] < longest
        and distance(room, *start) >= width + height - 2
    ]
    if not exits:
        raise Unfit
    route = tree.path_to(max(exits, key=tree.depth.__getitem__))
    draft.needed |= {room for room in route if met[room] != met[tree.parent[room]]}
    return tree, route


def _ideas_met(draft: Draft, tree: Tree) -> tuple[dict[int, int], int]:
    """Those on the way to each room, and all that there are."""
    wanted = ICE * bool(draft.ice) | BRIDGE * bool(draft.bridges) | PORTAL * bool(draft.portals)
    met = dict.fromkeys(tree.order, 0)
    for room in tree.order[1:] if wanted else ():
        parent = tree.parent[room]
        met[room] = met[parent]
        if parent in draft.ice and room not in draft.ice:
            met[room] |= ICE
        elif parent in draft.portals and room in draft.portals:
            met[room] |= PORTAL
        elif room in draft.bridges or (room + parent) // 2 in draft.bridges:
            met[room] |= BRIDGE
    return met, wanted
