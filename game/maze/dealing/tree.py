"""A draft's rooms as a tree with one room at its root."""

from collections.abc import Container, Mapping, Sequence


class Tree:
    """Each room's parent and depth, as the links were when the tree was made.

    The dealing modules ask it what lies beyond a room. The root is its own parent.
    """

    def __init__(self, linked: Mapping[int, Sequence[int]], root: int) -> None:
        self.root = root
        self.parent = {root: root}
        self.depth = {root: 0}
        self.preorder: list[int] = []
        """Every room, each followed at once by all its descendants."""
        stack = [root]
        while stack:
            room = stack.pop()
            self.preorder.append(room)
            for child in linked[room]:
                if child not in self.parent:
                    self.parent[child] = room
                    self.depth[child] = self.depth[room] + 1
                    stack.append(child)

    def path_to(self, room: int) -> list[int]:
        """The rooms from the root to this one, both included."""
        path = [room]
        while path[-1] != self.root:
            path.append(self.parent[path[-1]])
        return path[::-1]

    def subtree_sizes(self, rooms: Sequence[int]) -> dict[int, int]:
        """For each of `rooms`, how many of them are that room or its descendants.

        `rooms` must be in preorder, and begin with the root.
        """
        sizes = dict.fromkeys(rooms, 1)
        for room in reversed(rooms[1:]):
            sizes[self.parent[room]] += sizes[room]
        return sizes

    def nearest_ancestors(self, candidates: Container[int]) -> dict[int, int]:
        """For each room, the last of the candidates on the path to it, or else the root.

        A room that is a candidate maps to itself.
        """
        nearest = {self.root: self.root}
        for room in self.preorder[1:]:
            nearest[room] = room if room in candidates else nearest[self.parent[room]]
        return nearest


def split_off_subtree(preorder: list[int], head: int, size: int) -> tuple[list[int], list[int]]:
    """The `size` rooms of the subtree that begins at `head`, and the rooms that are left."""
    first = preorder.index(head)
    end = first + size
    return preorder[first:end], preorder[:first] + preorder[end:]
