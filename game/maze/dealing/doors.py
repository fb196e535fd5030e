"""Doors, from the last to the first: one bars the exit, and each other bars the next one's key."""

from game.maze.dealing.draft import Draft, Unfit
from game.maze.dealing.tree import Tree
from game.maze.layout import KEY_SHAPES, door, key

ROOMS_FOR_A_THIRD_DOOR = 70


def lock(draft: Draft, tree: Tree, route: list[int]) -> None:
    draft.random.shuffle(shapes := list(KEY_SHAPES))
    count = 2 + (len(draft.rooms) >= ROOMS_FOR_A_THIRD_DOOR)
    unlocked, path, walked = tree.order, route, set(route)
    for shares, shape in zip(range(count + 1, 1, -1), shapes, strict=False):
        sizes, wanted = tree.sizes(unlocked), len(unlocked) // shares
        sites = [room for room in path[2:] if draft.is_doorway(room, tree.parent[room])]
        if not sites:
            raise Unfit
        behind = min((abs(sizes[room] - wanted), room) for room in sites)[1]
        first = unlocked.index(behind)
        unlocked = unlocked[:first] + unlocked[first + sizes[behind] :]
        path = tree.path_to(_most_out_of_the_way(draft, tree, unlocked, walked))
        walked.update(path)
        draft.pieces |= {(behind + tree.parent[behind]) // 2: door(shape), path[-1]: key(shape)}
        draft.doors.add(behind)


def _most_out_of_the_way(draft: Draft, tree: Tree, rooms: list[int], walked: set[int]) -> int:
    detours: dict[int, int] = {}
    for room in rooms:
        detours[room] = 0 if room in walked else detours[tree.parent[room]] + 1
    if not (ends := [room for room in draft.dead_ends(rooms) if detours[room]]):
        raise Unfit
    return max(ends, key=detours.__getitem__)
