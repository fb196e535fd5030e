"""The review of a classic game, which judges by the method and leads to its drills."""

import pytest

from tests.support.slide_bots import method_moves

ROW_1_DONE = "1 2 3 4/9 0 12 7/14 5 11 8/13 15 6 10"


def review_after(player, board, astray=""):
    """Make some moves, finish by the method, and open the review."""
    game = player.start(board)
    game.record.par = 30  # it would be slow to find
    player.tap(*astray)
    player.move(*method_moves(game.state.grid))
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    player.tap("v")
    player.until(lambda: player.screen == "Review" and player.scene.review)
    return player.scene.review


def test_a_game_that_follows_the_method_gets_no_red_cross(player):
    assert not review_after(player, "slide1-3x3-A").moments
    assert player.reads("no ground") and not player.reads("Par")


def test_with_shortest_hints_the_same_game_is_judged_by_the_shortest_way(player):
    player.data.change(shortest_hints=True)
    assert review_after(player, "slide1-3x3-A").exact
    assert player.shows("You played") and not player.reads("Drill")


def test_a_broken_row_is_named_and_its_drill_leads_back_to_the_review(player):
    review_after(player, ROW_1_DONE, "DLU")
    assert player.reads("This broke row 1")
    player.press("Drill: Row ends")
    assert (player.screen, player.shows("Row ends")) == ("Play", True)
    player.move(*method_moves(player.session.state.grid)[:1])
    player.press("Back to the review")
    assert player.reads("This broke row 1")
    assert len(player.store.results()) == 1


@pytest.mark.parametrize("way_out", ["escape", "n"])
def test_a_lesson_is_reached_by_keys_and_ends_at_the_review(player, way_out):
    review_after(player, ROW_1_DONE, "UD" * 3)
    player.tap("D", "return")
    assert player.shows("Steer a tile")
    while player.session.playing:
        player.move(method_moves(player.session.state.grid)[0])
    player.tap(way_out)
    assert player.screen == "Review"
