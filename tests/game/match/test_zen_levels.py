"""The scores at which Zen goes up a level."""

from game.match.scoring import zen_level


def test_each_zen_level_takes_a_thousand_more_than_the_last():
    assert [zen_level(score)[0] for score in (1999, 2000, 4999, 5000, 9000)] == [1, 2, 2, 3, 4]
