"""No move of `match2` breaks a board. `python -m tests.bench.match_boards` makes many more."""

import pytest

from game.catalog import open_game
from tests.support.gems import MATCH2_LEVELS, play_at_random
from tests.support.random_levels import random_level


@pytest.mark.parametrize("kind", ["5x5", "8x8", "12x5", "5x12-blitz", "12x12-zen"])
def test_free_play_survives_random_moves(kind):
    assert play_at_random(open_game(f"match2-{kind}-1"), 30) == 30


@pytest.mark.parametrize("number", MATCH2_LEVELS)
def test_a_level_survives_random_moves(number):
    assert play_at_random(open_game(f"match2-level{number}-1"), 20) > 0


@pytest.mark.parametrize("first_seed", range(0, 80, 20))
def test_levels_that_are_composed_by_chance_survive_random_moves(first_seed):
    for seed in range(first_seed, first_seed + 20):
        assert play_at_random(random_level(seed), 15) > 0
