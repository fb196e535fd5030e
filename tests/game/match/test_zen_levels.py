"""The scores at which Zen goes up a level."""

from game.catalog import open_game
from game.match.scoring import zen_level
from tests.support.match_bots import largest_match


def test_each_zen_level_takes_a_thousand_more_than_the_last():
    assert [zen_level(score, 1000)[0] for score in (1999, 2000, 4999, 5000)] == [1, 2, 2, 3]


def level_after(code, moves):
    """The level, with the share of it that is done, that the largest matches reach."""
    rules = open_game(code)
    state, _ = rules.deal()
    for _move in range(moves):
        state, _ = rules.play(state, largest_match(rules, state))
    return sum(zen_level(state.tally.score, rules.zen_level_step))


def test_match2_goes_through_the_levels_at_the_pace_of_match1():
    first, second = (level_after(f"match{version}-8x8-zen-A", 100) for version in (1, 2))
    assert abs(second - first) < 1
