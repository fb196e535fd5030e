"""The stars that a win of a Match level earns."""

from dataclasses import replace

import pytest

from game import catalog
from tests.support import solution
from tests.support.results import TRAILS


@pytest.mark.parametrize("level", TRAILS["match"], ids=str)
def test_a_match_win_with_half_its_moves_to_spare_is_three_stars(level):
    rules = catalog.open_game(f"{level}-A")
    won, moves = replace(rules.deal()[0], status="won"), rules.level.moves
    stars = [rules.stars(replace(won, length=length), 0) for length in range(1, moves + 1)]
    assert set(stars[: moves // 2]) == {3} and stars[moves // 2] == 2 and stars[-1] == 1
    assert stars == sorted(stars, reverse=True)


def test_a_quick_win_of_the_first_match_level_is_three_stars_even_with_a_low_score():
    rules = catalog.open_game("match1-level1-A")
    end = rules.after(rules.deal()[0], solution(rules).moves)
    assert rules.score(end) < rules.level.stars[0] and rules.stars(end, 0) == 3
