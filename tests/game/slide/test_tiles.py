"""Which boards can be solved, and how they are shuffled."""

from collections import Counter
from itertools import permutations

import pytest

from game.core.rng import Random
from game.slide.tiles import is_solvable, shuffled_tiles, solved_tiles
from tests.support.sliding import distances


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 3), (3, 2), (4, 2), (3, 3)])
def test_solvable_means_reachable(width, height):
    boards = permutations(range(width * height))
    assert {b for b in boards if is_solvable(b, width)} == distances(width, height).keys()


def test_the_shuffle_is_uniform_and_never_solved():
    generator = Random(1)
    counts = Counter(shuffled_tiles(3, 2, generator) for _ in range(359 * 40))
    assert counts.keys() == distances(3, 2).keys() - {solved_tiles(6)}
    chi_squared = sum((count - 40) ** 2 / 40 for count in counts.values())
    assert chi_squared < 447  # the 99.9th percentile, for 358 degrees of freedom
