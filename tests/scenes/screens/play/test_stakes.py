"""What help costs in a level, and how the stars that can still be won are shown."""

import pytest

from tests.support import solution
from tests.support.journey import know_the_story
from tests.support.winning import win


def move_and_undo(player):
    player.move(player.legal[0])
    player.settle()
    player.tap("u")
    player.settle()


@pytest.mark.parametrize("kind", ["slide1-level1", "maze2-level1", "roads1-level1"])
def test_a_hint_holds_a_level_to_two_stars_and_nothing_scolds(player, kind):
    know_the_story(player)
    player.start(f"{kind}-A")
    assert player.seat.hud.stars == 3
    player.point(dict(player.words())["Hint"])
    assert player.reads("Costs the third star")
    player.tap("h")
    assert player.seat.hud.stars == 2
    assert win(player).stars == 2
    assert player.reads("no hint for the third star") and not player.reads("With help")
    assert player.shows("Next level")


@pytest.mark.parametrize(
    ("kind", "stars"),
    [("slide1-level1", 3), ("maze2-level1", 3), ("maze2-level4", 2), ("match2-level1", 2)],
)
def test_undo_costs_a_star_only_where_it_shows_what_was_hidden(player, kind, stars):
    game = player.start(f"{kind}-A")
    move_and_undo(player)
    assert game.record.assisted and player.seat.hud.stars == stars
    assert win(player).stars == stars


def test_a_hint_costs_nothing_outside_a_level(player):
    player.start("slide1-3x3-A")
    player.tap("h")
    assert player.seat.hud.stars is None and win(player).stars == 3


def test_idle_hints_and_the_teaching_hand_are_free(player):
    game = player.start("match2-level2-A")
    player.wait(20, 0.5)
    assert player.seat.tips.tip.hand and player.seat.hud.stars == 3 and not game.record.assisted


def test_the_stars_in_reach_fall_as_moves_are_wasted_and_foretell_the_result(player):
    game = player.start("slide1-level1-A")
    player.until(lambda: game.record.par)
    shown = []
    there = player.legal[0]
    back = {"U": "D", "D": "U", "L": "R", "R": "L"}[there]
    for _round in range(10):
        player.move(there, back)
        shown.append(player.seat.hud.stars)
    assert shown == sorted(shown, reverse=True) and set(shown) == {1, 2, 3}
    assert win(player).stars == 1


def test_a_lost_level_keeps_its_stars_in_view_until_the_loss_is_seen(player):
    game = player.start("match2-level8-A")
    while game.playing:
        player.move(player.legal[0])
    assert game.stars == 0 and player.seat.hud.stars == 1


@pytest.mark.parametrize(("kind", "is_new"), [("match2-level3", True), ("slide1-level3", False)])
def test_a_match_level_that_is_begun_again_has_a_new_seed(player, kind, is_new):
    game = player.start(f"{kind}-A")
    player.move(solution(game.rules).moves[0])
    player.through_pause("Restart")
    player.wait(0.6, 0.1)
    player.press("Yes")
    player.until(lambda: player.screen == "Play" and player.session is not game)
    assert player.session.rules.kind == kind and player.seat.hud.stars == 3
    assert (player.session.rules.code != game.rules.code) == is_new
