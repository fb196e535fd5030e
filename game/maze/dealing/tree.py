"""A draft's links, hung from one room."""

from collections.abc import Container, Mapping, Sequence


class Tree:
    def __init__(self, near: Mapping[int, Sequence[int]], root: int) -> None:
        self.root, self.parent, self.depth = root, {root: root}, {root: 0}
        self.order: list[int] = []
        """Each room is followed by all that hang from it."""
        stack = [root]
        while stack:
            self.order.append(room := stack.pop())
            for child in near[room]:
                if child not in self.parent:
                    self.parent[child], self.depth[child] = room, self.depth[room] + 1
                    stack.append(child)

    def path_to(self, room: int) -> list[int]:
        path = [room]
        while path[-1] != self.root:
            path.append(self.parent[path[-1]])
        return path[::-1]

    def sizes(self, rooms: Sequence[int]) -> dict[int, int]:
        """How many of these hang from each, with itself. They are in order, from the root."""
        sizes = dict.fromkeys(rooms, 1)
        for room in rooms[:0:-1]:
            sizes[self.parent[room]] += sizes[room]
        return sizes

    def zones(self, heads: Container[int]) -> dict[int, int]:
        """For each room, the nearest of the heads that it hangs from, or else the root."""
        zones = {self.root: self.root}
        for room in self.order[1:]:
            zones[room] = room if room in heads else zones[self.parent[room]]
        return zones
