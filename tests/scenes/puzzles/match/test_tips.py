import pytest

from game.match.notation import move_cells
from scenes.puzzles.match.tips import tips
from tests.support.match_levels import teaching


def test_a_tip_goes_when_it_is_no_longer_true(player):
    player.start("match1-8x8-blitz-X")
    assert player.reads("begin with")
    player.move(player.legal[0])
    player.settle()
    assert not player.reads("begin with")


def test_a_lesson_stays_until_it_has_worked_and_comes_again_on_each_try(player):
    for _try in range(2):
        game = player.start(teaching("red_lily"))
        player.wait(5, 0.5)
        level = game.rules.level
        assert player.seat.tips.tip.hand == move_cells(level.hand)
        useless = [move for move in player.legal if not lilies_opened_by(game, move)]
        player.move(useless[0])
        player.settle()
        assert (player.seat.tips.tip.text, player.seat.tips.tip.hand) == (level.tip, ())


def lilies_opened_by(game, move):
    return game.rules.after(game.state, [move]).tally.collected.get("lilies")


def test_a_level_that_teaches_has_no_tip_on_another_blocker(player):
    game = player.start(teaching("row"))
    player.move(game.rules.level.hand)
    assert "match-crate" not in [tip.key for tip in tips(player.view)]


@pytest.mark.parametrize("code", ["match2-8x8-A", teaching("pane")])
def test_the_move_that_glints_is_the_one_that_the_hand_shows(player, drawn, code):
    player.start(code)
    player.wait(6.2, 0.1)
    glows = [at for _name, _frame, at, style in drawn("glow") if "opacity" in style]
    assert {player.view.cell_at(at) for at in glows} == set(player.seat.tips.tip.hand)
