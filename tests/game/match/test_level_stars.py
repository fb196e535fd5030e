"""The stars that a win of a Match level earns."""

from dataclasses import replace

import pytest

from game import catalog
from tests.support import LEVELS, solution
from tests.support.gems import level_kind
from tests.support.sketches import blank_board, level_rules


@pytest.mark.parametrize("number", LEVELS)
def test_a_match_win_with_half_its_moves_to_spare_is_three_stars(number):
    rules = catalog.open_game(f"{level_kind(number)}-A")
    won, moves = replace(rules.deal()[0], status="won"), rules.level.moves
    stars = [rules.stars(replace(won, length=length), 0) for length in range(1, moves + 1)]
    assert set(stars[: moves // 2]) == {3} and stars[moves // 2] == 2 and stars[-1] == 1
    assert stars == sorted(stars, reverse=True)


def test_a_quick_win_of_the_first_match_level_is_three_stars_even_with_a_low_score():
    rules = catalog.open_game("match1-level1-A")
    end = rules.after(rules.deal()[0], solution(rules).moves)
    assert rules.score(end) < rules.level.stars[0] and rules.stars(end, 0) == 3


def test_a_match2_win_is_one_star_and_its_spare_moves_earn_the_others():
    rules = level_rules(blank_board(), moves=8, spare=[2, 5])
    start, _ = rules.deal()
    stars = [rules.stars(replace(start, status="won", length=n), 0) for n in range(1, 9)]
    assert stars == [3, 3, 3, 2, 2, 2, 1, 1]
    assert rules.stars(replace(start, status="over", length=8), 0) == 0
