from itertools import product

import pytest

from game import catalog
from game.maze.corridors import run_to_fork, walk_to
from game.maze.trail import Trail
from tests.support import session, solution

WAYS = (0, -1), (0, 1), (-1, 0), (1, 0)


def passages(code):
    """Each room's neighbours, read from the JSON grid."""
    rules = catalog.open_game(code)
    grid = rules.describe(rules.deal()[0])["grid"]
    assert all(grid[0] + grid[-1] + [row[0] & row[-1] for row in grid])
    return {
        (x, y): [(x + 2 * dx, y + 2 * dy) for dx, dy in WAYS if not grid[y + dy][x + dx]]
        for y in range(1, len(grid), 2)
        for x in range(1, len(grid[0]), 2)
    }


def ancestors(rooms):
    found, queue = {(1, 1): set()}, [(1, 1)]
    for room in queue:
        for other in rooms[room]:
            if other not in found:
                found[other] = found[room] | {room}
                queue.append(other)
    return found


@pytest.mark.parametrize("generator", ["dfs", "prim", "kruskal"])
def test_every_generator_gives_a_spanning_tree(generator):
    for width, height in [*product(range(2, 10), repeat=2), (2, 200), (41, 30)]:
        rooms = passages(f"maze1-{width}x{height}-{generator}-{width}{height}")
        assert len(ancestors(rooms)) == width * height
        assert sum(map(len, rooms.values())) == 2 * (width * height - 1)


@pytest.mark.parametrize("seed", range(5))
def test_the_default_is_depth_first(seed):
    """In a depth-first tree, of two rooms side by side one descends from the other."""
    above = ancestors(passages(f"maze1-14x11-{seed}"))
    for x, y in above:
        for other in above.keys() & {(x + 2, y), (x, y + 2)}:
            assert other in above[x, y] or (x, y) in above[other]


@pytest.mark.parametrize(
    ("generator", "share"), [("dfs", 0.10), ("prim", 0.355), ("kruskal", 0.305)]
)
def test_each_generator_has_its_known_share_of_dead_ends(generator, share):
    rooms = passages(f"maze1-100x100-{generator}-X")
    assert sum(len(ways) == 1 for ways in rooms.values()) / 10_000 == pytest.approx(
        share, abs=0.015
    )


@pytest.mark.parametrize("size", [2, 3, 20])
def test_loops_give_more_than_one_way(size):
    assert sum(map(len, passages(f"maze1-{size}x{size}-loops-X").values())) >= 2 * size * size


@pytest.mark.parametrize(
    "kind", ["2x2-gems", "9x7", "9x7-prim-loops", "8x8-gems", "12x11-kruskal-loops-gems"]
)
@pytest.mark.parametrize("seed", range(3))
def test_par_equals_a_plain_search_over_position_and_gems(kind, seed):
    code = f"maze1-{kind}-{seed}"
    rooms, game = passages(code), session(code)
    start = (1, 1), frozenset(game.state.gems)
    distance, queue = {start: 0}, [start]
    for room, gems in queue:
        for other in rooms[room]:
            if (position := (other, gems - {other})) not in distance:
                distance[position] = distance[room, gems] + 1
                queue.append(position)
    moves = solution(game.rules).moves
    assert len(moves) == distance[game.rules.exit, frozenset()]
    assert game.rules.after(game.state, moves).status == "won"


def test_the_exit_is_shut_until_every_gem_is_held():
    to_exit = "".join(solution(catalog.open_game("maze1-12x12-prim-X")).moves)
    game = session("maze1-12x12-prim-gems-X", to_exit)
    assert (game.state.player, game.playing) == (game.rules.exit, True)
    assert len(game.states[0].gems) == 8


def test_a_run_stops_at_a_fork_and_a_click_never_solves_the_maze():
    game, rooms = session("maze1-20x20-X"), passages("maze1-20x20-X")
    run = run_to_fork(game.state.grid, (1, 1), game.rules.legal(game.state)[0], ())
    assert walk_to(game.state.grid, (1, 1), game.rules.exit) == []
    game.play(run)
    assert len(rooms[game.state.player]) != 2


def test_the_trail_tells_once_from_back():
    trail = Trail()
    for room in (3, 1), (5, 1), (3, 1):
        trail.extend(room)
    assert [trail.mark((x, 1)) for x in (2, 4, 6)] == [1, 2, 0]
    trail.retract()
    assert trail.mark((4, 1)) == 1
