from collections import Counter
from itertools import permutations

import pytest

from game import catalog
from game.core.rng import Random
from game.slide.tiles import from_grid, goal, is_solvable, shuffled
from tests.support import session, solution
from tests.support.sliding import distances


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 3), (3, 2), (4, 2), (3, 3)])
def test_solvable_means_reachable(width, height):
    boards = permutations(range(width * height))
    assert {b for b in boards if is_solvable(b, width)} == distances(width, height).keys()


def test_the_shuffle_is_uniform_and_never_solved():
    generator = Random(1)
    counts = Counter(shuffled(3, 2, generator) for _ in range(359 * 40))
    assert counts.keys() == distances(3, 2).keys() - {goal(6)}
    chi_squared = sum((count - 40) ** 2 / 40 for count in counts.values())
    assert chi_squared < 447  # the 99.9th percentile, for 358 degrees of freedom


def test_a_move_is_the_way_the_tile_goes():
    game = session("1 2 3/4 0 5/7 8 6", "L u1")
    assert (from_grid(game.state.grid), game.state.status) == (goal(9), "won")


def test_swap_exchanges_any_two_tiles_and_solves_in_the_fewest():
    rules = catalog.open_game("slide1-3x2-swap-A1")
    start = rules.deal()[0]
    frontier, fewest = {from_grid(start.grid): start}, 0
    while all(state.status != "won" for state in frontier.values()):
        after = (rules.play(s, move)[0] for s in frontier.values() for move in rules.legal(s))
        frontier, fewest = {from_grid(state.grid): state for state in after}, fewest + 1
    moves = solution(rules).moves
    end = rules.after(start, moves)
    assert (len(rules.legal(start)), len(moves)) == (15, fewest)
    assert (end.status, rules.stars(end, 0)) == ("won", 3)
