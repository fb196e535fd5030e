"""What a review of `match2` says."""

import pytest

from game.catalog import open_game
from game.core.review import run_review
from game.core.session import Session
from tests.support import session
from tests.support.match_bots import bots_move, random_move
from tests.support.sketches import level_rules

IDLE_ROCKETS = "c - c - c - - - - / - - - - - - r x x / - - - - - - # # #"
"""A board on which g2 breaks both crates, and a1, c1 and e1 do nothing."""


def review(game):
    return run_review(game.rules.review(game.record))


def played(typed, **fields):
    game = Session(level_rules(IDLE_ROCKETS, **{"goals": {"crates": 2}} | fields))
    for move in typed.split():
        game.play([move])
    return game


def test_a_chance_that_is_missed_again_and_again_is_one_moment():
    found = review(played("a1 c1 e1"))
    (moment,) = found.moments
    assert (moment.move, moment.better) == (1, "g2")
    assert moment.text == "The better move would have won the level. You passed it by 2 more times."
    assert all(found.lost)


def test_a_lost_level_is_told_its_shortfall():
    found = review(played("a1", moves=1))
    assert found.verdict == "You were short by 2 crates."
    assert found.moments[0].text.startswith(found.verdict)


def test_a_shortfall_names_each_unmet_goal_and_adds_up_the_colours():
    found = review(played("a1", moves=1, goals={"red": 5, "crates": 2, "blue": 4, "score": 10}))
    assert found.verdict == "You were short by 9 gems, 2 crates."


def test_a_good_win_has_no_mistakes():
    game = played("a1 c1 g2", moves=10, spare=[3, 8])
    found = review(game)
    assert (game.state.status, found.lost, found.moments) == ("won", [0, 0, 0], [])
    assert found.verdict.startswith("A good win")


def test_a_narrow_win_is_shown_what_it_missed():
    found = review(played("a1 c1 g2", moves=3))
    assert [moment.better for moment in found.moments] == ["g2"]
    assert found.lost[-1] == 0


def test_the_planners_own_game_is_perfect():
    game = session("match2-6x6-A")
    for _move in range(6):
        game.play([bots_move(game.rules, game.state)])
    found = review(game)
    assert (found.lost, found.verdict[:7]) == ([0] * 6, "Perfect")


@pytest.mark.parametrize("seed", "AB")
def test_each_better_move_was_legal_and_the_progress_is_in_order(seed):
    rules = open_game(f"match2-6x6-{seed}")
    game = Session(rules)
    for _move in range(8):
        game.play([random_move(rules, game.state)])
    moments = review(game).moments
    assert moments
    assert all(moment.better in rules.legal(game.states[moment.move - 1]) for moment in moments)
    shares = list(rules.review(game.record))
    assert (shares, shares[-1]) == (sorted(shares), 1)
