"""`maze1`: its par, and its exit."""

import pytest

from game import catalog
from tests.support import session, solution
from tests.support.mazes import linked_rooms


@pytest.mark.parametrize(
    "kind", ["2x2-gems", "9x7", "9x7-prim-loops", "8x8-gems", "12x11-kruskal-loops-gems"]
)
@pytest.mark.parametrize("seed", range(3))
def test_par_equals_a_plain_search_over_position_and_gems(kind, seed):
    code = f"maze1-{kind}-{seed}"
    rooms = linked_rooms(code)
    game = session(code)
    start = (1, 1), frozenset(game.state.gems)
    distance = {start: 0}
    queue = [start]
    for room, gems in queue:
        for other in rooms[room]:
            position = (other, gems - {other})
            if position not in distance:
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
