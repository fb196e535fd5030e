from tests.support import session, solution


def win(player, code):
    session = player.start(code)
    for move in solution(session.rules).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    return session


def test_the_goal_card_leaves_by_itself_within_three_seconds(player):
    player.open(session("match1-level8-A"))
    player.wait(2.9, 0.1)
    assert player.seat.goal_card is None


def test_blitz_ends_when_its_time_is_up(player):
    session = player.start("match1-8x8-blitz-X")
    session.record.elapsed_ms = 59_950
    player.move(player.legal[0])
    player.until(lambda: player.screen == "Result")
    assert player.reads("Time’s up!")


def test_blitz_has_a_bar_that_drains_with_its_time(player):
    session = player.start("match1-8x8-blitz-X")
    assert player.seat.hud.inset.share_left == 1
    session.record.elapsed_ms = 45_000
    player.wait(0.1)
    assert player.seat.hud.inset.share_left == 0.25


def test_free_play_does_not_repeat_its_moves_in_its_title(player):
    player.start("match1-8x8-X")
    assert (player.seat.hud.title, player.seat.hud.inset) == ("Match", None)


def test_a_good_score_is_not_headed_out_of_moves_and_a_loss_shows_how_near_it_was(player):
    assert win(player, "match1-8x8-X").stars
    assert not player.reads("Out of moves")
    game = player.start("match1-level25-A")
    while game.playing:
        player.move(player.legal[0])
    player.until(lambda: player.screen == "Result")
    for goal in game.rules.level.goals:
        assert player.reads(f"{goal.progress(game.state.tally):,}/{goal.target:,}")


def test_enter_and_clicks_do_not_dismiss_a_result_that_has_only_just_appeared(player):
    session = player.start("match1-8x8-blitz-X")
    player.move(player.legal[0])
    session.record.elapsed_ms = 60_000
    player.until(lambda: player.screen == "Result")
    player.tap("return", "space")
    player.press("New game")
    assert player.screen == "Result"
    player.wait(0.6)
    player.tap("return")
    assert player.screen == "Play"


def test_space_that_was_meant_for_a_gem_does_not_leave_a_blitz_result(player):
    player.start("match1-8x8-blitz-A")
    player.move(player.legal[0])
    player.session.record.elapsed_ms = 60_000
    player.until(lambda: player.screen == "Result")
    player.wait(0.7, 0.1)
    player.tap("space")
    assert player.scene.ceremony_seconds > 1.1  # it still hurries the stars
    player.wait(0.3, 0.1)
    player.tap("space")
    assert player.screen == "Result"
