"""Nothing is shown before its moment, and nothing flickers."""

from scenes.board.seat import LAST_BEAT_SECONDS
from scenes.screens.play.result import HAT_SECONDS, REWARDS_SECONDS
from tests.support import solution


def pressable(player):
    player.words()
    return [spot.name.split()[0] for spot in player.scene.page.hotspots]


def test_no_button_greys_out_until_the_board_has_shown_the_win(player):
    game = player.start("match1-level1-A")
    *moves, last = solution(game.rules).moves
    for move in moves:
        player.move(move)
    player.settle()
    before = pressable(player)
    player.move(last)
    assert "Hint" in before and not game.playing
    while player.screen == "Play":
        assert pressable(player) == before
        player.wait(0.25, 0.25)


def test_a_loss_has_a_beat_on_the_board_before_its_card(player):
    game = player.start("match1-level28-A")
    while game.playing:
        player.move(player.legal[0])
    player.until(lambda: not player.view.busy)
    player.wait(LAST_BEAT_SECONDS / 2)
    assert (player.screen, len(player.view.effects.labels)) == ("Play", 1)
    player.wait(LAST_BEAT_SECONDS)
    assert player.screen == "Result"


def test_a_key_cuts_the_last_beat_short(player):
    game = player.start("maze2-level1-A")
    player.move(*solution(game.rules).moves)
    player.until(lambda: not player.view.busy, 0.02)
    player.tap("return")
    assert player.screen == "Result"


def test_a_tip_stays_up_while_pip_takes_quick_steps(player):
    game = player.start("maze2-30x26-A")
    text = player.seat.tips.tip.text
    for move in solution(game.rules).moves[:3]:
        player.move(move)
        for _frame in range(8):
            player.wait(1 / 60)
            assert player.seat.tips.tip.text == text


def win_a_hat(player):
    game = player.start("slide1-level2-A")
    player.move(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result" and player.scene.ceremony_seconds)


def test_a_hat_is_worn_only_after_it_is_awarded(player):
    win_a_hat(player)
    player.until(lambda: player.scene.ceremony_seconds > REWARDS_SECONDS)
    assert player.data.settings.hat == "" and not player.reads("Sailor")
    player.wait(HAT_SECONDS, 0.1)
    assert player.data.settings.hat == "sailor" and player.reads("Sailor")


def test_a_hat_is_worn_by_a_player_who_leaves_before_it_is_shown(player):
    win_a_hat(player)
    player.nav.go_home()
    assert player.data.settings.hat == "sailor"


def test_pip_looks_at_a_move_and_is_not_beside_a_maze_that_he_is_in(player):
    player.start("slide1-4x4-A")
    player.move(player.legal[0])
    player.words()
    cue = player.scene.page.look.puppeteer.cue
    assert player.view.board_rect.collidepoint(cue.looking_at)
    player.start("maze2-9x9-A")
    assert player.scene.page.look.puppeteer.cue.feet == cue.feet  # it has had no new cue
