"""The generators make mazes of the kinds that they are named after."""

from itertools import product

import pytest

from tests.support.mazes import linked_rooms


def ancestors(rooms):
    """For each room that can be reached, the rooms before it on the path from the start."""
    found = {(1, 1): set()}
    queue = [(1, 1)]
    for room in queue:
        for other in rooms[room]:
            if other not in found:
                found[other] = found[room] | {room}
                queue.append(other)
    return found


@pytest.mark.parametrize("generator", ["dfs", "prim", "kruskal"])
def test_every_generator_gives_a_spanning_tree(generator):
    for width, height in [*product(range(2, 10), repeat=2), (2, 200), (41, 30)]:
        rooms = linked_rooms(f"maze1-{width}x{height}-{generator}-{width}{height}")
        assert len(ancestors(rooms)) == width * height
        assert sum(map(len, rooms.values())) == 2 * (width * height - 1)


@pytest.mark.parametrize("seed", range(5))
def test_the_default_is_depth_first(seed):
    """In a depth-first tree, of two rooms side by side one descends from the other."""
    above = ancestors(linked_rooms(f"maze1-14x11-{seed}"))
    for x, y in above:
        for other in above.keys() & {(x + 2, y), (x, y + 2)}:
            assert other in above[x, y] or (x, y) in above[other]


@pytest.mark.parametrize(
    ("generator", "share"), [("dfs", 0.10), ("prim", 0.355), ("kruskal", 0.305)]
)
def test_each_generator_has_its_known_share_of_dead_ends(generator, share):
    rooms = linked_rooms(f"maze1-100x100-{generator}-X")
    dead_ends = sum(len(links) == 1 for links in rooms.values())
    assert dead_ends / len(rooms) == pytest.approx(share, abs=0.015)


@pytest.mark.parametrize("size", [2, 3, 20])
def test_loops_give_more_than_one_route(size):
    assert sum(map(len, linked_rooms(f"maze1-{size}x{size}-loops-X").values())) >= 2 * size * size
