"""What becomes of the games, levels and records of someone who played `match1`."""

import pytest

from game.player.progress import Progress
from tests.support import solution
from tests.support.journey import know_the_story
from tests.support.results import put, result, retired_levels_won
from tests.support.winning import solve_to_result


def leave_in_progress(player, code):
    game = player.start(code)
    player.move(solution(game.rules).moves[0])
    player.nav.go_home()
    player.wait(0.2, 0.1)
    return game


def await_game(player):
    player.until(lambda: player.screen == "Play")
    return player.session


def test_the_title_and_the_map_lead_to_the_world_that_was_reached(player):
    put(player.store, retired_levels_won(12))
    know_the_story(player)
    player.press("Journey")
    assert player.shows("Woodland") and player.shows("The lantern tree") and player.shows("36")
    player.press("17")
    assert player.session.rules.kind == "match2-level17"
    player.nav.go_home()
    player.until(lambda: player.shows("Level 21"))


def test_a_retired_level_resumes_earns_its_stars_and_leads_to_the_map(player):
    put(player.store, retired_levels_won(4, stars=2))
    know_the_story(player)
    left = leave_in_progress(player, "match1-level5-A")
    player.press("Continue")
    game = await_game(player)
    assert game.record.id == left.record.id
    for move in solution(game.rules, game.state).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result" and game.stars)
    player.wait(2.4, 0.1)
    assert "Whale" in [reward.name for reward in player.scene.rewards]
    player.press("To the map")
    assert player.shows("The lighthouse")
    assert Progress.of(player.store).total == 8 + game.stars


def test_a_retired_level_that_is_lost_leads_to_the_map_or_another_try(player):
    know_the_story(player)
    game = player.start("match1-level29-A")
    while game.playing:
        player.move(player.legal[0])
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    assert player.seat.is_lost and player.shows("Try again")
    player.press("To the map")
    assert player.shows("Match · Level 1")


def test_a_new_game_in_a_retired_level_is_the_trails_next_level(player):
    put(player.store, retired_levels_won(6))
    player.start("match1-level7-A")
    player.tap("n")
    assert await_game(player).rules.kind == "match2-level11"


def test_a_new_game_after_free_play_has_the_newest_rules(player):
    player.start("match1-6x6-A")
    solve_to_result(player)
    player.press("New game")
    assert await_game(player).rules.kind == "match2-6x6"


@pytest.mark.parametrize(
    ("card", "kind"),
    [("Thirty moves", "match2-6x6"), ("Blitz", "match2-6x6-blitz"), ("Zen", "match2-6x6-zen")],
)
def test_a_stored_choice_deals_the_newest_rules(player, card, kind):
    player.data.change(kinds={"match": "match1-6x6-blitz"})
    for label in "More ways", "Match", card:
        player.press(label)
    assert await_game(player).rules.kind == kind


def test_zen_goes_on_until_a_new_game_is_asked_for(player):
    left = leave_in_progress(player, "match1-8x8-zen-A")
    player.press("More ways")
    player.press("Zen")
    assert await_game(player).record.id == left.record.id
    player.tap("n")
    player.wait(0.6, 0.1)
    player.press("Yes")
    assert await_game(player).rules.kind == "match2-8x8-zen"


def test_old_scores_stay_in_records_and_are_not_compared_with_new_ones(player):
    put(player.store, [result("match1-8x8", 3, score=9100, status="over")])
    player.press("Records")
    assert player.shows("9,100")
    player.nav.go_home()
    put(player.store, [result("match2-8x8", 1, score=4200, status="over")])
    player.press("Records")
    assert player.shows("4,200") and not player.shows("9,100")
    player.press("Match")
    player.press("8×8 Thirty moves (2)")
    assert player.shows("4,200") and not player.shows("9,100")
    player.press("8×8 Thirty moves")
    assert player.shows("9,100") and not player.shows("4,200")


def test_a_race_against_an_old_best_has_its_rules(player):
    player.start("match1-6x6-A")
    solve_to_result(player)
    player.nav.go_home()
    for label in "Records", "Match", "Race":
        player.press(label)
    assert await_game(player).rules.code == "match1-6x6-A"
